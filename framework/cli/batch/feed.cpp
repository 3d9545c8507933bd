#include "batch/feed.hpp"

#include <algorithm>
#include <mapsight/files.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/process.hpp>
#include <mapsight/types/image.hpp>

#include "system/input.hpp"
#include "words.hpp"

namespace mapsight::cli {

namespace fs = std::filesystem;

namespace {

bool is_meant(const fs::path& file, const PipelineInput& input) {
  if (input.in_folders.empty()) return input.type != Image::type_name || is_picture_name(file);
  std::string extension = file.extension().string();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  const auto kind = std::ranges::find(input.in_folders, extension, &Named<std::string>::value_type::first);
  if (kind == input.in_folders.end()) return false;
  try {
    return kind->second.empty() || read_file(file).find(kind->second) != std::string::npos;
  } catch (const Error&) {
    return true;  // its run says why it cannot be read
  }
}

}  // namespace

std::vector<fs::path> files_in(const fs::path& folder, const PipelineInput& input) {
  std::vector<fs::path> files;
  std::error_code fault;
  for (fs::recursive_directory_iterator entry(folder, fault); !fault && entry != fs::end(entry);
       entry.increment(fault)) {
    const bool hidden = entry->path().filename().string().starts_with('.');
    if (hidden || input.in_folders.empty()) entry.disable_recursion_pending();
    std::error_code ignored;  // a broken link is an input that fails
    if (!hidden && !entry->is_directory(ignored) && is_meant(entry->path(), input)) files.push_back(entry->path());
  }
  if (fault) throw PipelineError({folder.string()}, "cannot be listed: " + fault.message());
  if (files.empty()) {
    const std::string kinds =
        input.in_folders.empty() ? "" : " for this pipeline: " + join(keys_of(input.in_folders), ", ");
    throw PipelineError({folder.string()},
                        "this folder holds no " + (input.type == Image::type_name ? "pictures" : "files" + kinds));
  }
  std::ranges::sort(files, [](const fs::path& a, const fs::path& b) { return natural_less(a.string(), b.string()); });
  return files;
}

Value fetch_input(const PipelineInput& input, const fs::path& file) {
  return file == "-" ? decode_input(input, read_standard_input(), "standard input") : read_input(input, file);
}

Feed::Feed(PipelineInput input, const std::vector<fs::path>& arguments, const std::optional<RawFormat>& raw)
    : input_(std::move(input)),
      raw_(raw),
      several_(raw || arguments.size() > 1),
      pictures_([](std::span<char> bytes) { return system::Input().read_some(bytes); }) {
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
    if (files_[position_] != "-" || input_.type != Image::type_name) {
      const fs::path& file = files_[position_++];
      return Job{.label = file.string(), .fetch = [this, &file] { return fetch_input(input_, file); }};
    }
    if (std::optional<Job> job = raw_ ? next_raw_frame(*raw_) : next_picture()) return job;
  }
  return std::nullopt;
}

std::optional<Job> Feed::next_picture() {
  // The first may be the only one, so it is not numbered.
  const bool first = frames_++ == 0;
  Job job{.label = "-", .frame = first ? 0 : frames_};
  try {
    std::optional<std::string> bytes = pictures_.next();
    if (!bytes || (!first && interrupted())) return std::nullopt;
    job.fetch = [this, bytes = std::move(*bytes)]() mutable {
      return decode_input(input_, std::move(bytes), "standard input");
    };
  } catch (const Error& fault) {
    ++position_;  // the rest cannot be told apart
    job.fetch = [message = std::string(fault.what())]() -> Value { throw Error(message); };
  }
  return job;
}

std::optional<Job> Feed::next_raw_frame(const RawFormat& format) {
  const cv::Mat frame = format.allocate();
  const std::size_t whole = frame.total() * frame.elemSize();
  const std::size_t count = system::Input().fill({reinterpret_cast<char*>(frame.data), whole});
  if (count < whole && (count == 0 || interrupted())) return std::nullopt;
  return Job{"-", ++frames_, [=] {
               if (count == whole) return Value::of(Image{format.to_bgr(frame)});
               throw Error("standard input ended " + std::to_string(count) + " bytes into a frame of " +
                           std::to_string(whole) + "; check the size given to --raw, and that --pixel-format " +
                           format.pixels() + " is right");
             }};
}

}  // namespace mapsight::cli
