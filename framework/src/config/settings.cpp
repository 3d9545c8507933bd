#include "config/settings.hpp"

#include "words.hpp"

namespace mapsight {
namespace {

/// Null if there is no such field.
const Shape* shape_of_field(std::span<const Field> fields, const std::string& name) {
  const auto found = std::ranges::find(fields, name, &Field::name);
  return found != fields.end() ? &found->shape : nullptr;
}

/// The stage, the parameter and the keys that a setting names.
std::vector<std::string> key_path(const SettingKeys& keys, const std::string& key) {
  using Kind = Shape::Kind;
  std::vector<std::string> path(1);
  for (const char letter : key) {
    if (letter == '.') {
      path.emplace_back();
    } else {
      path.back() += letter;
    }
  }
  if (path.size() <= 3) return path;

  const DeclaredParameters declared = keys.declared();
  const std::vector<Field>* parameters = value_under(declared, path[0]);
  const Shape* shape = parameters != nullptr ? shape_of_field(*parameters, path[1]) : nullptr;
  for (std::size_t i = 2; i < path.size() && shape != nullptr; ++i) {
    const bool open_keys = shape->kind == Kind::mapping;
    shape = open_keys ? &shape->element.front() : shape_of_field(shape->fields, path[i]);
    if (open_keys && shape->kind != Kind::mapping && shape->kind != Kind::record && shape->kind != Kind::any) {
      path[i] = join(std::span(path).subspan(i), ".");
      path.resize(i + 1);
    }
  }
  return path;
}

/// a, b and c become {a: {b: {c: value}}}.
Node nest(std::vector<std::string> path, Node value, const Location& where) {
  for (; !path.empty(); path.pop_back()) {
    value = Node::of_mapping({{path.back(), std::move(value), where}});
    value.where = where;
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

std::string suggest_parameter(const std::string& name, const DeclaredParameters& declared,
                              std::span<const std::string> known) {
  constexpr std::size_t most_named = 4;
  std::vector<std::string> keys;
  for (const auto& [stage, parameters] : declared) {
    if (shape_of_field(parameters, name) != nullptr) keys.push_back(quote(stage + '.' + name));
  }
  if (keys.empty()) return suggest(name, known);
  if (keys.size() <= most_named) return "; did you mean " + join(keys, " or ") + '?';
  return "; " + std::to_string(keys.size()) + " stages have such a parameter, so name one, as in " + keys.front();
}

Node expand_setting(const SettingKeys& keys, const std::string& key, const Node& value, const Location& where) {
  constexpr std::ptrdiff_t most_dots = 32;
  const Node* targets = keys.short_names.find(key);
  if (targets == nullptr) {
    const std::ptrdiff_t dots = std::ranges::count(key, '.');
    if (dots > 0 && dots <= most_dots) return nest(key_path(keys, key), value, where);
    throw PipelineError(where, quote(key) + " is neither stage.parameter nor a short name of this pipeline" +
                                   suggest_parameter(key, keys.declared(), keys_in(keys.short_names)));
  }
  Node all = Node::of_mapping({});
  for (const Node& target : one_or_many(*targets)) {
    if (std::ranges::count(target.text, '.') <= most_dots) merge(all, nest(key_path(keys, target.text), value, where));
  }
  return all;
}

Node read_settings(const SettingKeys& keys, std::span<const std::string> settings, Findings& findings) {
  Node all = Node::of_mapping({});
  for (const std::string& setting : settings) {
    try {
      const auto [key, yaml] = split_assignment(setting, "--set");
      merge(all, expand_setting(keys, key, parse_argument(yaml, "--set"), {"--set"}));
    } catch (const PipelineError& fault) {
      findings.add(fault.faults());
    }
  }
  return all;
}

}  // namespace mapsight
