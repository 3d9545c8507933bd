#include "tables/datum.hpp"

#include <mapsight/errors.hpp>
#include <nlohmann/json.hpp>

namespace mapsight::chapters {
namespace {

std::string found_for(const nlohmann::json& value, const std::string& expected) {
  std::string found = value.is_array() ? "a list of " + std::to_string(value.size()) : "a record";
  if (value.is_primitive()) found = value.is_string() ? quote(value.get<std::string>()) : value.dump();
  return "found " + found + " in place of " + expected;
}

}  // namespace

void Datum::refuse(const std::string& fault) const { throw Error(place_ + ": " + fault); }

std::optional<Datum> Datum::find(const std::string& key) const {
  if (!value_->is_object()) refuse(found_for(*value_, "a record"));
  const auto found = value_->find(key);
  return found == value_->end() ? std::nullopt : std::optional(Datum(*found, place_ + ", " + key));
}

Datum Datum::field(const std::string& key) const {
  if (std::optional<Datum> found = find(key)) return *std::move(found);
  refuse("the field " + quote(key) + " is missing");
}

Datum Datum::item(std::size_t index) const {
  if (!value_->is_array() || index >= value_->size())
    refuse(found_for(*value_, "a list of at least " + std::to_string(index + 1)));
  return {(*value_)[index], place_ + '[' + std::to_string(index) + ']'};
}

std::vector<Datum> Datum::items() const {
  if ((value_->is_string() && text().empty()) || (value_->is_object() && value_->empty())) return {};
  if (!value_->is_array()) refuse(found_for(*value_, "a list"));
  std::vector<Datum> all;
  all.reserve(value_->size());
  for (std::size_t index = 0; index < value_->size(); ++index) all.push_back(item(index));
  return all;
}

int Datum::integer(int min, int max) const {
  if (!value_->is_number_integer() || value_->get<double>() < min || value_->get<double>() > max)
    refuse(found_for(*value_, "a whole number from " + std::to_string(min) + " to " + std::to_string(max)));
  return value_->get<int>();
}

std::string Datum::text() const {
  if (!value_->is_string()) refuse(found_for(*value_, "text"));
  return value_->get<std::string>();
}

}  // namespace mapsight::chapters
