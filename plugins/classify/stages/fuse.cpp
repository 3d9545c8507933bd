#include "detector.hpp"
#include "fusion.hpp"
#include "game_state.hpp"

namespace mapsight::classify {

void describe(Record<Rule>& rule) {
  const auto cues = [](std::string help) {
    return Spec{.help = std::move(help), .unit = "score", .min = 0.01, .max = 1};
  };
  rule.field("code", &Rule::code,
             {.help = "What a cell that meets the rule is read as. With the empty code the cell stays unread, and "
                      "is empty with no more than the rule's confidence."});
  rule.field(
      "priority", &Rule::priority,
      {.help = "Higher is tried first; equals in the order written.", .unit = "rank", .min = -1000, .max = 1000});
  rule.field("all", &Rule::all, cues("Detector stages, each with the score that it must give the cell."));
  rule.field("any", &Rule::any, cues("The same, where one of them is enough."));
  rule.field("none", &Rule::none, cues("Stages that must stay under these scores on the cell."));
  rule.field("nowhere", &Rule::nowhere, cues("Stages that must stay under these scores on every cell."));
  rule.field("in_front", &Rule::in_front, cues("Stages of which one must give the cell one row nearer this score."));
  rule.field("claims", &Rule::claims, {.help = "Stages whose marks on the cell then count for no other cell."});
  rule.field("refine", &Rule::refine, {.help = "Partial codes, such as \"_M\", replace characters of the code."});
  rule.field("exposed", &Rule::exposed,
             {.help = "Only for cells that neither the HUD nor a sprite already read hides."});
  rule.field("hidden", &Rule::hidden, {.help = "Marks the cells that meet the rule as hidden."});
  rule.field("ground", &Rule::ground, {.help = "What lies on the tiles that meet the rule, such as \"wreck\"."});
  rule.field("shares", &Rule::shares,
             {.help = "The code is that of a fleet which shares the cell with what other rules read there."});
  rule.field("pick", &Rule::pick,
             {.help = "Which cells get the code: every one that meets the rule; or, if none has it yet, the best, or "
                      "the sole one.",
              .choices = {"every", "best", "sole"}});
  rule.field("confidence", &Rule::confidence,
             {.help = "The most that the rule gives. Barely met, it gives half.", .unit = "share", .min = 0, .max = 1});
}

void describe(Record<Occlusion>& occlusion) {
  occlusion.required("by", &Occlusion::by,
                     {.help = "The cues of a low object, such as a ship.", .unit = "score", .min = 0.01, .max = 1});
  occlusion.required("gains", &Occlusion::gains,
                     {.help = "What each cue's score is multiplied by on the cell behind one.",
                      .unit = "factor",
                      .min = 0,
                      .max = 10});
}

class Fuse : public Stage {
 public:
  static constexpr About about{"fuse", "Turns every detector's evidence into a code and a confidence for each cell."};

  void prepare(Setup& setup) override {
    const std::vector<std::string> detectors = setup.sources(evidence_);
    options_ = {.empty = *empty_,
                .hides = *hides_,
                .covered = *covered_,
                .occlusion = occlusion_->value_or(Occlusion{}),
                .guess = *guess_};
    check_code(setup, empty_.where(), *empty_);
    for (const auto& [code, count] : *hides_) check_code(setup, hides_.where(), code);
    const std::map<std::string, double> floors = score_floors(setup);
    const auto check_cues = [&](const Cues& cues, const Location& where) {
      for (const auto& [cue, score] : cues) {
        check_cue(setup, detectors, cue, where);
        check_score(setup, floors, cue, score, where);
      }
    };
    for (const auto& [name, located] : *rules_) {
      const auto& [rule, where] = located;
      if (rule.code.empty() && is_retired(name)) {
        setup.warn(where, "the rule " + quote(name) + " is no longer shipped, so this changes nothing; remove it");
        continue;
      }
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
    const std::optional<int> fleet_number = number_read(sightings, *fleet_number_);
    View view = fuse(cells, std::move(sightings), options_);
    view.busy = first_shown(view, *busy_);
    view.fleet_number = fleet_number;
    view.ammo = number_on(view, *selected_, *ammo_);
    const Capture* capture = capture_of(frame, cells);
    if (capture != nullptr && capture->hud == Capture::Hud::absent && !signs_->empty() && !shows_any(view, *signs_)) {
      frame.warn("neither the game's HUD nor any of its marks is in sight, so this grid may be no map");
    }
    if (std::string warning = first_shown(view, *warnings_); !warning.empty()) frame.warn(std::move(warning));
    frame.set(view_, capture != nullptr ? in_input(std::move(view), *capture) : std::move(view));
  }

 private:
  /// The capture that the cells were cut from, if they were.
  [[nodiscard]] const Capture* capture_of(const Frame& frame, const Cells& cells) const {
    for (const auto& [stage, capture] : frame[captures_]) {
      if (capture.image.pixels.data == cells.image.pixels.data) return &capture;
    }
    return nullptr;
  }

  [[nodiscard]] bool is_retired(const std::string& name) const { return std::ranges::count(*retired_, name) > 0; }

  /// By stage, the `threshold` of each built-in detector. Another stage's parameter of that name may mean anything.
  static std::map<std::string, double> score_floors(const Setup& setup) {
    std::map<std::string, double> floors;
    const Named<Node> thresholds = setup.values_of("threshold");
    for (const char* built_in : {"enabled", "propose"}) {
      for (const auto& [stage, value] : setup.values_of(built_in)) {
        const auto found = std::ranges::find(thresholds, stage, &Named<Node>::value_type::first);
        if (found != thresholds.end()) floors[stage] = found->second.number().value_or(0);
      }
    }
    return floors;
  }

  void check_score(Setup& setup, const std::map<std::string, double>& floors, const std::string& cue, double score,
                   const Location& where) const {
    const auto floor = floors.find(cue.substr(0, cue.find('.')));
    const auto lowers = [&](const auto& gain) { return gain.first == cue && gain.second < 1; };
    const auto gain = std::ranges::find_if(options_.occlusion.gains, lowers);
    if (floor == floors.end() || score >= floor->second * (gain != options_.occlusion.gains.end() ? gain->second : 1))
      return;
    setup.warn(where, quote(floor->first) + " reports nothing under " + Node::of_number(floor->second).text + ", so " +
                          Node::of_number(score).text + " asks as much as that; lower its \"threshold\" too");
  }

  /// A misspelt cue would otherwise just never be seen. It is no error, since a later file may remove a detector.
  void check_cue(Setup& setup, std::span<const std::string> detectors, const std::string& cue,
                 const Location& where) const {
    const std::string stage = cue.substr(0, cue.find('.'));
    if (is_retired(stage)) {
      setup.warn(where, "a rule names " + quote(stage) + R"(, which sees nothing unless it is given "enabled: true")");
    }
    if (std::ranges::count(detectors, stage) > 0) return;
    setup.warn(where, "a rule names " + quote(stage) + ", which is no detector stage" + suggest(stage, detectors));
  }

  Input<Cells> cells_{this, "cells", "The cells to read."};
  Gather<Evidence> evidence_{this, "evidence",
                             "What the detectors saw. Unwired, it takes every detector in the pipeline."};
  Gather<Capture> captures_{this, "captures",
                            "Leave it unwired. If the cells were cut from a capture, it leads back to the input."};
  Output<View> view_{this, "view", "Each cell's code, confidence and evidence."};
  Parameter<Named<Located<Rule>>> rules_{
      this, "rules", {}, {.help = "By name, the ways in which cues add up to a code."}};
  Parameter<std::string> empty_{this, "empty", "--", {.help = "The code of a cell that nothing explains."}};
  Parameter<std::optional<double>> guess_{
      this,
      "guess",
      std::nullopt,
      {.help = "For a detector that proposes the empty code too. A cell that nothing explains takes its best proposal "
               "from this score on, and with none it is empty with no confidence.",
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
  Parameter<std::string> selected_{this, "selected", "FL", {.help = "The code of the selected fleet."}};
  Parameter<std::string> ammo_{this, "ammo", "", {.help = "The stage that reads a fleet's ammunition."}};
  Parameter<std::string> fleet_number_{
      this, "fleet_number", "", {.help = "The stage that reads the selected fleet's number."}};
  Parameter<std::vector<std::string>> retired_{
      this, "retired", {}, {.help = "Rules and detectors no longer in use. A file that names one gets a warning."}};

  FusionOptions options_;
};

MAPSIGHT_STAGE(Fuse)

}  // namespace mapsight::classify
