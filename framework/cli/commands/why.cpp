#include <mapsight/description.hpp>

#include "batch/feed.hpp"
#include "pipeline_command.hpp"
#include "why/answer.hpp"

namespace mapsight::cli {

struct WhyCommand : PipelineCommand {
  static constexpr About about{"why",
                               "Says why a cell was read as it was, and which setting would change that.\n\n"
                               "Examples:\n"
                               "  mapsight why pipeline.yaml shot.png G3\n"
                               "  mapsight why pipeline.yaml shot.png G3 --code ++"};

  Parameter<Path> picture{this, "picture", {.help = "The picture to read; - is standard input.", .positional = true}};
  Parameter<std::string> cell{
      this, "cell", {.help = "The cell, as `mapsight run` letters the view: G3.", .positional = true}};
  Parameter<std::optional<std::string>> code{
      this, "code", {}, {.help = "Say why the cell was not read as this.", .unit = "CODE"}};

  [[nodiscard]] int run(const Invocation& invocation) const override {
    const std::optional<CellIndex> index = parse_cell_name(*cell);
    if (!index) throw PipelineError(cell.where(), quote(*cell) + " is no cell; give a column and a row, such as C4");
    const auto is_letter = [](char letter) { return letter > ' ' && letter <= '~'; };
    if (*code && ((*code)->size() != 2 || !std::ranges::all_of(**code, is_letter)))
      throw PipelineError(code.where(), quote(**code) + " is no code; a code has two ASCII characters");
    const Pipeline pipeline = load(invocation);
    if (pipeline.inputs().empty()) throw PipelineError({file->string()}, "takes no input");
    const std::string output = view_output(pipeline);
    const PipelineInput& input = pipeline.inputs().front();
    const Result result =
        pipeline.run({.inputs = {{input.name, fetch_input(input, *picture)}}, .outputs = {output}, .keep_all = true});
    for (const std::string& warning : result.warnings) log_warning(warning);
    if (result.status == Status::no_result)
      throw Error({picture->string()}, "the stage " + quote(result.stopped_at) + " gave no result: " + result.reason);
    if (result.status == Status::error) throw Error({picture->string()}, result.reason);

    const View& view = result.get<View>(output);
    const ViewCell* found = view.find(index->col, index->row);
    if (found == nullptr) {
      throw Error({picture->string()}, "cell " + cell_name(*index) + " is not in sight; the view runs from A1 to " +
                                           cell_name({view.columns - 1, view.rows - 1}));
    }
    print(answer_text(Answers(result, pipeline.description()).about(*found, code->value_or("")), code->has_value()));
    return exit_ok;
  }

 private:
  /// The first output that is a view, or else that of the last stage which gives one.
  [[nodiscard]] std::string view_output(const Pipeline& pipeline) const {
    for (const std::string& name : pipeline.outputs()) {
      const Type* type = pipeline.output_type(name);
      if (type != nullptr && type->name == View::type_name) return name;
    }
    const PipelineDescription description = pipeline.description();
    std::string last;
    for (const std::size_t index : description.order) {
      const std::unique_ptr<Stage> stage = description.stages[index].kind.create();
      for (const Port* port : stage->output_ports()) {
        if (port->type_name == View::type_name) last = description.stages[index].name + '.' + port->name;
      }
    }
    if (last.empty()) throw PipelineError({file->string()}, "reads no cells: none of its stages gives a view");
    return last;
  }
};

MAPSIGHT_COMMAND(WhyCommand)

}  // namespace mapsight::cli
