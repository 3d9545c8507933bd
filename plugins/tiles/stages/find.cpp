#include <mapsight/plugin.hpp>

#include "find/choose_tiling.hpp"
#include "find/fit_tilings.hpp"
#include "input_pixels.hpp"

namespace mapsight::tiles {

struct RepeatsStage : Stage {
  static constexpr About about{"repeats", "Finds the shifts under which a picture matches itself."};

  Input<Image> image{this, "image", "The input picture."};
  Input<Hints> hints{this, "hints", "With known steps, nothing is searched for."};
  Output<Repeats> repeats{this, "repeats", "How well each shift matches."};

  void run(Frame& frame) const override {
    const Hints& known = frame[hints];
    frame.set(repeats,
              known.steps || known.followed ? Repeats{} : find_repeats(input_pixels(frame[image])(known.searched)));
  }
};

struct FitStage : Stage {
  static constexpr About about{
      "fit", "Fits lattices to a picture's repeats, and places each so that few distinct tiles explain it."};

  Input<Image> image{this, "image", "The input picture."};
  Input<Repeats> repeats{this, "repeats", "Its repeats."};
  Input<Hints> hints{this, "hints", "What is known."};
  Output<Tilings> tilings{this, "tilings", "The likeliest steps and origins."};

  void run(Frame& frame) const override {
    frame.set(tilings, fit_tilings(input_pixels(frame[image]), frame[repeats], frame[hints]));
  }
};

struct ChooseStage : Stage {
  static constexpr About about{"choose",
                               "Takes the likeliest tiling unless it is in doubt, and leaves out a board's margin."};

  Input<Image> image{this, "image", "The input picture."};
  Input<Tilings> tilings{this, "tilings", "Its tilings."};
  Input<Hints> hints{this, "hints", "What is known."};
  Output<Lattice> lattice{this, "lattice", "The map's tiles."};

  void run(Frame& frame) const override {
    frame.set(lattice, choose_tiling(input_pixels(frame[image]), frame[tilings], frame[hints]));
    if (std::optional<std::string> doubt = doubt_of(frame[tilings])) frame.warn(std::move(*doubt));
  }
};

MAPSIGHT_STAGE(RepeatsStage)
MAPSIGHT_STAGE(FitStage)
MAPSIGHT_STAGE(ChooseStage)

}  // namespace mapsight::tiles
