#pragma once

#include <charconv>
#include <mapsight/errors.hpp>
#include <optional>

namespace mapsight::basefinder {

/// The lines of a text file that hold something. It passes over a byte-order mark, blank lines, and blanks at either
/// end of a line, and takes LF, CRLF or CR as a line's end.
class TextLines {
 public:
  /// Throws Error for UTF-16, which would otherwise be reported as a wrong first word.
  TextLines(std::string_view text, std::string file);

  std::optional<std::string_view> next();
  /// The line that `next` last gave.
  [[nodiscard]] const Location& where() const { return where_; }

 private:
  std::string_view rest_;
  Location where_;
};

/// Takes the first or last blank-separated word off a line. It is empty if there is none.
std::string_view take_first_word(std::string_view& line);
std::string_view take_last_word(std::string_view& line);

/// Reads a number from `least` to `most`. Throws Error that calls it `what`.
template <class Number>
Number read_number(std::string_view word, std::string_view what, int least, int most, const Location& where) {
  Number number{};
  const auto [end, fault] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (fault == std::errc{} && end == word.data() + word.size() && number >= least && number <= most) return number;
  throw Error(where, std::string(what) + " is " + quote(word) + "; it must be a " +
                         (std::is_integral_v<Number> ? "whole " : "") + "number from " + std::to_string(least) +
                         " to " + std::to_string(most));
}

}  // namespace mapsight::basefinder
