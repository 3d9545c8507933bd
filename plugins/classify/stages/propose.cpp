#include "detector.hpp"

namespace mapsight::classify {

class Propose : public Stage {
 public:
  static constexpr About about{"propose", "Lets some of another detector's cues propose codes, and drops the rest."};

  void prepare(Setup& setup) override {
    for (const auto& [cue, code] : *codes_) check_code(setup, codes_.where(), code);
  }

  void run(Frame& frame) const override {
    Evidence evidence;
    for (const Sighting& sighting : frame[from_].sightings) {
      for (const auto& [cue, code] : *codes_) {
        if (sighting.cue == cue && sighting.score >= *threshold_) evidence.sightings.emplace_back(sighting).code = code;
      }
    }
    frame.set(evidence_, std::move(evidence));
  }

 private:
  Input<Evidence> from_{this, "from", "A detector that gives several cues, such as a trained model."};
  Output<Evidence> evidence_{this, "evidence", "Its sightings of the listed cues, each with its code."};
  Parameter<Named<std::string>> codes_{
      this, "codes", {.help = "The code that each cue proposes. It may leave one character open, as in \"_M\"."}};
  ScoreThreshold threshold_{this, 0.5};
};

MAPSIGHT_STAGE(Propose)

}  // namespace mapsight::classify
