#include "bindings.hpp"

namespace mapsight::python {
namespace {

/// The classes are Python's own, so that they pickle and can be documented there.
nb::object error_class(const char* name) { return nb::module_::import_("mapsight.errors").attr(name); }

void raise_in_python(const nb::object& exception) { PyErr_SetObject(exception.type().ptr(), exception.ptr()); }

}  // namespace

nb::str text_of(std::string_view text) {
  PyObject* decoded = PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace");
  if (decoded == nullptr) throw nb::python_error();
  return nb::steal<nb::str>(decoded);
}

nb::list diagnostics_of(const std::vector<Diagnostic>& diagnostics) {
  const nb::object diagnostic_class = error_class("Diagnostic");
  nb::list list;
  for (const auto& [where, message] : diagnostics) {
    list.append(diagnostic_class(text_of(where.file), where.line, where.column, text_of(message)));
  }
  return list;
}

void bind_errors() {
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const PipelineError& fault) {
      raise_in_python(error_class("PipelineError")(text_of(fault.what()), diagnostics_of(fault.faults())));
    } catch (const Error& fault) {
      raise_in_python(error_class("Error")(text_of(fault.what())));
    }
  });
}

}  // namespace mapsight::python
