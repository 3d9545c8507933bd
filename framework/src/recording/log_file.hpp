#pragma once

#include <functional>
#include <mapsight/limits.hpp>
#include <mapsight/node.hpp>

#include "recording/history.hpp"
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
/// Once another writer has begun in the file, this one writes nothing more.
class LogWriter {
 public:
  /// Throws Error if the file cannot be made, or holds something else. A full disk shows at the first flush().
  /// A recording that is there already stays as it is until begin().
  LogWriter(const std::filesystem::path& file, const std::string& header);
  LogWriter(const LogWriter&) = delete;
  LogWriter& operator=(const LogWriter&) = delete;
  ~LogWriter();

  /// Comes before the first frame. If the game `goes_on`, the latest lines of the recording that was there are kept as
  /// the part before this one, and are returned. Otherwise they are dropped.
  /// These four throw Error. After one has, nothing more may be written.
  std::optional<History> begin(bool goes_on);
  void add(std::string line);
  /// Ends a frame.
  void flush();
  /// Starts another part if this one is full, and drops the one before it. Returns whether it did.
  bool turn_over();

 private:
  void pack(std::string_view text, int directive);
  void require_sole_writer() const;
  void write_packed();
  void replace_file(std::string_view bytes);

  std::filesystem::path path_;
  system::File file_;
  std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s*)> packer_;
  std::string packed_;  ///< the header, and then this part
  std::size_t header_bytes_ = 0;
  std::size_t written_ = 0;     ///< of packed_
  std::size_t file_bytes_ = 0;  ///< the size at which this writer left the file
  Size part_;
  bool has_history_ = false;  ///< the file still holds an earlier recording alone
  int fault_ = 0;             ///< errno
};

/// Calls `take` with the text of a packed file, a piece at a time. It may stop anywhere. Throws PipelineError.
void unpack(std::string_view bytes, const std::string& name, const std::function<void(std::string_view)>& take);

/// Calls `take` with each whole line of a file, be it packed or plain. Throws PipelineError.
void read_lines(std::string_view bytes, const std::string& name, const std::function<void(const Node&)>& take);

}  // namespace mapsight::recording
