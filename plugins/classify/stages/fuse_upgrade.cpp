#include "fuse_upgrade.hpp"

#include <algorithm>

namespace mapsight::classify {
namespace {

/// Removes a key, and gives its text.
std::optional<std::string> take_key(Node& mapping, std::string_view key) {
  const auto found = std::ranges::find(mapping.entries, key, &Node::Entry::key);
  if (found == mapping.entries.end()) return std::nullopt;
  std::string text = found->value.text;
  mapping.entries.erase(found);
  return text;
}

Node& key_of(Node& mapping, const std::string& key) {
  mapping.kind = Node::Kind::mapping;
  const auto found = std::ranges::find(mapping.entries, key, &Node::Entry::key);
  return found != mapping.entries.end() ? found->value : mapping.entries.emplace_back(Node::Entry{key}).value;
}

}  // namespace

void upgrade_fuse_parameters(Node& values) {
  take_key(values, "retired");
  for (const char* name : {"fleet_number", "ammo"}) {
    const std::optional<std::string> reader = take_key(values, name);
    if (!reader) continue;
    Node& reading = key_of(key_of(values, "readings"), name);
    reading = parse_yaml(name == std::string_view("ammo") ? R"({caption: "", at: FL})" : R"({caption: ""})", "");
    key_of(reading, "from") = Node::of_text(*reader);
    key_of(values, "shared") = parse_yaml("{reading: fleet, caption: in action}", "");
  }
  const std::optional<std::string> selected = take_key(values, "selected");
  if (const Node* readings = values.find("readings");
      selected && readings != nullptr && readings->find("ammo") != nullptr)
    key_of(key_of(key_of(values, "readings"), "ammo"), "at") = Node::of_text(*selected);
}

}  // namespace mapsight::classify
