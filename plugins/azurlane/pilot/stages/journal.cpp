#include <mapsight/pathfind/plan.hpp>
#include <mapsight/plugin.hpp>
#include <mapsight/types/regions.hpp>
#include <opencv2/core.hpp>

#include "journal/marks.hpp"

namespace mapsight::pilot {

struct JournalStage : Stage {
  static constexpr About about{"journal", "Tells each frame of an Azur Lane game, for a recording or a timeline."};

  OptionalInput<Regions> hud{this, "hud", "Where the game's screen is, and its parts."};
  OptionalInput<board::Board> board{this, "board", "The map and what is on it."};
  OptionalInput<pathfind::Plan> plan{this, "plan", "What is told where no pilot plays."};
  OptionalInput<Action> action{this, "action", "The pilot's."};
  Previous<Lately> previous{this, "previous", "This stage's own memory, from the frame before."};
  Output<JournalEntry> entry{this, "entry", "The action, and what was unexpected."};
  Output<Lately> memory{this, "memory", "What has been marked."};

  Parameter<std::vector<std::vector<std::string>>> secret{
      this,
      "secret",
      {},
      {.help = "Groups of the HUD's regions. The box round each is blacked out. A picture that lacks one is blurred."}};

  void run(Frame& frame) const override {
    JournalEntry told;
    Lately lately = frame[previous] != nullptr ? *frame[previous] : Lately{};
    if (frame[action] != nullptr) {
      tell(*frame[action], told);
    } else if (frame[board] != nullptr) {
      tell(*frame[board], frame[plan], told);
    }
    if (frame[board] != nullptr) told.marks = find_marks(*frame[board], frame[action], lately);
    if (frame[hud] != nullptr) hide_account(*frame[hud], frame[board] != nullptr && frame.cause().empty(), told);
    frame.set(entry, std::move(told));
    frame.set(memory, std::move(lately));
  }

 private:
  static void tell(const Action& action, JournalEntry& entry) {
    const std::string text = to_text(action);
    entry.action = text.substr(0, text.find(':'));
    entry.reason = action.why;
    entry.idle = action.kind == Action::Kind::wait;
    if (action.kind == Action::Kind::tap) {
      const cv::Rect& box = action.box;
      entry.action += cv::format(" in %dx%d, %s", box.width, box.height, action.target.c_str());
      entry.touch = {action.at};
    }
    if (action.kind == Action::Kind::swipe) entry.touch = {action.at, action.to};
    if (!entry.touch.empty() && action.fleet > 0) entry.action += ", fleet " + std::to_string(action.fleet);
  }

  /// What a bot that plays by itself would act on.
  static void tell(const board::Board& board, const pathfind::Plan* plan, JournalEntry& entry) {
    entry.action = "battles " + std::to_string(board.battles);
    if (plan == nullptr) return;
    entry.reason = plan->reason;
    entry.action += plan->clicks.empty() ? ", no click" : plan->switch_fleet ? ", switch and click" : ", click";
    for (const pathfind::Click& click : plan->clicks) entry.action += ' ' + cell_name(click.cell);
    if (!plan->clicks.empty() && plan->clicks.front().pixel) entry.touch = {*plan->clicks.front().pixel};
  }

  /// Only on the map's screen is it known where the account shows. Another window may show anything, and
  /// neither all windows nor the whole of each are found, so a picture that may have one is not kept sharp.
  void hide_account(const Regions& regions, bool on_map, JournalEntry& entry) const {
    bool all_found = true;
    for (const std::vector<std::string>& group : *secret) {
      cv::Rect2d& box = entry.secret.emplace_back();
      for (const std::string& name : group) {
        const auto region = std::ranges::find(regions.all, name, &Region::name);
        all_found = all_found && region != regions.all.end();
        if (region != regions.all.end()) box |= region->area;
      }
    }
    const bool covered = std::ranges::count(regions.all, "window", &Region::name) > 0;
    if (on_map && all_found && regions.alone && !covered) entry.shown = regions.screen;
  }
};

MAPSIGHT_STAGE(JournalStage)

}  // namespace mapsight::pilot
