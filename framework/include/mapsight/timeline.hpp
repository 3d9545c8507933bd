#pragma once

#include <mapsight/types/image.hpp>
#include <mapsight/types/journal.hpp>

namespace mapsight {

/// One frame of a game, with what was made of it.
struct Moment {
  int frame = 0;       ///< from 1
  double clock = 0;    ///< when it was recorded, in seconds since 1970; 0 if that is not known
  std::string values;  ///< those that came with the frame, as one line
  Value view;          ///< empty if the frame gave none
  Value state;         ///< the first that has a text form, of what lasts to the next frame; it may be empty
  JournalEntry entry;
};

/// As much of a screenshot as `entry` allows, as a JPEG that is at most `side` pixels wide and high.
std::string public_picture(const Image& screenshot, const JournalEntry& entry, int side);

/// One page that steps through a game.
class Timeline {
 public:
  Timeline();
  Timeline(const Timeline&) = delete;
  Timeline& operator=(const Timeline&) = delete;
  ~Timeline();

  /// Past 32 MiB of steps, which is some 30,000, the oldest are dropped.
  void add(const Moment& moment);

  /// These two give a step its picture, which shows the whole of that frame. A step with none has its view drawn.
  /// Past 32 MiB of pictures in the page, the oldest are dropped.
  void embed_picture(int frame, const std::string& jpeg);
  void link_picture(int frame, std::string relative_url);

  [[nodiscard]] std::string page(const std::string& title, const std::string& summary) const;

 private:
  struct Steps;
  std::unique_ptr<Steps> steps_;
};

}  // namespace mapsight
