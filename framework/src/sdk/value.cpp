#include <cmath>
#include <mapsight/value.hpp>

namespace mapsight {

void Value::require(std::string_view name, std::size_t size) const {
  if (!data_) throw Error("there is no value where one of type " + std::string(name) + " is needed");
  if (type_->name != name) {
    throw Error("the value is of type " + std::string(type_->name) + ", not " + std::string(name));
  }
  if (type_->size != size) {
    throw Error("two libraries disagree on the type " + std::string(name) + "; rebuild them with the same headers");
  }
}

void to_json(Json& json, const Value& value) {
  if (value) value.type().json(json, value.data());
}

double rounded(double value, int decimals) {
  const double unit = std::pow(10.0, decimals);
  return std::round(value * unit) / unit + 0.0;  // adding zero turns -0 into 0
}

}  // namespace mapsight
