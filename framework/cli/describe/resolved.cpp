#include <cctype>

#include "describe/describe.hpp"

namespace mapsight::cli {
namespace {

/// A path is relative to the file that set it, which the printed pipeline is not.
Node with_absolute_paths(Node value, const Shape& shape) {
  if (shape.kind == Shape::Kind::path && !value.is_null())
    value.text = absolute(Codec<std::filesystem::path>::read(value, shape)).lexically_normal().generic_string();
  const auto shape_of = [&](const std::string& key) -> const Shape& {
    const auto field = std::ranges::find(shape.fields, key, &Field::name);
    if (field != shape.fields.end()) return field->shape;
    return shape.element.empty() ? shape : shape.element.front();
  };
  for (Node& item : value.items) item = with_absolute_paths(std::move(item), shape_of({}));
  for (Node::Entry& entry : value.entries)
    entry.value = with_absolute_paths(std::move(entry.value), shape_of(entry.key));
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
    if (node.entries.empty()) return line(depth, key, to_yaml(node), origin_of(node.where));
    line(depth, key);
    for (const Node::Entry& entry : node.entries) value(depth + 1, entry.key, entry.value);
  }

  void section(const std::string& key, const Node& mapping) {
    if (!mapping.entries.empty()) value(0, key, mapping);
  }

  void stage(const Graph& graph, const Step& step) {
    const Node& written = *graph.document.stages.find(step.name);
    line(1, step.name);
    value(2, "use", *written.find("use"));
    if (const Node* when = written.find("when")) value(2, "when", *when);

    if (!step.stage->input_ports().empty()) line(2, "in");
    for (const Port* port : step.stage->input_ports()) {
      const Node* wire = written.find("in") != nullptr ? written.find("in")->find(port->name) : nullptr;
      Node sources = Node::of_list({});
      for (const std::size_t slot : step.sources[port->index])
        sources.items.push_back(Node::of_text(graph.slots[slot].label));
      const bool gathers = port->role == Port::Role::gather;
      if (!gathers) sources = sources.items.empty() ? Node{} : Node(sources.items.front());
      line(3, port->name, to_yaml(sources),
           wire != nullptr ? origin_of(wire->where) : (gathers ? "gathered" : "unwired"));
    }

    if (!step.stage->parameters().empty()) line(2, "with");
    for (const ParameterBase* parameter : step.stage->parameters()) {
      const Field& field = parameter->field();
      if (const Node* set = step.with.find(field.name)) {
        value(3, field.name, with_absolute_paths(*set, field.shape));
      } else {
        line(3, field.name, to_yaml(field.fallback.value_or(Node{})), "default");
      }
    }
  }
};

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

std::string origin_of(const Location& where) {
  std::filesystem::path file = std::filesystem::path(where.file).lexically_normal();
  const std::filesystem::path below = file.lexically_relative(std::filesystem::current_path());
  if (!below.empty() && *below.begin() != "..") file = below;
  return to_string(Location{file.string(), where.line});
}

std::string resolved_yaml(const Graph& graph) {
  YamlWriter yaml;
  yaml.line(0, "format", std::to_string(pipeline_format));
  yaml.section("inputs", graph.document.inputs);
  Node unmet = graph.document.needs;
  std::erase_if(unmet.entries, [&](const Node::Entry& need) {
    return graph.document.stages.find(need.key) != nullptr || graph.document.inputs.find(need.key) != nullptr;
  });
  yaml.section("needs", unmet);
  yaml.line(0, "stages");
  for (const std::size_t index : graph.order) yaml.stage(graph, graph.steps[index]);
  yaml.section("names", graph.document.names);
  yaml.section("outputs", graph.document.outputs);
  yaml.section("files", graph.document.files);
  return yaml.text;
}

std::string mermaid_graph(const Graph& graph) {
  const auto node_of = [&](std::size_t slot) {
    const std::optional<std::size_t>& step = graph.slots[slot].step;
    return step ? "stage" + std::to_string(*step) : "input" + std::to_string(slot);
  };
  std::string text = "flowchart TD\n";
  for (std::size_t i = 0; i < graph.inputs.size(); ++i)
    text += "  " + node_of(i) + "([\"" + mermaid_text(graph.inputs[i].name) + "\"])\n";
  for (const std::size_t index : graph.order) {
    const Step& step = graph.steps[index];
    const std::string node = "stage" + std::to_string(index);
    text += "  " + node + "[\"" + mermaid_text(step.name) + "<br>" + mermaid_text(step.kind.name) + "\"]\n";
    for (const Port* port : step.stage->input_ports()) {
      const char* arrow = port->role == Port::Role::previous ? " -.->|\"" : " -->|\"";
      for (const std::size_t slot : step.sources[port->index]) {
        text += "  " + node_of(slot) + arrow + mermaid_text(port->name) + "\"| " + node + '\n';
      }
    }
  }
  for (std::size_t i = 0; i < graph.outputs.size(); ++i) {
    const auto& [name, slot] = graph.outputs[i];
    text += "  " + node_of(slot) + " --> output" + std::to_string(i) + "([\"" + mermaid_text(name) + "\"])\n";
  }
  return text;
}

}  // namespace mapsight::cli
