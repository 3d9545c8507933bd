#pragma once

#include <filesystem>
#include <mapsight/errors.hpp>
#include <mapsight/html.hpp>

#include "report/changes.hpp"
#include "report/gallery.hpp"

namespace mapsight::cli {

/// The file of --report, which --watch writes again and again.
///
/// A page opened from a file can fetch nothing but scripts. So while it is `live`, a hidden script lies beside it and
/// tells the open page when to reload, or what is wrong with the pipeline. The page needs it for nothing else.
class ReportFile {
 public:
  using Readings = std::map<std::string, CodeRows>;  ///< by the key of the input

  ReportFile(std::filesystem::path path, bool live) : path_(std::move(path)), live_(live) {}
  ReportFile(const ReportFile&) = delete;
  ReportFile& operator=(const ReportFile&) = delete;
  ~ReportFile();

  /// The input's path from the report's folder, so that it is the same however it was typed, and from wherever.
  [[nodiscard]] std::string key_of(const std::filesystem::path& input) const;

  /// Those of the report that is there now; none if there is no such report.
  [[nodiscard]] Readings earlier_readings() const;

  /// `data` is for the page's script.
  void write(const std::string& title, const Html& body, Json data, const Readings& readings);

  /// Shows the faults over the open page, which is then out of date.
  void show(const PipelineError& error) const;

  Gallery gallery;

 private:
  [[nodiscard]] std::filesystem::path signal_path() const;
  void signal(const std::string& faults) const;

  std::filesystem::path path_;
  bool live_;
  std::int64_t written_ = 0;  ///< when, in milliseconds; 0 until it has been
};

}  // namespace mapsight::cli
