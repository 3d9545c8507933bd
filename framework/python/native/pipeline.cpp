#include "bindings.hpp"
#include "run.hpp"
#include "without_gil.hpp"

namespace mapsight::python {
namespace {

namespace fs = std::filesystem;
using Texts = std::vector<std::string>;
using Unlocked = nb::call_guard<WithoutGil>;

Source source_of(nb::handle given) {
  if (nb::isinstance<nb::bytes>(given)) {
    const auto bytes = nb::borrow<nb::bytes>(given);
    return std::string(bytes.c_str(), bytes.size());
  }
  if (nb::isinstance<nb::str>(given)) {
    if (fs::path file; nb::try_cast(given, file)) return file;
    throw nb::value_error("this text cannot be a path; give a file's contents as bytes");
  }
  if (Array array; nb::try_cast(given, array, false)) return array;
  throw nb::type_error(
      (std::string("an input must be an array of uint8, a path or a file's bytes, not ") + nb::inst_name(given).c_str())
          .c_str());
}

Run run_without_gil(const Pipeline& pipeline, Sequence* sequence, const nb::dict& inputs, Order order,
                    std::string values, Texts outputs, bool files) {
  Call call{.order = order, .values = std::move(values), .outputs = std::move(outputs), .files = files};
  for (const auto& [name, given] : inputs) call.inputs.emplace_back(nb::cast<std::string>(name), source_of(given));
  const WithoutGil unlocked;
  return run(pipeline, sequence, call);
}

Pipeline load(const fs::path& file, std::optional<std::string> map, Texts settings, std::vector<fs::path> plugin_path) {
  return Pipeline::load(file, {std::move(map), std::move(settings), std::move(plugin_path)});
}

nb::list check(const fs::path& file, std::vector<fs::path> plugin_path) {
  std::vector<Diagnostic> warnings;
  {
    const WithoutGil unlocked;
    warnings = Pipeline::check(file, {.plugin_path = std::move(plugin_path)});
  }
  return diagnostics_of(warnings);
}

Named<std::string> input_types(const Pipeline& pipeline) {
  Named<std::string> types;
  for (const PipelineInput& input : pipeline.inputs()) types.emplace_back(input.name, input.type);
  return types;
}

}  // namespace

void bind_pipeline(nb::module_& module) {
  using nb::arg;
  nb::class_<Pipeline>(module, "Pipeline")
      .def_prop_ro("inputs", &input_types)
      .def_prop_ro("outputs", &Pipeline::outputs)
      .def_prop_ro("maps", &Pipeline::maps)
      .def_prop_ro("sources", &Pipeline::sources)
      .def_prop_ro("warnings", [](const Pipeline& pipeline) { return diagnostics_of(pipeline.warnings()); });

  nb::class_<Sequence>(module, "Sequence")
      .def(nb::init<Pipeline>())
      .def("save", &Sequence::save, Unlocked())
      .def("restore", &Sequence::restore, Unlocked())
      .def("record", &Sequence::record, Unlocked())
      .def("reset", &Sequence::reset);

  module.def("load", &load, arg("file"), arg("map").none(), arg("settings"), arg("plugin_path"), Unlocked());
  module.def("check", &check);
  module.def("run", &run_without_gil, arg("pipeline"), arg("sequence").none(), arg("inputs"), arg("order"),
             arg("values"), arg("outputs"), arg("files"));
}

}  // namespace mapsight::python
