#include "python_stage.hpp"

#include <mapsight/installation.hpp>
#include <mapsight/saving.hpp>

namespace mapsight::python {
namespace {

Shape shape_from(const Json& json) {
  using Kind = Shape::Kind;
  static const std::map<std::string, Kind> kinds{{"boolean", Kind::boolean}, {"integer", Kind::integer},
                                                 {"number", Kind::number},   {"text", Kind::text},
                                                 {"path", Kind::path},       {"list", Kind::list}};
  Shape shape{.kind = kinds.at(json.at("kind")),
              .nullable = json.contains("nullable"),
              .choices = json.value("choices", std::vector<std::string>{})};
  if (json.contains("length")) shape.length = json.at("length").get<std::size_t>();
  if (json.contains("element")) shape.element.push_back(shape_from(json.at("element")));
  return shape;
}

Json json_from(const Node& value, const Shape& shape) {
  using Kind = Shape::Kind;
  if (value.is_null()) return nullptr;
  if (shape.kind == Kind::boolean) return value.boolean().value_or(false);
  if (shape.kind == Kind::text) return value.text;
  if (shape.kind == Kind::path) return absolute(Codec<std::filesystem::path>::read(value, shape)).string();
  if (shape.kind != Kind::list) return value.number().value_or(0);
  Json items = Json::array();
  for (const Node& item : value.items) items.push_back(json_from(item, shape.element.front()));
  return items;
}

}  // namespace

/// One of the function's annotated arguments.
class PythonStage::Argument final : public ParameterBase {
 public:
  Argument(Configurable* owner, const Json& declared)
      : ParameterBase(owner, declared.at("name"), {.help = declared.at("help")}, shape_from(declared.at("shape"))) {
    if (!declared.contains("default")) return;
    const Node fallback = parse_yaml(declared.at("default").get<std::string>(), "");
    const std::vector<Diagnostic> faults =
        check_shape(fallback, field().shape, "the default of " + quote(field().name));
    if (!faults.empty()) throw Error(faults.front().message);
    set_fallback(fallback);
    value_ = json_from(fallback, field().shape);
  }
  ~Argument() override = default;

  [[nodiscard]] const Json& value() const { return value_; }

 private:
  void read(const Node& value) override { value_ = json_from(value, field().shape); }

  Json value_;
};

PythonStage::PythonStage(const Json& declared) : key_(declared.at("key")) {
  for (const Json& argument : declared.at("parameters"))
    arguments_.push_back(std::make_unique<Argument>(this, argument));
}

PythonStage::~PythonStage() = default;

void PythonStage::prepare(Setup& /*setup*/) {
  Json values = Json::object();
  for (const auto& argument : arguments_) values[argument->field().name] = argument->value();
  settings_ = json_text(values);
}

void offer_python_stages() {
  set_python_stage_finder([](const std::string& name, const std::filesystem::path& folder) {
    const Json declared = Json::parse(call_python<std::string>("load", name, folder));
    return StageKind{name, declared.at("file").get<std::string>(), declared.at("summary"), [declared] {
                       return declared.contains("inputs") ? make_function_stage(declared) : make_detector(declared);
                     }};
  });
}

}  // namespace mapsight::python
