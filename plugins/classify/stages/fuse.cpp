#include "detector.hpp"
#include "fuse_records.hpp"
#include "fuse_upgrade.hpp"

namespace mapsight::classify {

class Fuse : public Stage {
 public:
  static constexpr About about{"fuse", "Turns every detector's evidence into a code and a confidence for each cell."};

  void upgrade(Node& values) const override { upgrade_fuse_parameters(values); }

  void prepare(Setup& setup) override {
    const std::vector<std::string> detectors = setup.sources(evidence_);
    options_ = {.empty = *empty_,
                .hides = *hides_,
                .covered = *covered_,
                .occlusion = occlusion_->value_or(Occlusion{}),
                .guess = *guess_,
                .shared = shared_->value_or(SharedReading{})};
    check_code(setup, empty_.where(), *empty_);
    for (const auto& [code, count] : *hides_) check_code(setup, hides_.where(), code);
    const Named<Node> floors = setup.values_in_role(ScoreThreshold::role_name);
    const auto check_cues = [&](const Cues& cues, const Location& where) {
      for (const auto& [cue, score] : cues) {
        check_cue(setup, detectors, cue, where);
        check_score(setup, floors, cue, score, where);
      }
    };
    for (const auto& [name, located] : *rules_) {
      const auto& [rule, where] = located;
      if (rule.code.empty()) {
        setup.error(where, "rule " + quote(name) + R"( needs a "code")");
      } else {
        check_code(setup, where, rule.code);
      }
      if (rule.all.empty() && rule.any.empty())
        setup.error(where, "rule " + quote(name) + R"( needs a cue under "all" or "any")");
      for (const Cues* cues : {&rule.all, &rule.any, &rule.none, &rule.nowhere, &rule.in_front})
        check_cues(*cues, where);
      for (const std::string& cue : rule.claims) check_cue(setup, detectors, cue, where);
      options_.rules.emplace_back(rule).name = name;
    }
    for (const auto& [state, cues] : *busy_) check_cues(cues, busy_.where());
    for (const auto& [warning, cues] : *warnings_) check_cues(cues, warnings_.where());
    check_reading_name(setup, options_.shared.reading, shared_.where());
    for (const auto& [name, source] : *readings_) {
      check_reading_name(setup, name, source.where);
      if (!source.value.from.empty()) check_cue(setup, detectors, source.value.from, source.where);
      if (!source.value.at.empty()) check_code(setup, source.where, source.value.at);
    }
    check_cues(*signs_, signs_.where());
    check_cues(options_.occlusion.by, occlusion_.where());
    std::ranges::stable_sort(options_.rules, std::greater{}, &Rule::priority);
  }

  void run(Frame& frame) const override {
    std::vector<Sighting> sightings;
    for (const auto& [stage, evidence] : frame[evidence_]) {
      for (Sighting sighting : evidence.sightings) {
        if (!(sighting.score >= 0 && sighting.score <= 1) || !(sighting.code.empty() || is_code(sighting.code))) {
          throw Error("stage " + quote(stage) + " gave the code " + quote(sighting.code) + " with the score " +
                      std::to_string(sighting.score) +
                      "; a code is empty or two ASCII characters, and a score is from 0 to 1");
        }
        const bool own_name = !sighting.cue.empty() && sighting.cue != stage;
        sighting.cue = own_name ? std::string(stage) + '.' + sighting.cue : std::string(stage);
        sightings.push_back(std::move(sighting));
      }
    }
    const Cells& cells = frame[cells_];
    std::vector<std::string> of_screen;
    for (const auto& [name, source] : *readings_) of_screen.push_back(value_seen(sightings, source.value.from));
    View view = fuse(cells, std::move(sightings), options_);
    view.busy = first_shown(view, *busy_);
    auto value = of_screen.begin();
    for (const auto& [name, source] : *readings_) add_reading(view, name, source.value, *value++);
    const std::optional<Capture>& capture = cells.capture;
    if (capture && capture->hud == Capture::Hud::absent && !signs_->empty() && !shows_any(view, *signs_)) {
      frame.warn("neither the game's HUD nor any of its marks is in sight, so this grid may be no map");
    }
    if (std::string warning = first_shown(view, *warnings_); !warning.empty()) frame.warn(std::move(warning));
    frame.set(view_, capture ? in_input(std::move(view), *capture) : std::move(view));
  }

 private:
  static void check_reading_name(Setup& setup, const std::string& name, const Location& where) {
    if (name.empty() || is_view_field(name))
      setup.error(where, "a reading cannot be called " + quote(name) + "; give it a name that no field of a view has");
  }

  void check_score(Setup& setup, const Named<Node>& floors, const std::string& cue, double score,
                   const Location& where) const {
    const auto floor = std::ranges::find(floors, cue.substr(0, cue.find('.')), &Named<Node>::value_type::first);
    if (floor == floors.end()) return;
    const double least = floor->second.number().value_or(0);
    const auto lowers = [&](const auto& gain) { return gain.first == cue && gain.second < 1; };
    const auto gain = std::ranges::find_if(options_.occlusion.gains, lowers);
    if (score >= least * (gain != options_.occlusion.gains.end() ? gain->second : 1)) return;
    setup.warn(where, quote(floor->first) + " reports nothing under " + Node::of_number(least).text + ", so " +
                          Node::of_number(score).text + " asks as much as that; lower its \"threshold\" too");
  }

  /// A misspelt cue would otherwise just never be seen. It is no error, since a later file may remove a detector.
  static void check_cue(Setup& setup, std::span<const std::string> detectors, const std::string& cue,
                        const Location& where) {
    const std::string stage = cue.substr(0, cue.find('.'));
    if (std::ranges::count(detectors, stage) > 0) return;
    setup.warn(where, "a rule names " + quote(stage) + ", which is no detector stage" + suggest(stage, detectors));
  }

  Input<Cells> cells_{this, "cells", "The cells to read."};
  Gather<Evidence> evidence_{this, "evidence",
                             "What the detectors saw. Unwired, it takes every detector in the pipeline."};
  Output<View> view_{this, "view", "Each cell's code, confidence and evidence."};
  Parameter<Named<Located<Rule>>> rules_{
      this, "rules", {}, {.help = "By name, the ways in which cues add up to a code."}};
  Parameter<std::string> empty_{this, "empty", "--", {.help = "The code of a cell that nothing explains."}};
  Parameter<std::optional<double>> guess_{
      this,
      "guess",
      std::nullopt,
      {.help = "For a detector that proposes the empty code too. A cell that nothing explains takes its best proposal "
               "from this score on, and with none it is \"??\".",
       .unit = "score",
       .min = 0.01,
       .max = 0.5}};
  Parameter<std::map<std::string, int>> hides_{
      this,
      "hides",
      {},
      {.help = "By code, how far behind it its sprite hides the board.", .unit = "cells", .min = 0, .max = 8}};
  Parameter<double> covered_{
      this,
      "covered",
      0.5,
      {.help = "From this much under the HUD, a cell is hidden.", .unit = "share", .min = 0.01, .max = 1}};
  Parameter<std::optional<Occlusion>> occlusion_{
      this, "occlusion", std::nullopt, {.help = "How scores are made up for on a cell that is partly covered."}};
  Parameter<Named<Cues>> busy_{
      this,
      "busy",
      {},
      {.help = "The states in which the game takes no input, each with cues of which one shows it.",
       .unit = "score",
       .min = 0.01,
       .max = 1}};
  Parameter<Named<Cues>> warnings_{
      this,
      "warnings",
      {},
      {.help = "Warnings, each with cues of which one raises it.", .unit = "score", .min = 0.01, .max = 1}};
  Parameter<Cues> signs_{this,
                         "signs",
                         {},
                         {.help = "Cues that only the game has. A capture with none of them and no HUD gets a warning.",
                          .unit = "score",
                          .min = 0.01,
                          .max = 1}};
  Parameter<Named<Located<ReadingSource>>> readings_{
      this, "readings", {}, {.help = "By name, the values that the game shows beside its codes, such as a score."}};
  Parameter<std::optional<SharedReading>> shared_{
      this, "shared", std::nullopt, {.help = "The reading of a cell that takes the code of a rule with `shares`."}};

  FusionOptions options_;
};

MAPSIGHT_STAGE(Fuse)

}  // namespace mapsight::classify
