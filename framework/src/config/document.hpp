#pragma once

#include <algorithm>
#include <mapsight/installation.hpp>
#include <mapsight/settings.hpp>

#include "findings.hpp"

namespace mapsight {

/// A pipeline file with all that it extends merged in. Each section is a mapping with no null values.
struct Document {
  Node inputs = Node::of_mapping({});
  Node needs = Node::of_mapping({});
  Node stages = Node::of_mapping({});
  Node names = Node::of_mapping({});
  Node outputs = Node::of_mapping({});
  Node files = Node::of_mapping({});
  Node maps = Node::of_mapping({});
  std::vector<std::filesystem::path> sources;  ///< in the order in which they apply

  /// Whether it has the input or the stage that a source, such as `stage.output`, names.
  [[nodiscard]] bool supplies(const std::string& source) const {
    const std::string name = source.substr(0, source.find('.'));
    return inputs.find(name) != nullptr || stages.find(name) != nullptr;
  }
};

/// Throws PipelineError for a file that cannot be read at all, and adds lesser faults to `findings`.
Document read_document(const std::filesystem::path& file, Findings& findings);

/// As the one in settings.hpp, for a layer that may be taken apart.
void merge(Node& base, Node&& layer);

/// Warns of each null that should remove an entry of a mapping, but met none in the layers under it.
void warn_of_idle_removals(const Node& merged, const Shape& shape, const std::string& subject, Findings& findings);

/// A value that may be written alone or as a list.
std::span<const Node> one_or_many(const Node& node);

std::vector<std::string> keys_in(const Node& mapping);

}  // namespace mapsight
