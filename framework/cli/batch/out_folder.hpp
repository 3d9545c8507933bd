#pragma once

#include <mapsight/result.hpp>
#include <set>

#include "batch/feed.hpp"

namespace mapsight::cli {

/// Throws PipelineError.
void make_folder(const std::filesystem::path& folder);

/// The files that a command reads, which nothing that it writes may replace.
class Guard {
 public:
  /// "-" is the file that standard input was redirected from, if any.
  void protect(const std::filesystem::path& file);
  [[nodiscard]] bool protects(const std::filesystem::path& file) const;
  /// Throws PipelineError if writing this file would replace a protected one.
  void check(const std::filesystem::path& file) const;

 private:
  std::set<std::filesystem::path> files_;
};

/// The folder of --out.
class OutFolder {
 public:
  /// Creates it. With `several`, each run has a subfolder. `names` are the pipeline's files. Throws PipelineError.
  OutFolder(std::filesystem::path root, bool several, std::vector<std::string> names, const Guard& guard);

  /// Where a job's files go. No two jobs get the same folder, even where letter case does not count.
  std::filesystem::path claim(const Job& job);

  /// Saves a result's files, and its overlay if it has one, encoding them side by side. Where it lacks one, removes
  /// what an earlier run wrote under that name. Throws Error.
  void save(const std::filesystem::path& folder, const Result& result, const Named<Value>& inputs) const;

 private:
  std::filesystem::path root_;
  bool several_;
  std::vector<std::string> names_;
  const Guard& guard_;
  std::set<std::string> claimed_;
};

}  // namespace mapsight::cli
