#include <algorithm>
#include <charconv>
#include <mapsight/types/readings.hpp>

namespace mapsight {

std::optional<int> Reading::number() const {
  int parsed = 0;
  std::from_chars(value.data(), value.data() + value.size(), parsed);
  return std::to_string(parsed) == value ? std::optional(parsed) : std::nullopt;
}

std::string Readings::text(std::string_view name) const {
  const auto found = std::ranges::find(all, name, &Reading::name);
  return found != all.end() ? found->value : "";
}

std::optional<int> Readings::number(std::string_view name) const { return Reading{.value = text(name)}.number(); }

void Readings::set(Reading reading) {
  const auto found = std::ranges::find(all, reading.name, &Reading::name);
  (found != all.end() ? *found : all.emplace_back()) = std::move(reading);
}

void Readings::set(std::string_view name, std::optional<int> number) {
  set({std::string(name), number ? std::to_string(*number) : ""});
}

}  // namespace mapsight
