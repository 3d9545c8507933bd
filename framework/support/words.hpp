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

/// Of ASCII letters only.
inline std::string lower_case(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return text;
}

/// Orders names as people do: a run of digits counts as its number, so "frame-2" comes before "frame-10".
inline bool natural_less(std::string_view a, std::string_view b) {
  const auto key_of = [](std::string_view name) {
    constexpr std::size_t width = 40;  // that runs of digits are padded to
    std::string key;
    while (!name.empty()) {
      const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
      if (digits > 0) key.append(width - std::min(width, digits), '0');
      key += name.substr(0, digits + 1);
      name.remove_prefix(std::min(digits + 1, name.size()));
    }
    return key;
  };
  return std::pair(key_of(a), a) < std::pair(key_of(b), b);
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
