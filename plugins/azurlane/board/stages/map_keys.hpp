#pragma once

#include <mapsight/plugin.hpp>

#include "files/map_form.hpp"

namespace mapsight::board {

/// A parameter that is declared by a Field, and is kept as it was written for read_map().
class MapKey : public ParameterBase {
 public:
  MapKey(Configurable* owner, const Field& key)
      : ParameterBase(owner, key.name, {.help = key.help, .unit = key.unit}, key.shape) {
    set_fallback(key.fallback.value_or(Node{}));
  }
  MapKey(Configurable* owner, std::string_view name)
      : MapKey(owner, *std::ranges::find(map_shape().fields, name, &Field::name)) {}
  ~MapKey() override = default;

  [[nodiscard]] const Node& value() const { return value_; }
  /// Adds it to a mapping, if it was given.
  void add_to(Node& keys) const {
    if (!value_.is_null()) keys.entries.push_back({field().name, value_, where()});
  }

 private:
  void read(const Node& value) override { value_ = value; }

  Node value_;
};

/// Passes on what reading a map has found, each thing once.
inline void pass_on(const Findings& findings, Setup& setup) {
  std::vector<std::string> told;
  const auto is_new = [&](const Diagnostic& finding) {
    told.push_back(to_string(finding));
    return std::ranges::count(told, told.back()) == 1;
  };
  for (const Diagnostic& fault : findings.errors) {
    if (is_new(fault)) setup.error(fault.where, fault.message);
  }
  for (const Diagnostic& doubt : findings.warnings) {
    if (is_new(doubt)) setup.warn(doubt.where, doubt.message);
  }
}

}  // namespace mapsight::board
