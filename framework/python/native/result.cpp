#include <mapsight/saving.hpp>
#include <mapsight/types/mask.hpp>
#include <nlohmann/json.hpp>

#include "bindings.hpp"
#include "run.hpp"
#include "without_gil.hpp"

namespace mapsight::python {
namespace {

/// Arrays become tuples, so that the typed results are made of them as they are.
nb::object object_of(const Json& json) {
  switch (json.type()) {
    case Json::value_t::object: {
      nb::dict mapping;
      for (const auto& [key, value] : json.get_ref<const Json::object_t&>()) mapping[text_of(key)] = object_of(value);
      return mapping;
    }
    case Json::value_t::array: {
      nb::object items = nb::steal(PyTuple_New(std::ssize(json)));
      if (!items.is_valid()) throw nb::python_error();
      Py_ssize_t index = 0;
      for (const Json& item : json) PyTuple_SetItem(items.ptr(), index++, object_of(item).release().ptr());
      return items;
    }
    case Json::value_t::string:
      return text_of(json.get_ref<const std::string&>());
    case Json::value_t::boolean:
      return nb::bool_(json.get<bool>());
    case Json::value_t::number_integer:
      return nb::int_(json.get<std::int64_t>());
    case Json::value_t::number_unsigned:
      return nb::int_(json.get<std::uint64_t>());
    case Json::value_t::number_float:  // as in printed JSON, what is not finite is null
      return std::isfinite(json.get<double>()) ? nb::object(nb::float_(json.get<double>())) : nb::none();
    default:
      return nb::none();
  }
}

/// An output's type name, and its pixels if it is a picture, or else its JSON form.
std::pair<std::string, nb::object> output_of(const Run& run, const std::string& name, Order order) {
  const Value& value = run.result.output(name);
  std::string type(value.type().name);
  if (value.is<Image>()) return {type, nb::cast(array_of(value.as<Image>(), order))};
  if (value.is<Mask>()) return {type, nb::cast(array_of(to_picture(value.as<Mask>()), order))};
  Json json;
  to_json(json, value);
  return {type, object_of(json)};
}

NumpyPicture overlay(const Run& run, const Array& frame, Order order) {
  check_picture(frame);
  Image picture;
  {
    const WithoutGil unlocked;
    const Image backdrop = image_of(frame, order, Alpha::drop);
    picture = overlay_of(run.result.outputs, &backdrop).value_or(backdrop);
  }
  return array_of(picture, order);
}

template <class Range, class Form>
nb::list list_of(const Range& items, Form form) {
  nb::list list;
  for (const auto& item : items) list.append(form(item));
  return list;
}

nb::list output_names(const Run& run) {
  return list_of(run.result.outputs, [](const auto& output) { return text_of(output.first); });
}

nb::list stage_times(const Run& run) {
  return list_of(run.result.stages, [](const StageRun& stage) { return std::pair(stage.name, stage.milliseconds); });
}

nb::list file_contents(const Run& run) {
  return list_of(run.files, [](const auto& file) {
    return nb::make_tuple(text_of(file.first), nb::bytes(file.second.data(), file.second.size()));
  });
}

}  // namespace

void bind_result(nb::module_& module) {
  nb::class_<Run>(module, "Run")
      .def_prop_ro("status", [](const Run& run) { return to_string(run.result.status); })
      .def_prop_ro("reason", [](const Run& run) { return text_of(run.result.reason); })
      .def_prop_ro("cause", [](const Run& run) { return text_of(run.result.cause()); })
      .def_prop_ro("stopped_at", [](const Run& run) { return text_of(run.result.stopped_at); })
      .def_prop_ro("warnings", [](const Run& run) { return list_of(run.result.warnings, text_of); })
      .def_prop_ro("milliseconds", [](const Run& run) { return run.result.milliseconds; })
      .def_ro("read_milliseconds", &Run::read_milliseconds)
      .def_prop_ro("stages", &stage_times)
      .def_prop_ro("names", &output_names)
      .def_prop_ro("files", &file_contents)
      .def("output", &output_of)
      .def("overlay", &overlay)
      .def("text", [](const Run& run) { return text_of(to_text(run.result)); })
      .def("json", [](const Run& run, const std::filesystem::path& input) {
        return to_json_line(run.result, input.string(), run.read_milliseconds);
      });
}

}  // namespace mapsight::python
