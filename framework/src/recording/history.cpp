// The recorder starts each line with the key that tells its kind, so no line needs parsing here.

#include "recording/history.hpp"

#include <charconv>
#include <mapsight/files.hpp>

#include "recording/keys.hpp"
#include "recording/log_file.hpp"

namespace mapsight::recording {
namespace {

std::string opening(std::string_view key) { return "{\"" + std::string(key) + "\":"; }

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (; !text.empty(); text.remove_prefix(lines.back().size())) lines.push_back(text.substr(0, text.find('\n') + 1));
  return lines;
}

}  // namespace

History::History(const std::filesystem::path& file) {
  try {
    unpack(read_file(file, largest_file.bytes), file.string(), [&](std::string_view piece) { text_ += piece; });
  } catch (const Error& fault) {
    damage_ = fault.what();
    text_.clear();
  }
  text_.resize(text_.rfind('\n') + 1);
}

std::size_t History::frames() const {
  const std::string frame = opening("frame");
  return std::ranges::count_if(lines_of(text_), [&](std::string_view line) { return line.starts_with(frame); });
}

int History::last_frame() const {
  const std::string frame = '\n' + opening("frame");
  const std::size_t at = text_.rfind(frame);
  int number = 0;
  if (at != std::string::npos) std::from_chars(text_.data() + at + frame.size(), text_.data() + text_.size(), number);
  return number;
}

Album History::album() const {
  Album album;
  for (const std::string_view line : lines_of(text_)) {
    if (line.starts_with(opening("frame"))) album.count_frame();
    if (line.starts_with(opening("picture"))) album.count_picture();
  }
  return album;
}

bool History::shorten() {
  std::string_view header;
  std::string_view header_of_rest;
  std::size_t rest = 0;
  bool played = false;
  for (const std::string_view line : lines_of(text_)) {
    if (line.starts_with(opening(format_key))) header = line;
    played = played || line.starts_with(opening("frame"));
    if (!played || !(line.starts_with(opening("state")) || line.starts_with(opening("checkpoint")))) continue;
    header_of_rest = header;
    rest = line.data() - text_.data();
    if (rest >= text_.size() / 2) break;
  }
  if (rest > 0) text_ = std::string(header_of_rest) + text_.substr(rest);
  return rest > 0;
}

}  // namespace mapsight::recording
