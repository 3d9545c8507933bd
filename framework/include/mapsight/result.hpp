#pragma once

#include <chrono>
#include <mapsight/codec.hpp>
#include <mapsight/value.hpp>

namespace mapsight {

enum class Status { ok, no_result, error };
std::string to_string(Status status);

/// One stage's part in a run.
struct StageRun {
  std::string name;
  std::chrono::steady_clock::time_point start;
  double milliseconds = 0;
  Named<Value> outputs;  ///< by port, and only under Request::keep_all
};

/// What one run gave. One that stopped early holds the outputs that were finished by then.
struct Result {
  Status status = Status::ok;
  std::string reason;      ///< unless ok
  std::string stopped_at;  ///< the stage that gave the reason, if one did
  std::string refusal;     ///< the cause that it gave, if it threw a Refusal; read it as cause()
  Named<Value> outputs;
  Named<Value> files;  ///< by file name, and only under Request::files
  std::vector<std::string> warnings;
  std::vector<StageRun> stages;      ///< in the order in which they ran
  double milliseconds = 0;           ///< from decoded inputs to finished outputs
  double decoding_milliseconds = 0;  ///< besides, for pictures that stages decoded from `file` inputs

  /// Why there is no result, as a word that a program can test (refusal.hpp). Empty unless the status is no_result.
  [[nodiscard]] std::string cause() const;

  /// Throws Error when there is no such output, with the reason if the run stopped before it.
  [[nodiscard]] const Value& output(std::string_view name) const;

  template <PortType T>
  [[nodiscard]] const T& get(std::string_view name) const {
    return output(name).as<T>();
  }
};

/// The line that `--format json` prints, without its line end.
std::string to_json_line(const Result& result, const std::string& input, double read_milliseconds = 0);
/// The same as an object.
Json result_json(const Result& result, const std::string& input, double read_milliseconds = 0);

/// The text form of each output that has one.
std::string to_text(const Result& result);

}  // namespace mapsight
