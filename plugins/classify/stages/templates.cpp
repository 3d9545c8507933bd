#include "templates.hpp"

#include <mapsight/pictures.hpp>
#include <opencv2/core.hpp>

#include "detector.hpp"
#include "template_folder.hpp"

namespace mapsight::classify {

class TemplateDetector : public Detector {
 public:
  static constexpr About about{"templates", "Matches a folder of your own pictures, such as `mapsight learn` cuts."};

  TemplateDetector() : Detector(0.75) {}

  void prepare(Setup& setup) override {
    Detector::prepare(setup);
    check_box(setup, search_, *search_);
    if (scales_->empty()) setup.error(scales_.where(), "\"scales\" is empty; [1] matches templates at their own size");
    try {
      const std::vector<TemplateFile> files = list_templates(*folder_);
      if (files.empty())
        setup.warn(folder_.where(), folder_->string() + " holds no picture; `mapsight learn` cuts one");
      check_names(setup, files);
      for (const TemplateFile& file : files) {
        if (!*only_ || std::ranges::count(**only_, file.name) > 0) load(setup, file);
      }
    } catch (const Error& error) {
      setup.error(folder_.where(), error.what());
    }
  }

 private:
  [[nodiscard]] Detail detail() const { return {*resolution_, *grey_}; }

  void check_names(Setup& setup, const std::vector<TemplateFile>& files) const {
    std::vector<std::string> names;
    for (const TemplateFile& file : files) {
      if (std::ranges::find(names, file.name) == names.end()) names.push_back(file.name);
    }
    const auto check_name = [&](const Location& where, const std::string& name) {
      if (std::ranges::find(names, name) == names.end())
        setup.error(where, "there is no template " + quote(name) + suggest(name, names));
    };
    for (const auto& [name, code] : *codes_) {
      check_code(setup, codes_.where(), code);
      check_name(codes_.where(), name);
    }
    for (const std::string& name : only_->value_or(std::vector<std::string>{})) check_name(only_.where(), name);
    setup.offer_cues(only_->value_or(names));
  }

  void load(Setup& setup, const TemplateFile& file) {
    const std::optional<Box> cut = read_cut_box(file.path);
    if (const auto wider = cut ? wider_search(*search_, *cut) : std::nullopt) {
      setup.warn(search_.where(), file.path.string() + " was cut from outside the box \"search\", so it will not be " +
                                      "found there; widen the box to " + *wider);
    }
    const cv::Mat picture = read_picture(file.path).pixels;
    const cv::Size window = window_size(*search_, detail());
    for (const double scale : *scales_) {
      const cv::Mat reduced = reduce_template(picture, scale, detail());
      if (reduced.cols > window.width || reduced.rows > window.height) {
        return setup.error(
            search_.where(),
            file.path.string() + " is larger than the box \"search\"; widen the box, or cut a smaller template");
      }
      if (is_featureless(reduced))
        return setup.error(folder_.where(), file.path.string() + " is nearly one colour, so it would match anything");
      templates_.push_back({file.name, reduced});
      if (*mirror_) cv::flip(reduced, templates_.emplace_back(Template{file.name}).pixels, 1);
    }
  }

  [[nodiscard]] Sighting look(const cv::Mat3b& /*picture*/, const Cells& cells, const Cell& cell) const override {
    const TemplateMatch match = match_templates(cells, cell, *search_, templates_, detail());
    const auto code = codes_->find(match.name);
    return {
        .cue = match.name, .score = match.score, .code = code != codes_->end() ? code->second : "", .area = match.area};
  }

  Parameter<std::filesystem::path> folder_{
      this, "folder", {.help = "Holds NAME.png, or NAME/ with several pictures, at 60 pixels to half a tile's width."}};
  Parameter<std::map<std::string, std::string>> codes_{
      this, "codes", {}, {.help = "By a template's name, the code that it proposes instead of `code`."}};
  Parameter<Box> search_{this, "search", usual_search, {.help = "The part of each cell in which a template may lie."}};
  Parameter<std::vector<double>> scales_{
      this,
      "scales",
      {1},
      {.help = "The sizes at which each picture is tried.", .unit = "factor", .min = 0.25, .max = 4}};
  Parameter<bool> mirror_{this, "mirror", false, {.help = "Also try each picture facing the other way."}};
  Parameter<std::optional<std::vector<std::string>>> only_{
      this, "only", std::nullopt, {.help = "The names of the templates to try, if not all of them."}};
  Parameter<double> resolution_{this,
                                "resolution",
                                Detail{}.resolution,
                                {.help = "The size at which pictures are compared; small ones need more.",
                                 .unit = "px to half a tile's width",
                                 .min = 8,
                                 .max = template_resolution}};
  Parameter<bool> grey_{this, "grey", false, {.help = "Compare by lightness alone, as grey templates need."}};
  std::vector<Template> templates_;
};

MAPSIGHT_STAGE(TemplateDetector)

}  // namespace mapsight::classify
