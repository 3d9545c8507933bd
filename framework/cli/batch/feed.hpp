#pragma once

#include <functional>
#include <mapsight/picture_stream.hpp>
#include <mapsight/pipeline.hpp>

#include "batch/frames.hpp"

namespace mapsight::cli {

/// One run's positional input.
struct Job {
  std::string label;             ///< as results name it
  std::size_t frame = 0;         ///< its number in a stream, from 1; 0 for the first picture of a pipe
  std::function<Value()> fetch;  ///< reads and decodes, on any thread; empty when there is no positional input
};

/// The files of a folder that could be an input of this type, with "frame-2" before "frame-10".
/// Throws PipelineError if there are none.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, const PipelineInput& input);

/// Reads a file or, for "-", all of standard input.
Value fetch_input(const PipelineInput& input, const std::filesystem::path& file);

/// Turns the positional inputs into jobs: a file is one, and a folder or a stream is many.
class Feed {
 public:
  Feed(PipelineInput input, const std::vector<std::filesystem::path>& arguments, const std::optional<RawFormat>& raw);

  /// Empty at the end. It waits for the next frame of a stream.
  std::optional<Job> next();

  [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return files_; }
  /// Whether the command line asks for more than a single run, however many there turn out to be.
  [[nodiscard]] bool several() const { return several_; }

 private:
  std::optional<Job> next_picture();
  std::optional<Job> next_raw_frame(const RawFormat& format);

  PipelineInput input_;
  std::vector<std::filesystem::path> files_;
  std::optional<RawFormat> raw_;
  bool several_;
  PictureStream pictures_;
  std::size_t position_ = 0;
  std::size_t frames_ = 0;
};

}  // namespace mapsight::cli
