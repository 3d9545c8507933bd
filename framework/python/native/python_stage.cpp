// A detector that is a Python function. mapsight/_stage_calls.py is the other half.

#include <mapsight/detector.hpp>
#include <mapsight/installation.hpp>
#include <mapsight/saving.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>

#include "bindings.hpp"

namespace mapsight::python {
namespace {

/// Calls a function of mapsight._stage_calls from any thread. Throws Error with the traceback if it fails.
template <class T, class... Arguments>
T call_python(const char* function, const Arguments&... arguments) {
  const nb::gil_scoped_acquire gil;
  try {
    const nb::object outcome = nb::module_::import_("mapsight._stage_calls").attr(function)(arguments...);
    if (!nb::cast<bool>(outcome[0])) throw Error(nb::cast<std::string>(outcome[1]));
    return nb::cast<T>(outcome[1]);
  } catch (const nb::python_error& fault) {
    throw Error(fault.what());
  }
}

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

/// One of the function's annotated arguments.
class Argument final : public ParameterBase {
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

class PythonDetector final : public Stage {
 public:
  explicit PythonDetector(const Json& declared)
      : key_(declared.at("key")),
        size_(declared.at("size").at(0), declared.at("size").at(1)),
        rgb_(declared.at("rgb")),
        box_(this, "box", {declared.at("box").at(0), declared.at("box").at(1)},
             {.help = "The part of each cell to crop."}) {
    for (const Json& argument : declared.at("parameters"))
      arguments_.push_back(std::make_unique<Argument>(this, argument));
  }

  void prepare(Setup& /*setup*/) override {
    Json values = Json::object();
    for (const auto& argument : arguments_) values[argument->field().name] = argument->value();
    settings_ = json_text(values);
  }

  void run(Frame& frame) const override {
    const Cells& cells = frame[cells_];
    const std::vector<const Cell*> chosen = cells_to_read(cells, frame[where_]);
    Evidence evidence;
    const auto found = chosen.empty() ? Found{} : call_python<Found>("run", key_, crops_of(cells, chosen), settings_);
    for (std::size_t i = 0; i < found.size(); ++i) {
      const auto& [code, score] = found[i];
      if (score > 0)
        evidence.sightings.push_back({chosen[i]->col, chosen[i]->row, "", score, code, chosen[i]->locate(*box_)});
    }
    frame.set(evidence_, std::move(evidence));
  }

 private:
  using Found = std::vector<std::pair<std::string, double>>;

  [[nodiscard]] NumpyPicture crops_of(const Cells& cells, const std::vector<const Cell*>& chosen) const {
    auto stack = std::make_unique<cv::Mat>();
    for (const Cell* cell : chosen) stack->push_back(cells.crop(*cell, *box_, size_));
    if (stack->channels() == 1) cv::cvtColor(*stack, *stack, cv::COLOR_GRAY2BGR);
    if (rgb_) cv::cvtColor(*stack, *stack, cv::COLOR_BGR2RGB);
    const std::array<std::size_t, 4> shape{chosen.size(), static_cast<std::size_t>(size_.height),
                                           static_cast<std::size_t>(size_.width), 3};
    const nb::gil_scoped_acquire gil;
    uchar* const pixels = stack->data;
    const nb::capsule owner(stack.release(), [](void* mat) noexcept { delete static_cast<cv::Mat*>(mat); });
    return {pixels, shape.size(), shape.data(), owner};
  }

  Input<Cells> cells_{this, "cells", "The cells to look at."};
  OptionalInput<Evidence> where_{this, "where",
                                 "A cheaper detector: only the cells where it saw something are cropped."};
  Output<Evidence> evidence_{this, "evidence", "The cells that the function gave a score above 0."};
  std::uint64_t key_;
  cv::Size size_;
  bool rgb_;
  Parameter<Box> box_;
  std::vector<std::unique_ptr<Argument>> arguments_;
  std::string settings_;  ///< the arguments' values, as JSON
};

}  // namespace

void offer_python_stages() {
  set_python_stage_finder([](const std::string& name, const std::filesystem::path& folder) {
    const Json declared = Json::parse(call_python<std::string>("load", name, folder));
    return StageKind{name, declared.at("file").get<std::string>(), declared.at("summary"),
                     [declared] { return std::make_unique<PythonDetector>(declared); }};
  });
}

}  // namespace mapsight::python
