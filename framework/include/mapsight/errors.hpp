#pragma once

#include <concepts>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace mapsight {

/// A place in a text file. Lines and columns count from 1; 0 means that they are not known.
struct Location {
  std::string file;
  int line = 0;
  int column = 0;

  /// The place `lines` below and `columns` right of this one, for a fault inside a block of text.
  [[nodiscard]] Location offset(int lines, int columns = 0) const;
};

/// "file:line:column", without the parts that are not known.
std::string to_string(const Location& where);

/// One finding about a file: where it is, what was found, and what would be right.
struct Diagnostic {
  Location where;
  std::string message;
};

std::string to_string(const Diagnostic& diagnostic);

/// Something went wrong, and the message tells the user what. Thrown by a stage, it fails that frame alone.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message);
  Error(const Location& where, const std::string& message);
};

/// A pipeline, or the way it was called, is wrong. Holds every fault found; the message has one a line.
class PipelineError : public Error {
 public:
  explicit PipelineError(std::vector<Diagnostic> faults);
  PipelineError(Location where, std::string message);

  [[nodiscard]] const std::vector<Diagnostic>& faults() const { return faults_; }

 private:
  std::vector<Diagnostic> faults_;
};

/// Thrown by a stage when its input holds nothing to find. The frame ends as `no_result` with this reason.
class NoResult : public std::runtime_error {
 public:
  explicit NoResult(const std::string& reason);
};

/// The text between double quotes, for a message. Long text is cut short.
std::string quote(std::string_view text);

/// "1 route", "2 routes".
std::string counted(std::integral auto count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

/// The end of a message about an unknown `name`: `; did you mean "x"?`, or else the names that are known.
std::string suggest(std::string_view name, std::span<const std::string> known);

}  // namespace mapsight
