#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Small helpers for putting messages together.
namespace mapsight {

inline std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

/// The name of each item, as `name_of` gives it.
template <class Range, class NameOf>
std::vector<std::string> names_of(const Range& items, NameOf name_of) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.emplace_back(name_of(item));
  return names;
}

/// The keys of a range of pairs.
template <class Range>
std::vector<std::string> keys_of(const Range& pairs) {
  return names_of(pairs, [](const auto& pair) { return pair.first; });
}

/// The value under `key` in a range of pairs, or null.
template <class Range>
auto* value_under(Range& pairs, std::string_view key) {
  decltype(&pairs.begin()->second) found = nullptr;
  for (auto& pair : pairs) {
    if (found == nullptr && pair.first == key) found = &pair.second;
  }
  return found;
}

}  // namespace mapsight
