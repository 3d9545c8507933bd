#include "batch/feed.hpp"

#include <algorithm>
#include <charconv>
#include <mapsight/files.hpp>
#include <mapsight/types/image.hpp>

#include "runtime/interrupt.hpp"
#include "runtime/saving.hpp"
#include "sdk/words.hpp"
#include "system/files.hpp"
#include "system/input.hpp"

namespace mapsight::cli {
namespace {

namespace fs = std::filesystem;

std::string read_standard_input() {
  constexpr std::size_t large_input = 32 * limits::mebibyte;  // from here on, growing by copies would double the memory
  const auto refuse_over_limit = [](std::uintmax_t size) {
    if (size > limits::input_bytes)
      throw Error("standard input is past the limit for one picture; for a stream of frames, give --raw");
  };
  std::error_code unknown;  // as it is for a pipe
  if (const std::uintmax_t size = fs::file_size(system::standard_input_file(), unknown); !unknown)
    refuse_over_limit(size);
  std::string bytes;
  std::string block(limits::mebibyte, '\0');
  for (std::size_t count = block.size(); count == block.size();) {
    count = system::Input().fill(block);
    refuse_over_limit(bytes.size() + count);
    bytes.append(block, 0, count);
    if (bytes.size() == large_input) bytes.reserve(limits::input_bytes);  // not resident until it is filled
  }
  return bytes;
}

}  // namespace

std::vector<fs::path> files_in(const fs::path& folder, const PipelineInput& input) {
  const bool pictures = input.type == Image::type_name;
  std::vector<fs::path> files;
  std::error_code fault;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, fault)) {
    const fs::path& file = entry.path();
    std::error_code ignored;  // a broken link is an input that fails
    if (entry.is_directory(ignored) || file.filename().string().starts_with('.')) continue;
    if (!pictures || is_picture_name(file)) files.push_back(file);
  }
  if (fault) throw PipelineError({folder.string()}, "cannot be listed: " + fault.message());
  if (files.empty())
    throw PipelineError({folder.string()}, std::string("this folder holds no ") + (pictures ? "pictures" : "files"));
  std::ranges::sort(files, [](const fs::path& a, const fs::path& b) { return natural_less(a.string(), b.string()); });
  return files;
}

cv::Size parse_frame_size(const std::string& text) {
  cv::Size size;
  const char* end = text.data() + text.size();
  const char* cross = std::from_chars(text.data(), end, size.width).ptr;
  const bool parsed =
      cross != end && (*cross == 'x' || *cross == 'X') && std::from_chars(cross + 1, end, size.height).ptr == end;
  if (!parsed || size.empty()) throw PipelineError({"--raw"}, quote(text) + " must be WIDTHxHEIGHT, such as 1280x720");
  if (static_cast<std::size_t>(size.width) * size.height > limits::picture_pixels) {
    throw PipelineError({"--raw"},
                        text + " is past the limit of " + std::to_string(limits::picture_pixels) + " pixels");
  }
  return size;
}

Value fetch_input(const PipelineInput& input, const fs::path& file) {
  return file == "-" ? decode_input(input, read_standard_input(), "standard input") : read_input(input, file);
}

Feed::Feed(PipelineInput input, const std::vector<fs::path>& arguments, std::optional<cv::Size> raw)
    : input_(std::move(input)), raw_(raw), several_(raw || arguments.size() > 1) {
  const std::ptrdiff_t streams = std::ranges::count(arguments, fs::path("-"));
  if (streams > 1) throw PipelineError({}, "standard input, \"-\", can be given only once");
  if (raw && streams == 0) throw PipelineError({"--raw"}, "raw frames come on standard input; give \"-\" as the input");
  if (raw && input_.type != Image::type_name)
    throw PipelineError({"--raw"}, "this pipeline's first input is not an image");
  for (const fs::path& argument : arguments) {
    std::error_code ignored;
    if (argument != "-" && fs::is_directory(argument, ignored)) {
      std::ranges::move(files_in(argument, input_), std::back_inserter(files_));
      several_ = true;
    } else {
      files_.push_back(argument);
    }
  }
}

std::optional<Job> Feed::next() {
  if (files_.empty()) return position_++ == 0 ? std::optional(Job{}) : std::nullopt;
  for (; position_ < files_.size(); ++position_) {
    if (!raw_ || files_[position_] != "-") {
      const fs::path& file = files_[position_++];
      return Job{.label = file.string(), .fetch = [this, &file] { return fetch_input(input_, file); }};
    }
    if (std::optional<Job> job = next_raw_frame(*raw_)) return job;
  }
  return std::nullopt;
}

std::optional<Job> Feed::next_raw_frame(cv::Size size) {
  const cv::Mat pixels(size, CV_8UC3);
  const std::size_t whole = pixels.total() * pixels.elemSize();
  const std::size_t count = system::Input().fill({reinterpret_cast<char*>(pixels.data), whole});
  if (count < whole && (count == 0 || interrupted())) return std::nullopt;
  return Job{"-", ++frames_, [=] {
               if (count == whole) return Value::of(Image{pixels});
               throw Error("standard input ended " + std::to_string(count) + " bytes into a frame of " +
                           std::to_string(whole) +
                           "; check the size given to --raw, and that the pixel format is bgr24");
             }};
}

}  // namespace mapsight::cli
