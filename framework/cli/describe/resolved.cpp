#include <algorithm>
#include <cctype>
#include <mapsight/settings.hpp>

#include "describe/describe.hpp"
#include "words.hpp"

namespace mapsight::cli {
namespace {

/// A path is relative to the file that set it, which the printed pipeline is not.
Node with_absolute_paths(Node value, const Shape& shape) {
  if (shape.kind == Shape::Kind::path && !value.is_null())
    value.text = absolute(Codec<std::filesystem::path>::read(value, shape)).lexically_normal().generic_string();
  for (Node& item : value.items) item = with_absolute_paths(std::move(item), part_of(shape, {}));
  for (Node::Entry& entry : value.entries)
    entry.value = with_absolute_paths(std::move(entry.value), part_of(shape, entry.key));
  return value;
}

class YamlWriter {
 public:
  std::string text;

  void line(int depth, const std::string& key, const std::string& value = {}, const std::string& comment = {}) {
    constexpr std::size_t comment_column = 60;
    std::string row = std::string(2 * static_cast<std::size_t>(depth), ' ') + to_yaml({Node::Kind::scalar, key}) + ':';
    if (!value.empty()) row += ' ' + value;
    if (!comment.empty())
      row += std::string(comment_column - std::min(row.size(), comment_column - 2), ' ') + "# " + comment;
    text += row + '\n';
  }

  /// A mapping is opened up, since different layers may have set its keys.
  void value(int depth, const std::string& key, const Node& node) {
    if (node.entries.empty())
      return line(depth, key, to_yaml(node), node.where.file.empty() ? "default" : origin_of(node.where));
    line(depth, key);
    for (const Node::Entry& entry : node.entries) value(depth + 1, entry.key, entry.value);
  }

  void section(const std::string& key, const Node& mapping) {
    if (!mapping.entries.empty()) value(0, key, mapping);
  }

  void stage(const StageDescription& stage) {
    line(1, stage.name);
    value(2, "use", *stage.written.find("use"));
    if (const Node* when = stage.written.find("when")) value(2, "when", *when);

    if (!stage.inputs.empty()) line(2, "in");
    for (const PortDescription& port : stage.inputs) {
      Node sources = Node::of_list({});
      for (const ValueSource& source : port.sources) sources.items.push_back(Node::of_text(source.name));
      const bool gathers = port.role == Port::Role::gather;
      if (!gathers) sources = sources.items.empty() ? Node{} : Node(sources.items.front());
      line(3, port.name, to_yaml(sources), port.where ? origin_of(*port.where) : (gathers ? "gathered" : "unwired"));
    }

    if (!stage.parameters.empty()) line(2, "with");
    for (const ParameterDescription& parameter : stage.parameters) {
      if (parameter.is_default) {
        line(3, parameter.field.name, to_yaml(parameter.value), "default");
      } else {
        value(3, parameter.field.name, with_absolute_paths(parameter.value, parameter.field.shape));
      }
    }
  }
};

/// The part of a value that `path` leads to, under the same keys. `field` becomes the innermost that is declared.
Node part_under(const Node& path, const Node& value, const Shape& shape, const std::string& subject,
                const Field*& field) {
  if (path.entries.empty()) return value;
  Node part = Node::of_mapping({});
  for (const Node::Entry& step : path.entries) {
    const Node* inner = value.find(step.key);
    if (shape.kind == Shape::Kind::record) {
      field = &field_of(shape, step.key, subject, {});
      if (inner == nullptr && field->fallback) inner = &*field->fallback;
    }
    if (inner == nullptr) throw PipelineError({}, no_such_key(value, step.key, subject));
    part.entries.push_back(
        {step.key, part_under(step.value, *inner, part_of(shape, step.key), subject + '.' + step.key, field)});
  }
  return part;
}

/// Mermaid gives meaning to most punctuation, even in quotes.
std::string mermaid_text(std::string_view text) {
  std::string safe;
  for (const unsigned char letter : text) {
    const bool plain =
        std::isalnum(letter) != 0 || letter >= 0x80 || std::string_view(" ._-").find(letter) != std::string_view::npos;
    safe += plain ? std::string(1, static_cast<char>(letter)) : '#' + std::to_string(letter) + ';';
  }
  return safe;
}

}  // namespace

const Shape& part_of(const Shape& shape, const std::string& key) {
  static const Shape any;
  const auto field = std::ranges::find(shape.fields, key, &Field::name);
  if (field != shape.fields.end()) return field->shape;
  return shape.element.empty() ? any : shape.element.front();
}

const Field& field_of(const Shape& record, const std::string& key, const std::string& subject, const Location& where) {
  const auto field = std::ranges::find(record.fields, key, &Field::name);
  if (field != record.fields.end()) return *field;
  const auto known = names_of(record.fields, [](const Field& one) { return one.name; });
  throw PipelineError(where, subject + " has no key " + quote(key) + suggest(key, known));
}

std::string no_such_key(const Node& mapping, const std::string& key, const std::string& subject) {
  const auto known = names_of(mapping.entries, [](const Node::Entry& entry) { return entry.key; });
  return subject + " has no key " + quote(key) + suggest(key, known);
}

std::string origin_of(const Location& where) {
  std::filesystem::path file = std::filesystem::path(where.file).lexically_normal();
  const std::filesystem::path below = file.lexically_relative(std::filesystem::current_path());
  if (!below.empty() && *below.begin() != "..") file = below;
  return to_string(Location{file.string(), where.line});
}

std::string resolved_yaml(const PipelineDescription& pipeline) {
  YamlWriter yaml;
  yaml.line(0, "format", std::to_string(pipeline_format));
  yaml.section("inputs", pipeline.inputs);
  yaml.section("needs", pipeline.needs);
  yaml.line(0, "stages");
  for (const std::size_t index : pipeline.order) yaml.stage(pipeline.stages[index]);
  yaml.section("names", pipeline.names);
  yaml.section("outputs", pipeline.outputs);
  yaml.section("files", pipeline.files);
  return yaml.text;
}

std::string resolved_yaml(const PipelineDescription& pipeline, const std::string& key) {
  YamlWriter yaml;
  yaml.line(0, "stages");
  const bool is_stage = std::ranges::count(pipeline.stages, key, &StageDescription::name) > 0;
  if (is_stage) {
    yaml.stage(pipeline.stage(key));
    return yaml.text;
  }
  const auto stage_names = names_of(pipeline.stages, [](const StageDescription& stage) { return stage.name; });
  const std::string hint = suggest(key, stage_names);
  if (key.find('.') == std::string::npos && pipeline.names.find(key) == nullptr && hint.ends_with('?'))
    throw PipelineError({}, "there is no stage or short name " + quote(key) + hint);

  std::string help;
  const Node paths = pipeline.expand(key, {});
  for (const Node::Entry& stage : paths.entries) {
    yaml.line(1, stage.key);
    yaml.line(2, "with");
    for (const Node::Entry& path : stage.value.entries) {
      const ParameterDescription& parameter = pipeline.stage(stage.key).parameter(path.key);
      const Field* field = &parameter.field;
      Node value = field->fallback.value_or(Node{});
      merge(value, with_absolute_paths(parameter.value, field->shape));
      yaml.value(3, path.key, part_under(path.value, value, field->shape, stage.key + '.' + path.key, field));
      help += "# " + field->name + " is " + to_string(field->shape) +
              (field->unit.empty() ? "" : " (" + field->unit + ')') + ". " + field->help + '\n';
    }
  }
  return yaml.text + help;
}

std::string mermaid_graph(const PipelineDescription& pipeline) {
  const auto node_of = [](const ValueSource& from) {
    return (from.is_input ? "input" : "stage") + std::to_string(from.index);
  };
  std::string text = "flowchart TD\n";
  std::size_t inputs = 0;
  for (const Node* section : {&pipeline.inputs, &pipeline.needs}) {
    for (const Node::Entry& input : section->entries)
      text += "  input" + std::to_string(inputs++) + "([\"" + mermaid_text(input.key) + "\"])\n";
  }
  for (const std::size_t index : pipeline.order) {
    const StageDescription& stage = pipeline.stages[index];
    const std::string node = "stage" + std::to_string(index);
    text += "  " + node + "[\"" + mermaid_text(stage.name) + "<br>" + mermaid_text(stage.kind.name) + "\"]\n";
    for (const PortDescription& port : stage.inputs) {
      const char* arrow = port.role == Port::Role::previous ? " -.->|\"" : " -->|\"";
      for (const ValueSource& source : port.sources)
        text += "  " + node_of(source) + arrow + mermaid_text(port.name) + "\"| " + node + '\n';
    }
  }
  for (std::size_t i = 0; i < pipeline.output_sources.size(); ++i) {
    const auto& [name, source] = pipeline.output_sources[i];
    text += "  " + node_of(source) + " --> output" + std::to_string(i) + "([\"" + mermaid_text(name) + "\"])\n";
  }
  return text;
}

}  // namespace mapsight::cli
