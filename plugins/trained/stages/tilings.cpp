#include "load_model.hpp"
#include "settle_tilings.hpp"

namespace mapsight::trained {

class TilingsStage : public Stage {
 public:
  static constexpr About about{"tilings",
                               "Settles the scale and the origin of a game's tiles by how well a model knows them."};

  void prepare(Setup& setup) override { model_ = load_model(setup, file_); }

  void run(Frame& frame) const override {
    if (frame[image_].pixels.type() != CV_8UC3) throw Error("it needs a colour picture, not a grey one");
    frame.set(settled_, settle_tilings(model_.whole, frame[image_].pixels, frame[tilings_]));
  }

 private:
  Input<Image> image_{this, "image", "The input picture."};
  Input<tiles::Tilings> tilings_{this, "tilings", "The tilings that it may have."};
  Output<tiles::Tilings> settled_{this, "settled", "The one that the model knows, or else all as they came."};
  Parameter<std::filesystem::path> file_{this, "model", {.help = "The model file."}};
  Model model_;
};

MAPSIGHT_STAGE(TilingsStage)

}  // namespace mapsight::trained
