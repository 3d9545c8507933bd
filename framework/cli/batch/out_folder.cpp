#include "batch/out_folder.hpp"

#include <algorithm>
#include <future>
#include <mapsight/files.hpp>
#include <mapsight/saving.hpp>

#include "batch/written_files.hpp"
#include "system/files.hpp"
#include "words.hpp"

namespace mapsight::cli {

namespace fs = std::filesystem;

void make_folder(const fs::path& folder) {
  std::error_code fault;
  fs::create_directories(folder, fault);
  if (fault) throw PipelineError({folder.string()}, "this folder cannot be made: " + fault.message());
}

void Guard::protect(const fs::path& file) {
  if (const fs::path real = file == "-" ? system::standard_input_file() : system::real_path(file); !real.empty())
    files_.insert(real);
}

bool Guard::protects(const fs::path& file) const { return files_.contains(system::real_path(file)); }

void Guard::check(const fs::path& file) const {
  if (protects(file))
    throw PipelineError({file.string()}, "is an input or another output of this command, and will not be overwritten");
}

OutFolder::OutFolder(fs::path root, bool several, std::vector<std::string> names, const Guard& guard)
    : root_(std::move(root)), several_(several), names_(std::move(names)), guard_(guard) {
  make_folder(root_);
}

fs::path OutFolder::claim(const Job& job) {
  if (!several_ && job.frame == 0) return root_;
  if (job.frame > 0) {
    // Not remembered, since a stream has no end. The dot keeps these apart from the names below.
    const std::string number = std::to_string(job.frame);
    return root_ / ("stdin." + std::string(6 - std::min<std::size_t>(6, number.size()), '0') + number);
  }
  std::string stem = job.label == "-" ? "stdin" : fs::path(job.label).stem().string();
  std::ranges::replace(stem, '.', '_');
  std::string name = stem;
  for (int copy = 2; name.empty() || !claimed_.insert(lower_case(name)).second; ++copy)
    name = stem + '-' + std::to_string(copy);
  return root_ / name;
}

void OutFolder::save(const fs::path& folder, const Result& result, const Named<Value>& inputs) const {
  const Image* backdrop = backdrop_of(inputs);
  Named<Value> files = result.files;
  if (value_under(files, "overlay.png") == nullptr) {
    if (auto overlay = overlay_of(result.outputs, backdrop))
      files.emplace_back("overlay.png", Value::of(std::move(*overlay)));
  }

  WrittenFiles written(folder);
  std::vector<std::string> missing = names_;
  if (result.status != Status::ok) missing.emplace_back("overlay.png");
  for (const std::string& name : missing) {
    if (value_under(files, name) == nullptr && !guard_.protects(folder / name)) written.remove(name);
  }

  // Nothing is written until all is encoded, so a refusal replaces no file.
  for (const auto& [name, value] : files) guard_.check(folder / name);
  std::vector<std::future<std::string>> encoding;
  for (const auto& file : files) {
    encoding.push_back(
        std::async(std::launch::async, [&] { return file_bytes(folder / file.first, file.second, backdrop); }));
  }
  std::vector<std::string> contents;
  contents.reserve(files.size());
  for (std::future<std::string>& bytes : encoding) contents.push_back(bytes.get());
  if (!files.empty()) make_folder(folder);
  for (std::size_t i = 0; i < files.size(); ++i) written.write(files[i].first, contents[i]);
  written.save_record();
}

}  // namespace mapsight::cli
