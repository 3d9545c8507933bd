#pragma once

#include <map>
#include <mapsight/node.hpp>
#include <set>

namespace mapsight {

/// Builds a Node from the events of a YAML or JSON parser, within the bounds of limits.hpp. The parsers' own trees
/// accept duplicate keys, and YAML's shares aliased nodes without bound. Throws PipelineError.
class TreeBuilder {
 public:
  using Anchor = std::size_t;  ///< the number by which an alias names a value; 0 for none

  /// Opens a list or a mapping.
  void begin(Node::Kind kind, const Location& where, Anchor anchor = 0);
  void end();
  /// An item, a key, or the value of the key before.
  void add(Node node, Anchor anchor = 0);
  void add_null(const Location& where, Anchor anchor = 0);
  void add_alias(Anchor anchor, const Location& where);

  std::vector<Node> documents;  ///< those that are complete

 private:
  /// A list or mapping whose end has not come.
  struct Open {
    Node node;
    Anchor anchor;
    std::optional<Node> key;  ///< waits for its value
    std::set<std::string> keys;
    std::vector<Node> merged;  ///< by `<<`
  };

  /// What a subtree costs to copy, and how deep it goes.
  struct Weight {
    std::size_t nodes = 0;
    std::size_t bytes = 0;
    std::size_t depth = 0;
  };

  static Weight weigh(const Node& node);
  static void add_to_mapping(Open& mapping, Node node);
  void spend(const Weight& weight, const Location& where);

  std::vector<Open> open_;
  std::map<Anchor, Node> anchors_;
  std::size_t nodes_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace mapsight
