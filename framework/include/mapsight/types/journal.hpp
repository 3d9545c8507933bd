#pragma once

#include <mapsight/value.hpp>
#include <opencv2/core/types.hpp>

namespace mapsight {

/// Something about a frame that a reader of the game should not miss.
struct Mark {
  enum class Kind : std::uint8_t { refusal, surprise, loop, failure, difference };

  Kind kind = Kind::surprise;
  std::string text;
};

/// One frame of a game, as a recording and a timeline tell it. A pipeline can be recorded if one of its stages gives
/// this. That stage runs last, with whatever the frame has made, and only while a sequence keeps a journal.
struct JournalEntry {
  static constexpr std::string_view type_name = "journal_entry";

  std::string action;  ///< what was decided, as one line. A replay compares these
  std::string reason;
  bool idle = false;               ///< nothing is to be done
  std::vector<cv::Point2d> touch;  ///< in the picture: a tap's pixel, or a swipe's two ends
  std::vector<Mark> marks;

  /// The part of the picture that may be kept. With none, only a blur is. `secret` is blacked out of either.
  std::optional<cv::Rect2d> shown;
  std::vector<cv::Rect2d> secret;
};

std::string to_string(Mark::Kind kind);
void to_json(Json& json, const JournalEntry& entry);

}  // namespace mapsight
