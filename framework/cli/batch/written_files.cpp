#include "batch/written_files.hpp"

#include <mapsight/files.hpp>
#include <mapsight/saving.hpp>
#include <nlohmann/json.hpp>

#include "system/files.hpp"

namespace mapsight::cli {
namespace {

constexpr const char* record_name = ".mapsight-written.json";

std::string digest_of(const std::string& bytes) {
  return std::to_string(bytes.size()) + '-' + std::to_string(std::hash<std::string>{}(bytes));
}

}  // namespace

WrittenFiles::WrittenFiles(std::filesystem::path folder) : folder_(std::move(folder)) {
  if (!std::filesystem::is_regular_file(folder_ / record_name)) return;
  const Json record = Json::parse(read_file(folder_ / record_name), nullptr, false);
  for (const auto& entry : record.items()) {
    if (entry.value().is_string()) recorded_[entry.key()] = entry.value().get<std::string>();
  }
  digests_ = recorded_;
}

void WrittenFiles::write(const std::string& name, const std::string& bytes) {
  write_file(folder_ / name, bytes);
  digests_[name] = digest_of(bytes);
}

void WrittenFiles::remove(const std::string& name) {
  const auto written = digests_.extract(name);
  const std::filesystem::path file = system::real_path(folder_ / name);  // a link is the user's, and stays
  if (!written || !std::filesystem::is_regular_file(file) || digest_of(read_file(file)) != written.mapped()) return;
  std::error_code fault;
  std::filesystem::remove(file, fault);
  if (fault) throw Error({file.string()}, "is an earlier run's result, and cannot be removed: " + fault.message());
}

void WrittenFiles::save_record() const {
  if (digests_ == recorded_) return;
  if (digests_.empty()) {
    std::filesystem::remove(folder_ / record_name);
  } else {
    write_file(folder_ / record_name, json_text(Json(digests_), 1) + '\n');
  }
}

}  // namespace mapsight::cli
