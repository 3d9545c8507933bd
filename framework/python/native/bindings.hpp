#pragma once

#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <mapsight/pipeline.hpp>

#include "arrays.hpp"

/// The module mapsight._native: the least that the Python package needs. mapsight/_native.pyi lists what it holds.
namespace mapsight::python {

void bind_errors();
void bind_result(nb::module_& module);
void bind_pipeline(nb::module_& module);

/// From now on, a pipeline in this process can name a Python function as a stage.
void offer_python_stages();

/// Bytes that are not UTF-8, as in a file name from another system, become U+FFFD.
nb::str text_of(std::string_view text);

/// A list of mapsight.Diagnostic.
nb::list diagnostics_of(const std::vector<Diagnostic>& diagnostics);

}  // namespace mapsight::python
