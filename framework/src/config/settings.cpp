#include "config/settings.hpp"

namespace mapsight {
namespace {

/// a.b.c becomes {a: {b: {c: value}}}.
Node nest(const std::string& key, Node value, const Location& where) {
  for (std::string rest = key; !rest.empty();) {
    const std::size_t dot = rest.rfind('.');
    value = Node::of_mapping({{rest.substr(dot + 1), std::move(value), where}});
    value.where = where;
    rest.resize(dot == std::string::npos ? 0 : dot);
  }
  return value;
}

void forget_lines(Node& node) {
  node.where.line = 0;
  for (Node& item : node.items) forget_lines(item);
  for (Node::Entry& entry : node.entries) {
    entry.where.line = 0;
    forget_lines(entry.value);
  }
}

}  // namespace

Node parse_argument(const std::string& yaml, const std::string& flag) {
  try {
    Node node = parse_yaml(yaml, flag);
    forget_lines(node);
    return node;
  } catch (const PipelineError& fault) {
    throw PipelineError({flag}, "in " + quote(yaml) + ", " + fault.faults().front().message);
  }
}

std::pair<std::string, std::string> split_assignment(const std::string& text, const std::string& flag) {
  const std::size_t equals = text.find('=');
  if (equals == 0 || equals == std::string::npos) throw PipelineError({flag}, quote(text) + " must be NAME=VALUE");
  return {text.substr(0, equals), text.substr(equals + 1)};
}

Node expand_setting(const Document& document, const std::string& key, const Node& value, const Location& where) {
  constexpr std::ptrdiff_t most_dots = 32;
  const Node* targets = document.names.find(key);
  if (targets == nullptr) {
    const std::ptrdiff_t dots = std::ranges::count(key, '.');
    if (dots > 0 && dots <= most_dots) return nest(key, value, where);
    throw PipelineError(where, quote(key) + " is neither stage.parameter nor a short name of this pipeline" +
                                   suggest(key, keys_in(document.names)));
  }
  Node all = Node::of_mapping({});
  for (const Node& target : one_or_many(*targets)) {
    if (std::ranges::count(target.text, '.') <= most_dots) merge(all, nest(target.text, value, where));
  }
  return all;
}

Node read_settings(const Document& document, std::span<const std::string> settings, Findings& findings) {
  Node all = Node::of_mapping({});
  for (const std::string& setting : settings) {
    try {
      const auto [key, yaml] = split_assignment(setting, "--set");
      merge(all, expand_setting(document, key, parse_argument(yaml, "--set"), {"--set"}));
    } catch (const PipelineError& fault) {
      findings.add(fault.faults());
    }
  }
  return all;
}

}  // namespace mapsight
