#include "examples.hpp"

#include <mapsight/files.hpp>
#include <mapsight/progress.hpp>
#include <mapsight/typed_grid.hpp>
#include <set>

#include "model_file.hpp"

namespace mapsight::trained {
namespace {

namespace fs = std::filesystem;

/// How the text form of a view shows a cell that is out of sight.
constexpr std::string_view outside_view = "..";

std::set<fs::path> pictures_in(const fs::path& folder) {
  const std::set<std::string> extensions{".png", ".jpg", ".jpeg", ".webp", ".bmp", ".tif", ".tiff", ".ppm", ".pgm"};
  std::set<fs::path> pictures;
  std::error_code fault;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, fault)) {
    std::string extension = entry.path().extension().string();
    for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    if (extensions.contains(extension) && !entry.path().filename().string().starts_with('.'))
      pictures.insert(entry.path());
  }
  if (fault) throw PipelineError({folder.string()}, "cannot be listed: " + fault.message());
  if (pictures.empty()) throw PipelineError({folder.string()}, "this folder holds no pictures");
  return pictures;
}

GridText read_labels(const fs::path& file) {
  GridText grid = parse_grid_text(read_file(file, limits::yaml_bytes), file.string());
  for (const std::vector<std::string>& row : grid.rows) {
    if (const auto odd = std::ranges::find_if_not(row, is_whole_code); odd != row.end())
      throw PipelineError({file.string()},
                          quote(*odd) + R"( cannot be learnt; use two ASCII characters other than "_")");
  }
  return grid;
}

/// Every text file is read before any picture, so that all their faults are reported at once.
std::map<fs::path, GridText> labelled_pictures(const fs::path& folder, std::size_t& unlabelled) {
  std::map<fs::path, GridText> labelled;
  std::set<fs::path> text_files;
  std::vector<Diagnostic> faults;
  for (const fs::path& picture : pictures_in(folder)) {
    const fs::path text_file = fs::path(picture).replace_extension(".txt");
    if (!fs::exists(text_file)) {
      ++unlabelled;
    } else if (!text_files.insert(text_file).second) {
      const Location where{picture.string()};
      faults.push_back({where, "shares " + text_file.string() + " with another picture; rename one"});
    } else {
      try {
        labelled[picture] = read_labels(text_file);
      } catch (const PipelineError& error) {
        faults.insert(faults.end(), error.faults().begin(), error.faults().end());
      }
    }
  }
  if (!faults.empty()) throw PipelineError(std::move(faults));
  return labelled;
}

/// Throws Error, with the reason, for a picture that gives none.
std::vector<Example> examples_in(const Pipeline& pipeline, const fs::path& picture, const GridText& grid, int index) {
  if (grid.rows.empty()) throw Error("its text file holds no grid");
  const PipelineInput& input = pipeline.inputs().front();
  const Result result = pipeline.run({.inputs = {{input.name, read_input(input, picture)}}, .outputs = {"cells"}});
  if (result.status != Status::ok) throw Error(result.reason);
  const auto& cells = result.get<Cells>("cells");
  if (cells.rows != std::ssize(grid.rows) || cells.columns != std::ssize(grid.rows.front())) {
    throw Error("its text file has " + std::to_string(grid.rows.front().size()) + 'x' +
                std::to_string(grid.rows.size()) + " cells, and the pipeline finds " + std::to_string(cells.columns) +
                'x' + std::to_string(cells.rows));
  }
  std::vector<Example> examples;
  for (const Cell& cell : cells.all) {
    const std::string& code = grid.rows[cell.row][cell.col];
    if (code != any_code && code != outside_view)
      examples.push_back({spot_of(cells, cell), code, index, {cell.col, cell.row}});
  }
  if (examples.empty()) throw Error("none of its cells has a code");
  return examples;
}

}  // namespace

Dataset read_dataset(const Pipeline& pipeline, const fs::path& folder) {
  Dataset dataset;
  const std::map<fs::path, GridText> labelled = labelled_pictures(folder, dataset.unlabelled);
  Progress progress("cutting cells", labelled.size());
  for (const auto& [picture, grid] : labelled) {
    try {
      std::ranges::move(examples_in(pipeline, picture, grid, static_cast<int>(dataset.pictures.size())),
                        std::back_inserter(dataset.examples));
      dataset.pictures.push_back(picture);
    } catch (const PipelineError&) {
      throw;  // a fault of the pipeline, and not of this picture
    } catch (const Error& reason) {
      const Location where{picture.string()};
      dataset.skipped.push_back({where, reason.what()});
    }
    progress.advance();
  }
  return dataset;
}

std::vector<std::string> labels_of(std::span<const Example> examples) {
  std::set<std::string> labels;
  for (const Example& example : examples) labels.insert(example.label);
  return {labels.begin(), labels.end()};
}

}  // namespace mapsight::trained
