#pragma once

#include <mapsight/errors.hpp>

namespace mapsight {

/// Why a frame has no result, as words that a program can test. A plugin may add its own, in snake_case.
namespace causes {
inline constexpr std::string_view no_map = "no_map";                ///< the picture shows no board
inline constexpr std::string_view dialog = "dialog";                ///< a dialog or a banner covers the board
inline constexpr std::string_view dark = "dark";                    ///< too dark to read, as during a fade
inline constexpr std::string_view torn = "torn";                    ///< parts of two different frames
inline constexpr std::string_view nothing_found = "nothing_found";  ///< the stage threw a plain NoResult
}  // namespace causes

/// A NoResult with a cause, which a program reads as `Result::cause()` while people read the reason.
class Refusal : public NoResult {
 public:
  Refusal(std::string_view cause, const std::string& reason);

  [[nodiscard]] const std::string& cause() const { return cause_; }

 private:
  std::string cause_;
};

}  // namespace mapsight
