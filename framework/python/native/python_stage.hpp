#pragma once

#include <mapsight/stage.hpp>
#include <nlohmann/json.hpp>

#include "bindings.hpp"

/// Stages that are Python functions. mapsight/_stage_calls.py is the other half.
namespace mapsight::python {

/// Calls a function of mapsight._stage_calls from any thread. Throws Error with the traceback if it fails,
/// and NoResult if it finds nothing.
template <class T, class... Arguments>
T call_python(const char* function, const Arguments&... arguments) {
  const nb::gil_scoped_acquire gil;
  try {
    const nb::object outcome = nb::module_::import_("mapsight._stage_calls").attr(function)(arguments...);
    if (outcome[0].is_none()) throw NoResult(nb::cast<std::string>(outcome[1]));
    if (!nb::cast<bool>(outcome[0])) throw Error(nb::cast<std::string>(outcome[1]));
    return nb::cast<T>(outcome[1]);
  } catch (const nb::python_error& fault) {
    throw Error(fault.what());
  }
}

/// What every such stage has: a function, whose annotated arguments are its parameters.
class PythonStage : public Stage {
 public:
  ~PythonStage() override;

  void prepare(Setup& setup) override;

 protected:
  explicit PythonStage(const Json& declared);

  /// Passes the function's key, then `arguments`, and last the parameters as JSON.
  template <class T, class... Arguments>
  T call(const char* caller, const Arguments&... arguments) const {
    return call_python<T>(caller, key_, arguments..., settings_);
  }

 private:
  class Argument;

  std::uint64_t key_;
  std::vector<std::unique_ptr<Argument>> arguments_;
  std::string settings_;
};

/// For a function under @mapsight.detector.
std::unique_ptr<Stage> make_detector(const Json& declared);
/// For one under @mapsight.stage.
std::unique_ptr<Stage> make_function_stage(const Json& declared);

}  // namespace mapsight::python
