#include "pipeline_file.hpp"

#include <mapsight/description.hpp>
#include <sstream>

#include "model.hpp"

namespace mapsight::trained {
namespace {

using Path = std::filesystem::path;

const std::string stage_name = "learnt";

/// The value under a key of a mapping, which is added if it is missing.
Node& entry_in(Node& mapping, const std::string& key) {
  if (mapping.kind != Node::Kind::mapping) mapping = Node::of_mapping({});
  const auto found = std::ranges::find(mapping.entries, key, &Node::Entry::key);
  return found != mapping.entries.end() ? found->value : mapping.entries.emplace_back(Node::Entry{key}).value;
}

/// As a later pipeline file changes an earlier one.
void lay_over(Node& base, const Node& layer) {
  if (layer.kind != Node::Kind::mapping || (layer.entries.empty() && base.kind != Node::Kind::mapping)) base = layer;
  for (const Node::Entry& entry : layer.entries) lay_over(entry_in(base, entry.key), entry.value);
}

std::vector<std::string> keys_of(const std::string& dotted) {
  std::vector<std::string> keys;
  std::istringstream parts(dotted);
  for (std::string key; std::getline(parts, key, '.');) keys.push_back(key);
  return keys;
}

/// Null where the document has nothing.
Node value_at(Node document, const std::vector<std::string>& keys) {
  Node* node = &document;
  for (const std::string& key : keys) node = &entry_in(*node, key);
  return *node;
}

std::string path_from(const Path& folder, const Path& file) {
  return std::filesystem::proximate(std::filesystem::absolute(file), std::filesystem::absolute(folder))
      .generic_string();
}

/// A path is relative to the file that names it, so one that is copied into `folder` must change.
Node with_paths_from(const Path& folder, Node value) {
  std::error_code ignored;
  const Path file = Path(value.where.file).parent_path() / value.text;
  if (!value.text.empty() && !value.number() && !value.boolean() && std::filesystem::exists(file, ignored))
    return Node::of_text(path_from(folder, file));
  for (Node& item : value.items) item = with_paths_from(folder, item);
  for (Node::Entry& entry : value.entries) entry.value = with_paths_from(folder, entry.value);
  return value;
}

/// The parameters, by stage, that the map and then the settings give.
Node parameters_set(const Node& document, const LoadOptions& options) {
  Node parameters = options.map ? value_at(document, {"maps", *options.map}) : Node{};
  for (const std::string& setting : options.settings) {
    const std::string key = setting.substr(0, setting.find('='));
    Node targets = value_at(document, {"names", key});
    if (targets.kind != Node::Kind::list) targets = Node::of_list({targets.is_null() ? Node::of_text(key) : targets});
    for (const Node& target : targets.items) {
      Node* node = &parameters;
      for (const std::string& part : keys_of(target.text)) node = &entry_in(*node, part);
      lay_over(*node, parse_yaml(setting.substr(key.size() + 1), "--set"));
    }
  }
  return parameters;
}

/// A cell of which the model says nothing is unknown, and not surely empty.
Node view_stage(const Node& document, const Path& name) {
  const std::string kind = value_at(document, {"stages", "view", "use"}).text;
  if (!kind.empty() && kind != "classify.fuse")
    throw PipelineError({name.string()}, "its stage \"view\" is " + kind + ", and a model needs classify.fuse there");
  Node view = kind.empty() ? parse_yaml("{use: classify.fuse, in: {cells: cells}}", "") : Node{};
  entry_in(entry_in(view, "with"), "guess") = Node::of_number(even_odds);
  if (Node evidence = value_at(document, {"stages", "view", "in", "evidence"}); !evidence.is_null()) {
    if (evidence.kind != Node::Kind::list) evidence = Node::of_list({evidence});
    if (std::ranges::count(evidence.items, stage_name, &Node::text) == 0)
      evidence.items.push_back(Node::of_text(stage_name));
    entry_in(entry_in(view, "in"), "evidence") = evidence;
  }
  return view;
}

const StageDescription* stage_of_kind(const PipelineDescription& pipeline, std::string_view kind) {
  const auto found = std::ranges::find_if(pipeline.stages, [&](const auto& stage) { return stage.kind.name == kind; });
  return found != pipeline.stages.end() ? &*found : nullptr;
}

bool is_set(const StageDescription& stage, std::string_view name) {
  return std::ranges::any_of(stage.parameters,
                             [&](const auto& one) { return one.field.name == name && !one.value.is_null(); });
}

/// Puts the model between the stages that fit tilings and choose one.
void add_grid_stages(Node& stages, const Node& document, const PipelineDescription& base, const Path& model_name,
                     const Lattice& usual) {
  const std::string settling = "learnt_grid";
  const StageDescription* hints = stage_of_kind(base, "tiles.hints");
  const StageDescription* choose = stage_of_kind(base, "tiles.choose");
  if (hints == nullptr || choose == nullptr) return;
  if (!is_set(*hints, "steps")) {
    const auto step = [&](int axis) {
      return Node::of_list({Node::of_number(rounded(usual.homography(0, axis), 3)),
                            Node::of_number(rounded(usual.homography(1, axis), 3))});
    };
    Node& with = entry_in(entry_in(stages, hints->name), "with");
    entry_in(with, "usual_steps") = Node::of_list({step(0), step(1)});
    entry_in(with, "shape") = Node::of_text(tile_shape_names().at(static_cast<std::size_t>(usual.shape)));
  }
  const Node wires = value_at(document, {"stages", choose->name, "in"});
  if (value_at(wires, {"tilings"}).text != settling) {
    entry_in(entry_in(stages, settling), "use") = Node::of_text("trained.tilings");
    for (const char* port : {"image", "tilings"})
      entry_in(entry_in(entry_in(stages, settling), "in"), port) = value_at(wires, {port});
    entry_in(entry_in(entry_in(stages, choose->name), "in"), "tilings") = Node::of_text(settling);
  }
  entry_in(entry_in(entry_in(stages, settling), "with"), "model") = Node::of_text(model_name.string());
}

}  // namespace

bool finds_tiles(const Pipeline& pipeline) { return stage_of_kind(pipeline.description(), "tiles.choose") != nullptr; }

std::string pipeline_text(const Pipeline& base, const Path& name, const LoadOptions& options, const Path& folder,
                          const Path& model_name, const Lattice& usual) {
  Node document;
  for (const Path& source : base.sources()) lay_over(document, read_yaml(source));

  std::error_code ignored;
  const Path target = folder / pipeline_file_name;
  if (std::ranges::any_of(base.sources(), [&](const Path& source) { return equivalent(source, target, ignored); })) {
    const Node model = value_at(document, {"stages", stage_name, "with", "model"});
    if (model.text == model_file_name.string() && equivalent(Path(model.where.file), target, ignored) &&
        options.settings.empty() && !options.map) {
      return "";
    }
    throw PipelineError({"--out"}, "this would replace " + target.string() + ", which it extends; give another folder");
  }

  Node stages;
  entry_in(stages, stage_name) = parse_yaml("{use: trained.classifier, in: {cells: cells, last: " + stage_name +
                                                ".memory}, with: {model: " + model_name.string() + "}}",
                                            "");
  entry_in(stages, "view") = view_stage(document, name);
  add_grid_stages(stages, document, base.description(), model_name, usual);
  for (const Node::Entry& stage : with_paths_from(folder, parameters_set(document, options)).entries)
    lay_over(entry_in(entry_in(stages, stage.key), "with"), stage.value);

  const Path& file = base.sources().back();
  const bool shipped = !equivalent(file, name, ignored) && !equivalent(file, Path(name) += ".yaml", ignored);
  std::string text =
      "# Written by `mapsight train`. To add to it, extend it in a file of your own.\nformat: 1\nextends: " +
      to_yaml(Node::of_text(shipped ? name.generic_string() : path_from(folder, file))) + "\nstages:\n";
  for (const Node::Entry& stage : stages.entries)
    text += "  " + to_yaml(Node::of_text(stage.key)) + ": " + to_yaml(stage.value) + '\n';
  if (value_at(document, {"outputs", "view"}).is_null()) text += "outputs: {view: view}\n";
  return text;
}

}  // namespace mapsight::trained
