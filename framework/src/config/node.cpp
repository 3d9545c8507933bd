#include <array>
#include <charconv>
#include <cmath>
#include <mapsight/node.hpp>

namespace mapsight {

Node Node::of_text(std::string text) { return {.kind = Kind::scalar, .text = std::move(text), .quoted = true}; }

Node Node::of_number(double number) {
  constexpr double plain_up_to = 1e16;  // a whole number is written in full
  std::array<char, 32> digits{};
  const bool whole = number == std::floor(number) && std::abs(number) < plain_up_to;
  char* end = whole ? std::to_chars(digits.begin(), digits.end(), number, std::chars_format::fixed).ptr
                    : std::to_chars(digits.begin(), digits.end(), number).ptr;
  return {.kind = Kind::scalar, .text = {digits.data(), end}};
}

Node Node::of_boolean(bool value) { return {.kind = Kind::scalar, .text = value ? "true" : "false"}; }
Node Node::of_list(std::vector<Node> items) { return {.kind = Kind::list, .items = std::move(items)}; }
Node Node::of_mapping(std::vector<Entry> entries) { return {.kind = Kind::mapping, .entries = std::move(entries)}; }

const Node* Node::find(std::string_view key) const {
  for (const Entry& entry : entries) {
    if (entry.key == key) return &entry.value;
  }
  return nullptr;
}

std::optional<double> Node::number() const {
  if (kind != Kind::scalar || quoted) return std::nullopt;
  const char* first = text.data() + (text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
  const char* last = text.data() + text.size();
  double value = 0;
  const auto [end, fault] = std::from_chars(first, last, value);
  if (fault != std::errc{} || end != last || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<bool> Node::boolean() const {
  if (kind != Kind::scalar || quoted) return std::nullopt;
  if (text == "true" || text == "True" || text == "TRUE") return true;
  if (text == "false" || text == "False" || text == "FALSE") return false;
  return std::nullopt;
}

}  // namespace mapsight
