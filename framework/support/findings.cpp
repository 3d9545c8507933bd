#include "findings.hpp"

#include <algorithm>
#include <tuple>

namespace mapsight {
namespace {

auto place_and_text(const Diagnostic& d) { return std::tie(d.where.file, d.where.line, d.where.column, d.message); }
bool alike(const Diagnostic& a, const Diagnostic& b) { return place_and_text(a) == place_and_text(b); }

std::vector<Diagnostic> in_file_order(std::vector<Diagnostic> list) {
  std::ranges::sort(list, {}, place_and_text);
  list.erase(std::unique(list.begin(), list.end(), alike), list.end());
  return list;
}

}  // namespace

void Findings::error(Location where, std::string message) {
  if (errors_.size() == most_faults) {
    std::vector<Diagnostic> all = in_file_order(errors_);
    all.push_back({{}, "checking stopped after " + std::to_string(most_faults) + " faults"});
    throw PipelineError(std::move(all));
  }
  ++count_;
  Diagnostic fault{std::move(where), std::move(message)};
  if (std::ranges::none_of(errors_, [&](const Diagnostic& known) { return alike(known, fault); }))
    errors_.push_back(std::move(fault));
}

void Findings::add(const std::vector<Diagnostic>& faults) {
  for (const Diagnostic& fault : faults) error(fault.where, fault.message);
}

void Findings::warn(Location where, std::string message) {
  warnings_.push_back({std::move(where), std::move(message)});
}

std::vector<Diagnostic> Findings::conclude() {
  if (!errors_.empty()) throw PipelineError(in_file_order(errors_));
  return in_file_order(warnings_);
}

}  // namespace mapsight
