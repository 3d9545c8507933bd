#pragma once

#include <mapsight/detector.hpp>
#include <mapsight/plugin.hpp>

namespace mapsight::classify {

inline const std::string sprite_unit = "half tile widths";

/// What the detectors share: each looks at cells one by one, and reports the sightings that score well enough.
class Detector : public Stage {
 public:
  void prepare(Setup& setup) override;
  void run(Frame& frame) const final;

 protected:
  explicit Detector(double default_threshold);

  /// Gives the score and area, and may give a cue and code. The picture is 8-bit BGR; it and the cells are the coarse
  /// ones.
  [[nodiscard]] virtual Sighting look(const cv::Mat3b& picture, const Cells& cells, const Cell& cell) const = 0;

 private:
  Input<Cells> cells_{this, "cells", "The cells to look at."};
  OptionalInput<Evidence> where_{this, "where",
                                 "A cheaper detector: only the cells where it saw something are looked at."};
  OptionalInput<Evidence> unless_{this, "unless", "A detector whose cells are passed over."};
  Output<Evidence> evidence_{this, "evidence", "The cells where the cue was seen, with a score for each."};
  Parameter<std::string> code_{
      this,
      "code",
      "",
      {.help = "A code that the cue proposes by itself, from a score of one half. With one character left open, as in "
               "\"_M\", it only refines a code that a rule gives."}};
  ScoreThreshold threshold_;
  Parameter<bool> enabled_{this, "enabled", true, {.help = "False leaves the stage in the pipeline, seeing nothing."}};
};

/// The picture of the cells. Throws Error if it is grey.
cv::Mat3b colour_picture(const Cells& cells);

/// Reports a text that cannot be a code.
void check_code(Setup& setup, const Location& where, const std::string& code);
/// Warns of a name that no stage gives to a region of the HUD, and so would never be found.
void check_region(Setup& setup, const Parameter<std::string>& region);
/// Reports a box whose ends are the wrong way round.
void check_box(Setup& setup, const ParameterBase& parameter, const Box& box);

}  // namespace mapsight::classify
