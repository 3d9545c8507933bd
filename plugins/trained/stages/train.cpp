#include <mapsight/plugin.hpp>
#include <ostream>

#include "model_file.hpp"
#include "pipeline_file.hpp"
#include "reader_folder.hpp"
#include "summary.hpp"

namespace mapsight::trained {

class TrainCommand : public Command {
 public:
  static constexpr About about{
      "train",
      "Learns to read cells from pictures with typed grids, and writes a pipeline that reads them.\n\n"
      "shot.txt holds the codes of shot.png, as for eval. Cells typed as ** or ?? are left out.\n\n"
      "Example:\n"
      "  mapsight train boards/any screenshots/ --out reader\n"
      "  mapsight run reader/pipeline.yaml new.png"};

  [[nodiscard]] int run(const Invocation& invocation) const override {
    const FitOptions fit_options = checked_options();
    const LoadOptions options{*map_, *settings_, invocation.plugin_path};
    const Pipeline base = Pipeline::load(*pipeline_, options);
    for (const Diagnostic& warning : base.warnings()) invocation.out << "warning: " << to_string(warning) << '\n';
    if (base.inputs().empty() || base.inputs().front().type != Image::type_name)
      throw PipelineError({pipeline_->string()}, "its first input must be a picture, as that of boards/any is");
    Lattice usual;
    const auto pipeline_for = [&](const std::filesystem::path& model_name) {
      return pipeline_text(base, *pipeline_, options, *out_, model_name, usual);
    };
    pipeline_for(model_file_name);  // throws now, and not after training, if there can be none

    const Dataset dataset = read_dataset(base, *folder_, fit_options.window, finds_tiles(base));
    for (const auto& [where, place] : dataset.placed) invocation.out << where.file << ' ' << place << '\n';
    for (const auto& [where, reason] : dataset.skipped)
      invocation.out << "skipped " << where.file << ": " << reason << '\n';
    if (dataset.unlabelled > 0)
      invocation.out << "skipped " << counted(dataset.unlabelled, "picture") << " with no text file\n";
    const std::size_t codes = check_codes(dataset);
    usual = median_lattice(dataset.lattices);
    std::error_code fault;
    if (std::filesystem::create_directories(*out_, fault); fault)
      throw Error("cannot make the folder " + out_->string() + ": " + fault.message());
    invocation.out << counted(dataset.pictures.size(), "picture") << ", " << counted(dataset.examples.size(), "cell")
                   << ", " << counted(codes, "code") << '\n'
                   << std::flush;

    const Training training = train(dataset.examples, fit_options);
    invocation.out << summary_text(dataset, training) << '\n';
    write_reader(*out_, model_text(training.model), pipeline_for, {.plugin_path = invocation.plugin_path},
                 invocation.out);
    return 0;
  }

 private:
  /// By the size of its tiles.
  static Lattice median_lattice(std::vector<Lattice> lattices) {
    const auto middle = lattices.begin() + std::ssize(lattices) / 2;
    std::ranges::nth_element(lattices, middle, {},
                             [](const Lattice& one) { return std::abs(cv::determinant(one.homography)); });
    return *middle;
  }

  [[nodiscard]] FitOptions checked_options() const {
    constexpr double least_span = 0.1;
    if (std::min(box_->x[1] - box_->x[0], box_->y[1] - box_->y[0]) < least_span)
      throw PipelineError({"--box"}, "write {x: [left, right], y: [top, bottom]}, at least 0.1 each way");
    if (*side_ % pool_size != 0)
      throw PipelineError({"--side"}, std::to_string(*side_) + " is no multiple of " + std::to_string(pool_size));
    return {.window = {*box_, *side_}, .mirror = *mirror_, .folds = *folds_, .seed = static_cast<unsigned>(*seed_)};
  }

  /// Returns their number.
  [[nodiscard]] std::size_t check_codes(const Dataset& dataset) const {
    const std::vector<std::string> codes = labels_of(dataset.examples);
    if (codes.empty())
      throw Error({folder_->string()}, "no picture here has labelled cells; `mapsight label` writes them");
    if (codes.size() == 1) {
      throw Error({folder_->string()}, "every labelled cell is " + quote(codes.front()) +
                                           "; a model needs two codes or more, such as a piece and an empty cell");
    }
    return codes.size();
  }

  Parameter<std::filesystem::path> pipeline_{
      this, "pipeline", {.help = "Finds the grid, in a stage named `cells`; such as boards/any.", .positional = true}};
  Parameter<std::filesystem::path> folder_{
      this, "folder", {.help = "Pictures, each with its grid in a .txt file of the same name.", .positional = true}};
  Parameter<std::filesystem::path> out_{
      this, "out", {.help = "The folder for pipeline.yaml and its model. It is made if missing.", .unit = "DIR"}};
  Parameter<std::vector<std::string>> settings_{
      this,
      "set",
      {},
      {.help = "Set stage.parameter, or a short name, to a YAML value. May be repeated.", .unit = "KEY=VALUE"}};
  Parameter<std::optional<std::string>> map_{
      this, "map", std::nullopt, {.help = "Apply this entry of the pipeline's maps.", .unit = "NAME"}};
  Parameter<Box> box_{
      this, "box", Window{}.box, {.help = "What to look at, in half tile widths from a cell's centre.", .unit = "BOX"}};
  Parameter<int> side_{
      this,
      "side",
      Window{}.side,
      {.help = "The box is scaled to this many pixels each way. Fewer are faster; more show finer marks.",
       .unit = "PIXELS",
       .min = least_side,
       .max = most_side}};
  Parameter<bool> mirror_{this, "mirror", false, {.help = "Things may also face the other way."}};
  Parameter<int> folds_{this,
                        "folds",
                        FitOptions{}.folds,
                        {.help = "The parts that cross-validation deals the pictures into.", .min = 2, .max = 100}};
  Parameter<int> seed_{this, "seed", 1, {.help = "The same seed gives the same model.", .min = 0}};
};

MAPSIGHT_COMMAND(TrainCommand)

}  // namespace mapsight::trained
