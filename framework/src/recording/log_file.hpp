#pragma once

#include <functional>
#include <mapsight/limits.hpp>
#include <mapsight/node.hpp>

#include "system/files.hpp"

struct ZSTD_CCtx_s;

/// The container of a recording: JSON Lines in a Zstandard stream.
namespace mapsight::recording {

struct Size {
  std::size_t bytes = 0;  ///< as stored
  std::size_t text = 0;   ///< unpacked
  std::size_t frames = 0;
};

/// A part is closed once it has reached one of these, and a file holds its latest two parts.
inline constexpr Size full_part{4 * limits::mebibyte, 32 * limits::mebibyte, 10'000};
/// What is read. It leaves room for the header, and for the lines that take each part over its size.
inline constexpr Size largest_file{16 * limits::mebibyte, 80 * limits::mebibyte, 2 * full_part.frames};

/// Each line is in the file once flush() returns, and a file that ends anywhere gives the lines before that place.
class LogWriter {
 public:
  /// Throws Error if the file cannot be made, or holds something else. A full disk shows at the first flush().
  LogWriter(std::filesystem::path file, const std::string& header);
  LogWriter(const LogWriter&) = delete;
  LogWriter& operator=(const LogWriter&) = delete;
  ~LogWriter();

  /// These three throw Error. After one has, nothing more may be written.
  void add(std::string line);
  /// Ends a frame.
  void flush();
  /// Starts another part if this one is full, and drops the one before it. Returns whether it did.
  bool turn_over();

 private:
  void pack(std::string_view text, int directive);
  void write_packed();

  std::filesystem::path path_;
  system::File file_;
  std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s*)> packer_;
  std::string packed_;  ///< the header, and then this part
  std::size_t header_bytes_ = 0;
  std::size_t written_ = 0;  ///< of packed_
  Size part_;
  int fault_ = 0;  ///< errno
};

/// Calls `take` with each whole line of a file, be it packed or plain. Throws PipelineError.
void read_lines(std::string_view bytes, const std::string& name, const std::function<void(const Node&)>& take);

}  // namespace mapsight::recording
