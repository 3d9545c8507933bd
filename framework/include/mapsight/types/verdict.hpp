#pragma once

#include <array>
#include <mapsight/value.hpp>
#include <optional>

namespace mapsight {

/// One way in which an input breaks a rule.
struct Breach {
  std::string rule;  ///< a word that a program can test
  std::string message;
  std::optional<std::string> part;  ///< of an input that has several
  std::optional<std::array<int, 2>> position;
};

/// Whether an input keeps some rules. With one that has a breach among its outputs, `mapsight run` exits with 1.
struct Verdict {
  static constexpr std::string_view type_name = "verdict";

  std::string subject;  ///< the input's name
  std::vector<Breach> breaches;
  std::vector<std::string> assumptions;  ///< what the rules were tested on, in words

  [[nodiscard]] bool passed() const { return breaches.empty(); }
};

void describe(Record<Breach>& breach);
void describe(Record<Verdict>& verdict);

/// A line for each breach, or one that says that there is none. Each starts with the subject.
std::string to_text(const Verdict& verdict);

}  // namespace mapsight
