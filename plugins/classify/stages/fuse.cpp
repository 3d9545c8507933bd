#include "cue_checks.hpp"
#include "detector.hpp"
#include "fuse_records.hpp"
#include "fuse_upgrade.hpp"
#include "why/conditions.hpp"
#include "why/inquiry.hpp"
#include "written.hpp"

namespace mapsight::classify {

class Fuse : public Stage {
 public:
  static constexpr About about{"fuse", "Turns every detector's evidence into a code and a confidence for each cell."};

  void upgrade(Node& values) const override { upgrade_fuse_parameters(values); }

  void prepare(Setup& setup) override {
    options_ = {.empty = *empty_,
                .hides = *hides_,
                .covered = *covered_,
                .occlusion = occlusion_->value.value_or(Occlusion{}),
                .guess = *guess_,
                .shared = shared_->value_or(SharedReading{})};
    check_code(setup, empty_.where(), *empty_);
    for (const auto& [code, count] : *hides_) check_code(setup, hides_.where(), code);
    thresholds_ = setup.values_in_role(ScoreThreshold::role_name);
    const CueChecks cues{setup, setup.sources(evidence_), thresholds_, options_.occlusion.gains};
    proposers_ = proposers_among(setup, cues.detectors);
    for (const auto& [name, rule] : rules_->value) {
      check_rule(cues, name, rule, *rules_->node.find(name));
      options_.rules.emplace_back(rule).name = name;
    }
    for (const Node* states : {&busy_->node, &warnings_->node}) {
      for (const Node::Entry& state : states->entries) cues.scores(&state.value);
    }
    check_reading_name(setup, options_.shared.reading, shared_.where());
    for (const auto& [name, source] : *readings_) {
      check_reading_name(setup, name, source.where);
      if (!source.value.from.empty()) cues.name(source.value.from, source.where);
      if (!source.value.at.empty()) check_code(setup, source.where, source.value.at);
    }
    cues.scores(&signs_->node);
    cues.scores(occlusion_->node.find("by"));
    for (const auto& [cue, gain] : options_.occlusion.gains)
      cues.name(cue, occlusion_->node.find("gains")->find(cue)->where);
    std::ranges::stable_sort(options_.rules, std::greater{}, &Rule::priority);
  }

  void run(Frame& frame) const override {
    const auto gathered = frame[evidence_];
    std::size_t count = 0;
    for (const auto& [stage, evidence] : gathered) count += evidence.sightings.size();
    std::vector<Sighting> sightings;
    sightings.reserve(count);
    for (const auto& [stage, evidence] : gathered) {
      for (const Sighting& sighting : evidence.sightings) {
        if (!(sighting.score >= 0 && sighting.score <= 1) || !(sighting.code.empty() || is_code(sighting.code))) {
          throw Error("stage " + quote(stage) + " gave the code " + quote(sighting.code) + " with the score " +
                      std::to_string(sighting.score) +
                      "; a code is empty or two ASCII characters, and a score is from 0 to 1");
        }
        const bool own_name = !sighting.cue.empty() && sighting.cue != stage;
        std::string& cue = sightings.emplace_back(sighting).cue = stage;
        if (own_name) cue.append(1, '.').append(sighting.cue);
      }
    }
    const Cells& cells = frame[cells_];
    std::vector<std::string> of_screen;
    for (const auto& [name, source] : *readings_) of_screen.push_back(value_seen(sightings, source.value.from));
    if (frame.wanted(why_)) frame.set(why_, explainer(cells, sightings));
    View view = fuse(cells, std::move(sightings), options_);
    view.busy = first_shown(view, busy_->value);
    auto value = of_screen.begin();
    for (const auto& [name, source] : *readings_) add_reading(view, name, source.value, *value++);
    const std::optional<Capture>& capture = cells.capture;
    if (capture && capture->hud == Capture::Hud::absent && !signs_->value.empty() && !shows_any(view, signs_->value)) {
      frame.warn("neither the game's HUD nor any of its marks is in sight, so this grid may be no map");
    }
    if (std::string warning = first_shown(view, warnings_->value); !warning.empty()) frame.warn(std::move(warning));
    frame.set(view_, capture ? in_input(std::move(view), *capture) : std::move(view));
  }

 private:
  static void check_reading_name(Setup& setup, const std::string& name, const Location& where) {
    if (name.empty() || is_view_field(name))
      setup.error(where, "a reading cannot be called " + quote(name) + "; give it a name that no field of a view has");
  }

  static Named<std::string> proposers_among(const Setup& setup, std::span<const std::string> detectors) {
    Named<std::string> found;
    for (const auto& [stage, code] : setup.values_of("code")) found.emplace_back(stage, code.text);
    for (const auto& [stage, codes] : setup.values_of("codes")) {
      for (const Node::Entry& entry : codes.entries) found.emplace_back(stage, entry.value.text);
    }
    std::erase_if(
        found, [&](const auto& one) { return !is_code(one.second) || std::ranges::count(detectors, one.first) == 0; });
    return found;
  }

  static void check_rule(const CueChecks& cues, const std::string& name, const Rule& rule, const Node& written) {
    if (rule.code.empty()) {
      cues.setup.error(written.where, "rule " + quote(name) + R"( needs a "code")");
    } else {
      check_code(cues.setup, written.find("code")->where, rule.code);
    }
    if (rule.all.empty() && rule.any.empty())
      cues.setup.error(written.where, "rule " + quote(name) + R"( needs a cue under "all" or "any")");
    for (const RulePart* part : rule_parts) cues.scores(written.find(part->key));
    for (const std::string& cue : rule.claims) cues.name(cue, written.find("claims")->where);
  }

  [[nodiscard]] Explainer explainer(const Cells& cells, const std::vector<Sighting>& sightings) const {
    const auto inquiry =
        std::make_shared<Inquiry>(Inquiry{cells, sightings, options_, rules_->node, thresholds_, proposers_});
    inquiry->run();
    return {[inquiry](CellIndex cell, const std::string& code) { return explain(*inquiry, cell, code); }};
  }

  Input<Cells> cells_{this, "cells", "The cells to read."};
  Gather<Evidence> evidence_{this, "evidence",
                             "What the detectors saw. Unwired, it takes every detector in the pipeline."};
  Output<View> view_{this, "view", "Each cell's code, confidence and evidence."};
  Output<Explainer> why_{this, "why", "What answers `mapsight why`."};
  Parameter<Written<Named<Rule>>> rules_{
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
  Parameter<Written<std::optional<Occlusion>>> occlusion_{
      this, "occlusion", {}, {.help = "How scores are made up for on a cell that is partly covered."}};
  Parameter<Written<Named<Cues>>> busy_{
      this,
      "busy",
      {},
      {.help = "The states in which the game takes no input, each with cues of which one shows it.",
       .unit = "score",
       .min = 0.01,
       .max = 1}};
  Parameter<Written<Named<Cues>>> warnings_{
      this,
      "warnings",
      {},
      {.help = "Warnings, each with cues of which one raises it.", .unit = "score", .min = 0.01, .max = 1}};
  Parameter<Written<Cues>> signs_{
      this,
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
  Named<Node> thresholds_;
  Named<std::string> proposers_;
};

MAPSIGHT_STAGE(Fuse)

}  // namespace mapsight::classify
