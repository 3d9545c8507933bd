#include <mapsight/detector.hpp>
#include <mapsight/plugin.hpp>

#include "load_model.hpp"
#include "read_board.hpp"

namespace mapsight::trained {

class ClassifierStage : public Stage {
 public:
  static constexpr About about{"classifier", "Reads each cell with a model that `mapsight train` fitted."};

  void prepare(Setup& setup) override {
    model_ = load_model(setup, file_);
    setup.offer_cues(possible_codes(model_));
  }

  void run(Frame& frame) const override {
    const Cells& coarse = frame[cells_].coarse();
    const auto has_detail = [&](const Cell& cell) { return cell.half_width >= least_half_width(model_); };
    const Cells& cells = std::ranges::all_of(coarse.all, has_detail) ? coarse : frame[cells_];
    const std::vector<const Cell*> chosen = cells_to_read(cells, frame[where_]);
    std::vector<Spot> spots;
    spots.reserve(chosen.size());
    for (const Cell* cell : chosen) spots.push_back(spot_of(cells, *cell));
    ReadingMemory memory;
    ReadingMemory* kept = frame.in_sequence(last_) ? &memory : nullptr;
    const std::vector<Guesses> readings =
        *propose_ ? read_board(model_, spots, cells.all.size(), kept, frame[last_]) : read_each(spots);
    if (kept != nullptr) frame.set(memory_, std::move(memory));
    Evidence evidence;
    for (std::size_t i = 0; i < chosen.size(); ++i) {
      for (const auto& [code, probability] : readings[i]) {
        if (probability >= *threshold_)
          evidence.sightings.push_back({chosen[i]->col, chosen[i]->row, code, probability, *propose_ ? code : ""});
      }
    }
    frame.set(evidence_, std::move(evidence));
  }

 private:
  [[nodiscard]] std::vector<Guesses> read_each(std::span<const Spot> spots) const {
    std::vector<Guesses> readings;
    readings.reserve(spots.size());
    for (const Spot& spot : spots) readings.push_back(read_cell(model_, spot));
    return readings;
  }

  Input<Cells> cells_{this, "cells", "The cells to read, cut as they were for training."};
  OptionalInput<Evidence> where_{this, "where",
                                 "A cheaper detector: only the cells where it saw something are looked at."};
  Previous<ReadingMemory> last_{this, "last", "This stage's own `memory`."};
  Output<Evidence> evidence_{this, "evidence", "Each code that a cell may have, as a cue, with its probability."};
  OptionalOutput<ReadingMemory> memory_{this, "memory", "In a sequence, what spares the next frame work."};
  Parameter<std::filesystem::path> file_{this, "model", {.help = "The model file."}};
  ScoreThreshold threshold_{this, 0.1};
  Parameter<bool> propose_{this,
                           "propose",
                           true,
                           {.help = "A code needs no rule from a score of one half, a cell with none is \"??\", and an "
                                    "unfamiliar picture has no result. False leaves all to the rules."}};
  Model model_;
};

MAPSIGHT_STAGE(ClassifierStage)

}  // namespace mapsight::trained
