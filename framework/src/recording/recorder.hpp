#pragma once

#include "recording/album.hpp"
#include "recording/journal.hpp"
#include "recording/log_file.hpp"

namespace mapsight::recording {

/// Runs the frames of a sequence, tells each, and writes them to a file if it is given one.
class Recorder {
 public:
  explicit Recorder(std::shared_ptr<const Graph> graph) : graph_(std::move(graph)), journal_(*graph_) {}

  /// Throws Error.
  void write_to(const std::filesystem::path& file);

  /// As execute(). If the file cannot be written, the result has a warning and the recording ends there.
  std::pair<Result, Moment> run(int frame, const Request& request, std::vector<Value>& previous,
                                const FrameValues& held);

 private:
  [[nodiscard]] std::vector<Value> lasting(const std::vector<Value>& previous) const;
  void begin(LogWriter& file, int frame, const std::vector<Value>& state, Result& result);
  void write_state(LogWriter& file, const std::vector<Value>& state) const;
  [[nodiscard]] std::string frame_line(const Moment& moment, const Witness& witness, const Result& result) const;

  std::shared_ptr<const Graph> graph_;
  Journal journal_;
  std::optional<LogWriter> file_;
  std::vector<Value> state_;  ///< the lasting values, as the frames in the file have left them
  Album album_;
  int earlier_frames_ = 0;  ///< that other processes ran of this game
};

}  // namespace mapsight::recording
