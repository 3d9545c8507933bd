#include <mapsight/plugin.hpp>
#include <mapsight/refusal.hpp>

#include "anchored_region.hpp"
#include "capture/capture.hpp"
#include "capture/reduce.hpp"
#include "capture/tone.hpp"

namespace mapsight::preprocess {

class UprightStage : public Stage {
 public:
  static constexpr About about{
      "upright", "Finds a game's screen by its HUD, turns it upright, and gives it back its own colours."};

  void run(Frame& frame) const override {
    const Image& input = frame[input_];
    if (input.pixels.type() != CV_8UC3) throw Error("a capture must be a colour picture, not a grey one");
    if (!input.placement.is_identity())
      throw Error("a capture is the input itself, not a cropped or scaled copy; set `area` to say where the game is");
    const Image* guess = frame[guess_];
    Capture capture =
        locate_screen(input.pixels, guess != nullptr ? area_in(input, *guess) : cv::Rect({}, input.pixels.size()),
                      options(input.pixels));
    if (*colours_) capture.image.pixels = undo_tone(capture.image.pixels, tone_of(capture, frame));
    reduce(capture, cvRound(reference().height));
    frame.set(screen_, screen_of(capture));
    frame.set(image_, capture.image);
    frame.set(capture_, std::move(capture));
  }

 private:
  [[nodiscard]] cv::Size2d reference() const { return cv::Size((*reference_)[0], (*reference_)[1]); }

  [[nodiscard]] CaptureOptions options(const cv::Mat3b& input) const {
    const auto [left, right, top, bottom] = *painted_;
    CaptureOptions options{.layout = {reference(), {(*divider_)[0], (*divider_)[1]}},
                           .margins = {.painted = {left, right, top, bottom}},
                           .orientation = *orientation_};
    if (const auto& area = *area_) options.area = cv::Rect((*area)[0], (*area)[1], (*area)[2], (*area)[3]);
    // A board's near border may lie where a flipped title bar's edge would. The icons have no such double.
    options.is_upright = [this, input](cv::Rect screen) {
      const Tone levels = measure_levels(input(screen));
      return has_range(levels) && tone_by_icons({.image = {input}, .screen = screen}, levels).has_value();
    };
    return options;
  }

  [[nodiscard]] static bool has_range(const Tone& levels) {
    constexpr double least_range = 40;  // levels; with less, a primary holds nothing to bring back
    return std::ranges::min((levels.white - levels.black).val) >= least_range;
  }

  [[nodiscard]] std::optional<Tone> tone_by_icons(const Capture& capture, const Tone& levels) const {
    std::vector<Icon> icons;
    for (const auto& [name, icon] : *icons_) {
      const auto [red, green, blue] = icon.colour;
      icons.push_back({place_box(icon, reference(), capture.screen, capture.stretch), {blue, green, red}});
    }
    const double slack = *icon_slack_ * capture.screen.height / reference().height;
    return fit_icons(capture.image.pixels, icons, slack, levels);
  }

  [[nodiscard]] Tone tone_of(const Capture& capture, Frame& frame) const {
    Tone tone = measure_levels(capture.image.pixels(capture.screen));
    if (const double brightness = std::ranges::max(tone.white.val) / 255; brightness < *dark_) {
      throw Refusal(causes::dark, "the picture has only " + std::to_string(cvRound(100 * brightness)) +
                                      "% of its brightness, as during a fade");
    }
    if (!has_range(tone)) return {};
    tone = tone_by_icons(capture, tone).value_or(tone);
    if (tone.swapped) {
      frame.warn("the picture's red and blue are swapped, and were put right; give the right pixel format or order");
    }
    return tone;
  }

  Input<Image> input_{this, "image", "The input picture."};
  OptionalInput<Image> guess_{this, "screen", "The part of it within flat margins."};
  Output<Capture> capture_{this, "capture", "The picture put right, with the way back to the input's pixels."};
  Output<Image> image_{this, "image", "That picture alone."};
  Output<Image> screen_{this, "screen",
                        "The part of it that shows the game, reduced if it is twice as high as the reference screen."};

  Parameter<std::optional<Orientation>> orientation_{
      this,
      "orientation",
      std::nullopt,
      {.help = "What has been done to the input. Without it the HUD tells.",
       .choices = std::vector<std::string>(orientation_names.begin(), orientation_names.end())}};
  Parameter<std::optional<std::array<int, 4>>> area_{
      this,
      "area",
      std::nullopt,
      {.help = "The x, y, width and height of the game's screen in the input. Without it the HUD tells.",
       .unit = "px",
       .min = 0,
       .max = 100000}};
  Parameter<std::array<int, 2>> reference_{
      this,
      "reference",
      {1280, 720},
      {.help = "The screen that the HUD was measured on.", .unit = "px", .min = 1, .max = 10000}};
  Parameter<std::array<double, 2>> divider_{
      this,
      "divider",
      {.help = "The x and y at which the edges of the side bar and the title bar meet on that screen.",
       .unit = "px",
       .min = 1,
       .max = 10000}};
  Parameter<std::array<double, 4>> painted_{
      this,
      "painted",
      {0, 0, 0, 0},
      {.help = "As for preprocess.screen.", .unit = "screen heights", .min = 0, .max = 1}};
  Parameter<bool> colours_{this, "colours", true, {.help = "Correct the colours, and refuse a dark picture."}};
  Parameter<Named<ColourPatch>> icons_{
      this,
      "icons",
      {},
      {.help = "Colourful icons of the HUD, by which gamma, swapped primaries and an upright screen are known."}};
  Parameter<double> icon_slack_{
      this,
      "icon_slack",
      24,
      {.help = "How far the icons may lie to either side, together.", .unit = "px", .min = 0, .max = 200}};
  Parameter<double> dark_{
      this,
      "dark",
      0.4,
      {.help = "A picture whose white is darker than this has no result.", .unit = "share", .min = 0, .max = 1}};
};

MAPSIGHT_STAGE(UprightStage)

class UnstretchStage : public Stage {
 public:
  static constexpr About about{"unstretch", "Scales a stretched capture's width until its tiles have their own shape."};

  void run(Frame& frame) const override {
    frame.set(unstretched_, unstretch(frame[capture_], frame[lattice_], *aspect_, *usual_screen_));
  }

 private:
  Input<Capture> capture_{this, "capture", "The upright picture."};
  Input<Lattice> lattice_{this, "lattice", "The tiling of the input."};
  Output<Capture> unstretched_{this, "capture", "The picture in the game's own shape."};
  Parameter<double> aspect_{
      this,
      "aspect",
      {.help = "A tile's height at the screen's middle.", .unit = "tile widths", .min = 0.1, .max = 10}};
  Parameter<double> usual_screen_{this,
                                  "usual_screen",
                                  1.778,
                                  {.help = "With no HUD, only a picture that comes out this wide is scaled.",
                                   .unit = "heights",
                                   .min = 0.1,
                                   .max = 10}};
};

MAPSIGHT_STAGE(UnstretchStage)

}  // namespace mapsight::preprocess
