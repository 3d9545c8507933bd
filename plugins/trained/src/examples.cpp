#include "examples.hpp"

#include <mapsight/limits.hpp>
#include <mapsight/progress.hpp>
#include <set>

#include "crop.hpp"
#include "label_folder.hpp"
#include "place_labels.hpp"

namespace mapsight::trained {
namespace {

/// Throws Error if the picture cannot be read, or its labels do not fit it.
std::vector<Example> examples_in(const Pipeline& pipeline, const LabelledPicture& one, bool open_maps,
                                 Dataset& dataset) {
  const auto index = static_cast<int>(dataset.pictures.size());
  const PipelineInput& input = pipeline.inputs().front();
  const Result result = pipeline.run({.inputs = {{input.name, read_input(input, one.picture)}}, .outputs = {"cells"}});
  if (result.status != Status::ok) {
    throw Error({one.picture.string()}, result.reason + "; to train without this picture, move it out of the folder");
  }
  const auto& cells = result.get<Cells>("cells");
  cv::Point first;
  if (const auto fault = misfit(one.labels, one.text_file, cells.columns, cells.rows)) {
    const std::optional<cv::Point> place = open_maps ? place_labels(one.labels, cells) : std::nullopt;
    if (!place) throw Error(fault->where, fault->message);
    first = *place;
    dataset.placed.push_back(
        {Location{one.text_file.string()}, "labels a part of the map, from " + cell_name({first.x, first.y})});
  }
  dataset.lattices.push_back(cells.lattice);
  const cv::Rect labelled(first, size_of(one.labels));
  std::vector<Example> examples;
  for (const Cell& cell : cells.all) {
    if (!labelled.contains(cv::Point(cell.col, cell.row))) continue;
    const std::string& code = one.labels.rows[cell.row - first.y][cell.col - first.x];
    if (is_label(code)) examples.push_back({spot_of(cells, cell), code, index, {cell.col, cell.row}});
  }
  if (examples.empty()) throw Error({one.text_file.string()}, "none of the cells that it labels is in sight");
  return examples;
}

}  // namespace

Dataset read_dataset(const Pipeline& pipeline, const std::filesystem::path& folder, const Window& window,
                     bool open_maps) {
  constexpr std::size_t crop_bytes = 192 * limits::mebibyte;  // shared equally among the pictures
  const auto [labelled, unlabelled, skipped] = read_label_folder(folder);
  Dataset dataset{.unlabelled = unlabelled, .skipped = skipped};
  std::vector<Diagnostic> faults;
  Progress progress("cutting cells", labelled.size());
  for (const LabelledPicture& one : labelled) {
    try {
      std::vector<Example> examples = examples_in(pipeline, one, open_maps, dataset);
      crop_examples(examples, window, crop_bytes / labelled.size());
      std::ranges::move(examples, std::back_inserter(dataset.examples));
      dataset.pictures.push_back(one.picture);
    } catch (const PipelineError&) {
      throw;  // a fault of the pipeline, and not of this picture
    } catch (const Error& fault) {
      faults.push_back({Location{}, fault.what()});
    }
    progress.advance();
  }
  if (!faults.empty()) throw PipelineError(std::move(faults));
  return dataset;
}

std::vector<std::string> labels_of(std::span<const Example> examples) {
  std::set<std::string> labels;
  for (const Example& example : examples) labels.insert(example.label);
  return {labels.begin(), labels.end()};
}

}  // namespace mapsight::trained
