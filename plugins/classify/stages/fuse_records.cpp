#include "fuse_records.hpp"

namespace mapsight::classify {

void describe(Record<Rule>& rule) {
  const auto cues = [](std::string help) {
    return Spec{.help = std::move(help), .unit = "score", .min = 0.01, .max = 1};
  };
  rule.field("code", &Rule::code,
             {.help = "What a cell that meets the rule is read as. With the empty code the cell stays unread, and "
                      "is empty with no more than the rule's confidence. With \"??\" it stays unread too, and gets "
                      "that code if no other rule gives one."});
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
             {.help = "The code is that of a second thing, which shares the cell with what other rules read there."});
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

void describe(Record<ReadingSource>& source) {
  source.required("from", &ReadingSource::from,
                  {.help = "The detector stage. The cue of its best sighting is the value."});
  source.field("at", &ReadingSource::at, {.help = "A code: only what was seen on a cell that has it counts."});
  source.field("cells", &ReadingSource::cells, {.help = "Each cell gets a value of its own, and the view none."});
  source.field("caption", &ReadingSource::caption,
               {.help = "What text output calls it, if not its name. \"\" leaves it out."});
}

void describe(Record<SharedReading>& shared) {
  shared.field("reading", &SharedReading::reading, {.help = "Its name."});
  shared.field("caption", &SharedReading::caption, {.help = "What text output calls it, if not its name."});
}

}  // namespace mapsight::classify
