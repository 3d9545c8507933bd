#include <yaml-cpp/emitter.h>

#include <mapsight/node.hpp>

namespace mapsight {
namespace {

/// Whether text, written bare, would read as something else.
bool needs_quotes(const Node& scalar) {
  const Node bare{.kind = Node::Kind::scalar, .text = scalar.text};
  return scalar.quoted && (bare.number() || bare.boolean());
}

void emit(YAML::Emitter& out, const Node& node) {
  switch (node.kind) {
    case Node::Kind::null:
      out << YAML::Null;
      break;
    case Node::Kind::scalar:
      if (needs_quotes(node)) out << YAML::DoubleQuoted;
      out << node.text;
      break;
    case Node::Kind::list:
      out << YAML::Flow << YAML::BeginSeq;
      for (const Node& item : node.items) emit(out, item);
      out << YAML::EndSeq;
      break;
    case Node::Kind::mapping:
      out << YAML::Flow << YAML::BeginMap;
      for (const Node::Entry& entry : node.entries) {
        out << YAML::Key;
        if (entry.key == "<<") out << YAML::DoubleQuoted;
        out << entry.key << YAML::Value;
        emit(out, entry.value);
      }
      out << YAML::EndMap;
      break;
  }
}

}  // namespace

std::string to_yaml(const Node& node) {
  YAML::Emitter out;
  out.SetNullFormat(YAML::LowerNull);
  emit(out, node);
  return out.c_str();
}

}  // namespace mapsight
