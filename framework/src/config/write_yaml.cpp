#include <yaml-cpp/emitter.h>

#include <algorithm>
#include <mapsight/node.hpp>

namespace mapsight {
namespace {

/// Whether the emitter would leave text bare that means something else at the start of a line, or that the parser
/// changes: the merge key, a document's markers, a no-break space, or a control character.
bool is_syntax(std::string_view text) {
  return text == "<<" || text.starts_with("---") || text.starts_with("...") || text.starts_with("\xC2\xA0") ||
         std::ranges::any_of(text, [](unsigned char letter) { return letter < ' '; });
}

/// Whether text, written bare, would read as something else.
bool needs_quotes(const Node& scalar) {
  const Node bare{.kind = Node::Kind::scalar, .text = scalar.text};
  return is_syntax(scalar.text) || (scalar.quoted && (bare.number() || bare.boolean()));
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
        if (is_syntax(entry.key)) out << YAML::DoubleQuoted;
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
