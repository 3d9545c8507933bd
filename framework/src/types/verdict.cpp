#include <algorithm>
#include <mapsight/codec.hpp>
#include <mapsight/types/verdict.hpp>
#include <nlohmann/json.hpp>

namespace mapsight {

void describe(Record<Breach>& breach) {
  breach.required("rule", &Breach::rule);
  breach.required("message", &Breach::message);
  breach.field("part", &Breach::part);
  breach.field("position", &Breach::position);
}

void describe(Record<Verdict>& verdict) {
  verdict.printed("passed", [](const Verdict& given) { return given.passed(); });
  verdict.required("breaches", &Verdict::breaches);
  verdict.field("subject", &Verdict::subject);
  verdict.field("assumptions", &Verdict::assumptions);
}

std::string to_text(const Verdict& verdict) {
  const auto line_of = [&](const std::string& text) {
    std::string line = verdict.subject + ": " + text;
    std::ranges::replace(line, '\n', ' ');
    return line + '\n';
  };
  std::string passed = "passed";
  for (const std::string& assumption : verdict.assumptions) passed += "; " + assumption;
  std::string text = verdict.passed() ? line_of(passed) : "";
  for (const Breach& breach : verdict.breaches) {
    text += line_of((breach.part ? *breach.part + ": " : "") + breach.rule + ": " + breach.message);
  }
  return text;
}

}  // namespace mapsight
