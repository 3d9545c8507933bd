#pragma once

#include <bitset>
#include <cstdint>
#include <mapsight/codec.hpp>
#include <mapsight/types/evidence.hpp>
#include <span>

namespace mapsight::classify {

/// In a sighting's code, stands for a character of which it says nothing: "_M" gives a hull and no size.
constexpr char open_letter = '_';

/// Two printable ASCII characters, so that a grid of codes lines up.
bool is_code(std::string_view code);

/// Cues by name, each with the score from which it counts as present. The name "net" stands for the cue "net" and for
/// every cue "net.something".
using Cues = Named<double>;

/// One way in which cues add up to a code. A rule with the code of an empty cell explains nothing, but casts doubt: it
/// limits the confidence of the cells that stay unread.
struct Rule {
  /// Which of the cells that meet the rule get the code.
  enum class Pick : std::uint8_t { every, best, sole };

  std::string code;
  int priority = 0;
  Cues all;
  Cues any;
  Cues none;
  Cues nowhere;                     ///< absent from the whole view, not just from the cell
  Cues in_front;                    ///< if there are any, the cell one row nearer has one of them
  std::vector<std::string> claims;  ///< cues whose marks the object explains, so that no other cell can use them
  bool refine = false;              ///< sightings with partial codes may replace the code's characters
  bool exposed = false;             ///< only for a cell that nothing covers
  bool hidden = false;              ///< the cells that meet it are hidden
  Pick pick = Pick::every;
  double confidence = 1;  ///< the most that it can give
  bool shares = false;    ///< the code is of a second thing, on a cell that other rules read as something else
  std::string name{};
  std::string ground{};  ///< if not empty, what lies on the tiles that meet it
};

/// The highest-scoring sighting of a cue, or null.
const Sighting* strongest(std::span<const Sighting> sightings, std::string_view cue);

bool any_present(const Cues& cues, std::span<const Sighting> sightings);

/// How one cell's sightings stand against a rule's `all`, `any` and `none`.
struct Fit {
  double reached = 0;  ///< the least share of its score that a needed cue has; 1 when the rule is met
  double margin = 0;   ///< the mean share of the way from a needed score to 1

  [[nodiscard]] bool met() const { return reached >= 1; }
};

Fit fit_rule(const Rule& rule, std::span<const Sighting> sightings);

/// A Bloom filter of cues. It shows in a few steps that most rules need a cue which a cell has not got.
class CueFilter {
 public:
  void add(std::string_view cue);

  [[nodiscard]] bool may_have_all(const CueFilter& cues) const { return (cues.bits_ & ~bits_).none(); }
  /// True too if there are no such cues.
  [[nodiscard]] bool may_have_any(const CueFilter& cues) const {
    return (cues.bits_ & bits_).any() || cues.bits_.none();
  }

 private:
  std::bitset<256> bits_;
};

/// The areas of the marks that a rule claims on a cell. A cue that it lists but finds too weak is not among them: that
/// may be a neighbour's mark, glimpsed.
std::vector<cv::Rect2d> claimed_marks(const Rule& rule, std::span<const Sighting> sightings);

}  // namespace mapsight::classify
