#pragma once

#include <filesystem>
#include <string>

#include "recording/album.hpp"

namespace mapsight::recording {

/// The lines that earlier processes wrote of a game that goes on.
class History {
 public:
  /// A file that is damaged has none.
  explicit History(const std::filesystem::path& file);

  [[nodiscard]] const std::string& text() const { return text_; }
  /// Why the file gave no lines; empty if it was sound.
  [[nodiscard]] const std::string& damage() const { return damage_; }
  [[nodiscard]] std::size_t frames() const;
  /// 0 if there is none.
  [[nodiscard]] int last_frame() const;
  /// The album as these frames have left it.
  [[nodiscard]] Album album() const;

  /// Drops the older half, or as near to that as leaves a state to start from. Returns false if nothing can go.
  bool shorten();

 private:
  std::string text_;  ///< whole lines
  std::string damage_;
};

}  // namespace mapsight::recording
