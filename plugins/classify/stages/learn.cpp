#include <iostream>
#include <mapsight/grid_text.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/pipeline.hpp>
#include <mapsight/plugin.hpp>

#include "patches.hpp"
#include "template_folder.hpp"
#include "templates.hpp"

namespace mapsight::classify {

class Learn : public Command {
 public:
  static constexpr About about{"learn",
                               "Cuts a template for classify.templates from a cell of a screenshot.\n\n"
                               "Example:\n"
                               "  mapsight learn azurlane/auto shot.png D3 --name dace --folder templates"};

  [[nodiscard]] int run(const Invocation& invocation) const override {
    const std::optional<CellIndex> index = parse_cell_name(*cell_);
    if (!index) throw PipelineError(cell_.where(), quote(*cell_) + " is no cell; give a column and a row, such as C4");
    if (box_->x[0] >= box_->x[1] || box_->y[0] >= box_->y[1])
      throw PipelineError(box_.where(), "the box is empty; write {x: [left, right], y: [top, bottom]}");
    const std::filesystem::path file = next_template_path(*folder_, *name_);

    const Result result = find_cells(invocation);
    const auto& cells = result.get<Cells>("cells");
    const Cell* cell = cells.find(index->col, index->row);
    const std::string subject = screenshot_->string() + ": cell " + cell_name(*index);
    if (cell == nullptr)
      throw Error(subject + " is not in the view, which runs from A1 to " +
                  cell_name({cells.columns - 1, cells.rows - 1}));
    if (unseen_share(cells.image.pixels, {}, cell->locate(*box_)) > 0)
      throw Error(subject + " is too near the picture's edge for the box");
    const cv::Mat pixels = cut_template(cells, *cell, *box_);
    if (is_featureless(reduce_template(pixels, 1)))
      throw Error(subject + " shows nothing to learn; name cells as `mapsight run` prints them");

    std::filesystem::create_directories(file.parent_path());
    write_picture(file, {.pixels = pixels});
    write_cut_box(file, *box_);
    invocation.out << file.string() << '\n';
    if (const auto wider = wider_search(usual_search, *box_))
      std::cerr << "warning: this box lies outside the usual search; give classify.templates \"search: " << *wider
                << "\"\n";
    return 0;
  }

 private:
  [[nodiscard]] Result find_cells(const Invocation& invocation) const {
    const Pipeline pipeline = Pipeline::load(*pipeline_, {.map = *map_, .plugin_path = invocation.plugin_path});
    if (pipeline.inputs().empty()) throw PipelineError(pipeline_.where(), pipeline_->string() + " takes no screenshot");
    const PipelineInput& input = pipeline.inputs().front();
    Result result = pipeline.run({.inputs = {{input.name, read_input(input, *screenshot_)}}, .outputs = {"cells"}});
    if (result.status != Status::ok) throw Error(screenshot_->string() + ": " + result.reason);
    return result;
  }

  Parameter<std::filesystem::path> pipeline_{
      this,
      "pipeline",
      {.help = "Finds the grid, in a stage named `cells`; such as azurlane/auto.", .positional = true}};
  Parameter<std::filesystem::path> screenshot_{
      this, "screenshot", {.help = "The picture to cut from.", .positional = true}};
  Parameter<std::string> cell_{
      this, "cell", {.help = "The cell, as `mapsight run` letters the view: C4.", .positional = true}};
  Parameter<std::string> name_{
      this, "name", {.help = "What it shows. Learning a name again adds another picture of it.", .unit = "NAME"}};
  Parameter<std::filesystem::path> folder_{
      this, "folder", "templates", {.help = "The template folder, which is made if missing.", .unit = "DIR"}};
  Parameter<Box> box_{this,
                      "box",
                      {.x = {-0.5, 0.5}, .y = {-1, 0}},
                      {.help = "The part of the cell to cut, in half tile widths.", .unit = "BOX"}};
  Parameter<std::optional<std::string>> map_{
      this, "map", std::nullopt, {.help = "The entry of the pipeline's `maps` to apply.", .unit = "NAME"}};
};

MAPSIGHT_COMMAND(Learn)

}  // namespace mapsight::classify
