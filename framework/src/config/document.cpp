#include "config/document.hpp"

#include <map>
#include <mapsight/installation.hpp>
#include <mapsight/limits.hpp>

#include "config/read_layer.hpp"
#include "system/files.hpp"
#include "words.hpp"

namespace mapsight {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_layers = 256;

/// The text of a null that took the place of an earlier layer's value. A null has no other use for its text.
constexpr std::string_view removed_something = "removed";

std::vector<Node::Entry>::iterator entry_of(Node& mapping, std::string_view key) {
  return std::ranges::find(mapping.entries, key, &Node::Entry::key);
}

void erase_key(Node& mapping, std::string_view key) {
  std::erase_if(mapping.entries, [&](const Node::Entry& entry) { return entry.key == key; });
}

void merge_entry(Node& mapping, Node::Entry entry) {
  if (const auto earlier = entry_of(mapping, entry.key); earlier != mapping.entries.end()) {
    merge(earlier->value, std::move(entry.value));
    if (earlier->value.is_null()) earlier->value.text = removed_something;
  } else {
    mapping.entries.push_back(std::move(entry));
  }
}

/// Applies files to a document, each after those that it extends.
class Layers {
 public:
  explicit Layers(Findings& findings) : findings_(findings) {}

  Document document;

  /// A file among the first `settled` sources is skipped, so that a base shared by two files undoes neither.
  void apply(const fs::path& file, const Location& named_at, std::size_t settled) {
    const fs::path identity = system::real_path(file);
    if (std::ranges::count(open_, identity) > 0) {
      throw PipelineError(named_at, file.string() + " extends itself, directly or through other files");
    }
    const auto [first_seen, fresh] = seen_.try_emplace(identity, document.sources.size());
    if (first_seen->second < settled) return;
    if (document.sources.size() > most_layers)
      throw PipelineError(named_at, "extends goes past the limit of " + std::to_string(most_layers) + " files in all");
    if (open_.size() > limits::extends_depth) {
      throw PipelineError(named_at,
                          "extends goes past the limit of " + std::to_string(limits::extends_depth) + " files deep");
    }

    Node layer = read_layer(file);
    check_layer(layer, file);
    open_.push_back(identity);
    const std::size_t before_parents = document.sources.size();
    for (const Node& parent : one_or_many(section(layer, "extends"))) {
      if (parent.kind != Node::Kind::scalar)
        throw PipelineError(parent.where, "extends takes a file or a list of files");
      apply(find_pipeline(parent.text, file.parent_path(), parent.where), parent.where, before_parents);
    }
    open_.pop_back();

    repeating_ = !fresh;
    Node names = restart_stages(layer);
    overlay(document.inputs, take_section(layer, "inputs"), "input");
    overlay(document.needs, take_section(layer, "needs"), "need");
    overlay(document.stages, take_section(layer, "stages"), "stage");
    overlay(document.names, std::move(names), "short name");
    overlay(document.outputs, take_section(layer, "outputs"), "output");
    overlay(document.files, take_section(layer, "files"), "file");
    overlay(document.maps, take_section(layer, "maps"), "map");
    document.sources.push_back(file);
  }

 private:
  static const Node& section(const Node& layer, std::string_view key) {
    static const Node absent;
    const Node* found = layer.find(key);
    return found != nullptr ? *found : absent;
  }

  static Node take_section(Node& layer, std::string_view key) {
    const auto found = entry_of(layer, key);
    return found != layer.entries.end() ? std::move(found->value) : Node{};
  }

  void check_layer(const Node& layer, const fs::path& file) {
    if (layer.kind != Node::Kind::mapping) {
      throw PipelineError({file.string()},
                          "is not a pipeline: one starts with \"format: 1\", and has stages or extends");
    }
    const Node& format = section(layer, "format");
    if (format.number() > pipeline_format) {
      throw PipelineError(format.where, "format " + format.text +
                                            " needs a newer mapsight; this one reads up to format " +
                                            std::to_string(pipeline_format));
    }
    findings_.add(check_shape(layer, document_shape(), "the pipeline"));
  }

  /// A stage that is removed, or becomes another kind, takes with it all that earlier layers said of it. Returns the
  /// layer's short names, less each null for one that has gone in this way.
  Node restart_stages(const Node& layer) {
    Node names = section(layer, "names");
    for (const auto& [name, stage, where] : section(layer, "stages").entries) {
      const auto earlier = entry_of(document.stages, name);
      if (earlier == document.stages.entries.end()) continue;
      const Node* use = stage.find("use");
      if (!stage.is_null() && (use == nullptr || use->text == section(earlier->value, "use").text)) continue;
      earlier->value = Node::of_mapping({});
      earlier->where = where;
      const std::vector<std::string> lost_maps = drop_map_values(name, section(layer, "maps"));
      const std::vector<std::string> lost_names = drop_short_names(name, names);
      if (use == nullptr) continue;
      const std::string opening = "stage " + quote(name) + " has another \"use\", so it loses ";
      if (!lost_maps.empty()) {
        findings_.warn(use->where, opening + "its values for the maps " + join(lost_maps, ", ") +
                                       "; under \"maps\", give it new ones or {}");
      }
      if (!lost_names.empty()) {
        findings_.warn(use->where, opening + "the short names " + join(lost_names, ", ") +
                                       "; under \"names\", give each again or remove it with null");
      }
    }
    return names;
  }

  /// Returns the maps that had values for the stage, and in which `later` does not mention it.
  std::vector<std::string> drop_map_values(const std::string& stage, const Node& later) {
    std::vector<std::string> lost;
    for (Node::Entry& map : document.maps.entries) {
      const Node* again = later.find(map.key);
      const bool mentioned = again != nullptr && (again->is_null() || again->find(stage) != nullptr);
      if (!section(map.value, stage).entries.empty() && !mentioned) lost.push_back(map.key);
      erase_key(map.value, stage);
    }
    return lost;
  }

  /// Returns the short names that stood for a parameter of the stage, and that `later` does not mention.
  std::vector<std::string> drop_short_names(const std::string& stage, Node& later) {
    const auto names_it = [prefix = stage + '.'](const Node& target) { return target.text.starts_with(prefix); };
    std::vector<std::string> lost;
    for (const std::string& name : keys_in(document.names)) {
      Node& targets = entry_of(document.names, name)->value;
      if (std::ranges::none_of(one_or_many(targets), names_it)) continue;
      if (later.find(name) == nullptr) lost.push_back(name);
      std::erase_if(targets.items, names_it);
      if (!targets.items.empty()) continue;
      erase_key(document.names, name);
      if (section(later, name).is_null()) erase_key(later, name);
    }
    return lost;
  }

  void overlay(Node& base, Node layer, const std::string& noun) {
    for (Node::Entry& entry : layer.entries) {
      if (!entry.value.is_null()) {
        merge_entry(base, std::move(entry));
      } else if (base.find(entry.key) != nullptr) {
        erase_key(base, entry.key);
      } else if (!repeating_) {
        findings_.error(entry.where, noun + ' ' + quote(entry.key) + " has no value, and there is no such " + noun +
                                         " to remove" + suggest(entry.key, keys_in(base)));
      }
    }
  }

  Findings& findings_;
  std::vector<fs::path> open_;
  std::map<fs::path, std::size_t> seen_;  ///< with the number of sources applied before it was reached
  bool repeating_ = false;
};

}  // namespace

fs::path find_pipeline(const fs::path& name, const fs::path& folder, const Location& where) {
  const fs::path shipped = shipped_pipelines();
  for (const fs::path& candidate :
       {folder / name, folder / (name.string() + ".yaml"), shipped / name, shipped / (name.string() + ".yaml")}) {
    std::error_code ignored;
    if (fs::exists(candidate, ignored) && !fs::is_directory(candidate, ignored)) return candidate;
  }
  const std::string hint = suggest(fs::path(name).replace_extension().string(), shipped_pipeline_names());
  throw PipelineError(
      where, "there is no pipeline file " + (folder / name).string() + ", nor a shipped one of that name" + hint);
}

Document read_document(const fs::path& file, Findings& findings) {
  Layers layers(findings);
  layers.apply(file, {file.string()}, 0);
  return std::move(layers.document);
}

void merge(Node& base, const Node& layer) { merge(base, Node(layer)); }

void merge(Node& base, Node&& layer) {
  if (base.kind != Node::Kind::mapping || layer.kind != Node::Kind::mapping) {
    base = std::move(layer);
    return;
  }
  if (!layer.where.file.empty()) base.where = std::move(layer.where);
  for (Node::Entry& entry : layer.entries) merge_entry(base, std::move(entry));
}

void warn_of_idle_removals(const Node& merged, const Shape& shape, const std::string& subject, Findings& findings) {
  for (const auto& [key, value, where] : merged.entries) {
    if (value.entries.empty() && !value.is_null()) continue;
    if (const auto field = std::ranges::find(shape.fields, key, &Field::name); field != shape.fields.end()) {
      warn_of_idle_removals(value, field->shape, quote(key) + " in " + subject, findings);
    } else if (shape.kind != Shape::Kind::mapping) {
      continue;
    } else if (!value.is_null()) {
      warn_of_idle_removals(value, shape.element.front(), quote(key) + " in " + subject, findings);
    } else if (value.text != removed_something) {
      std::vector<std::string> others = keys_in(merged);
      std::erase(others, key);
      findings.warn(where, "there is no " + quote(key) + " to remove from " + subject + suggest(key, others));
    }
  }
}

std::span<const Node> one_or_many(const Node& node) {
  if (node.kind == Node::Kind::list) return node.items;
  return {&node, node.is_null() ? 0U : 1U};
}

std::vector<std::string> keys_in(const Node& mapping) {
  return names_of(mapping.entries, [](const Node::Entry& entry) { return entry.key; });
}

}  // namespace mapsight
