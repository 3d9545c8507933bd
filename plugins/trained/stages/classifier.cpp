#include <mapsight/detector.hpp>
#include <mapsight/files.hpp>
#include <mapsight/plugin.hpp>

#include "model_file.hpp"

namespace mapsight::trained {

class ClassifierStage : public Stage {
 public:
  static constexpr About about{"classifier", "Reads each cell with a model that `mapsight train` fitted."};

  void prepare(Setup& setup) override {
    try {
      model_ = parse_model(read_file(*file_, limits::yaml_bytes), file_->string());
    } catch (const PipelineError&) {
      throw;  // it has its place in the model file
    } catch (const Error& fault) {
      setup.error(file_.where(), fault.what());
    }
  }

  void run(Frame& frame) const override {
    const Cells& cells = frame[cells_];
    Evidence evidence;
    for (const Cell* cell : cells_to_read(cells, frame[where_])) {
      for (const auto& [code, probability] : read_cell(model_, spot_of(cells, *cell))) {
        if (probability >= *threshold_)
          evidence.sightings.push_back({cell->col, cell->row, code, probability, *propose_ ? code : ""});
      }
    }
    frame.set(evidence_, std::move(evidence));
  }

 private:
  Input<Cells> cells_{this, "cells", "The cells to read, cut as they were for training."};
  OptionalInput<Evidence> where_{this, "where",
                                 "A cheaper detector: only the cells where it saw something are looked at."};
  Output<Evidence> evidence_{this, "evidence", "Each code that a cell may have, as a cue, with its probability."};
  Parameter<std::filesystem::path> file_{this, "model", {.help = "The model file."}};
  ScoreThreshold threshold_{this, 0.1};
  Parameter<bool> propose_{
      this, "propose", true, {.help = "A code needs no rule from a score of one half. False leaves it to the rules."}};
  Model model_;
};

MAPSIGHT_STAGE(ClassifierStage)

}  // namespace mapsight::trained
