#include "label_folder.hpp"

#include <mapsight/pictures.hpp>
#include <set>

#include "model_file.hpp"

namespace mapsight::trained {
namespace {

namespace fs = std::filesystem;

bool is_label_name(const fs::path& file) {
  std::string extension = file.extension().string();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return extension == ".txt";
}

std::set<fs::path> files_named(const fs::path& folder, bool (*is_wanted)(const fs::path&)) {
  std::set<fs::path> files;
  std::error_code fault;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, fault)) {
    if (is_wanted(entry.path()) && !entry.path().filename().string().starts_with('.')) files.insert(entry.path());
  }
  if (fault) throw PipelineError({folder.string()}, "cannot be listed: " + fault.message());
  return files;
}

/// What the files read so far hold.
struct LabelTally {
  std::set<std::string> codes;
  std::size_t cells = 0;
};

/// Returns how many of the file's cells have a label.
std::size_t tally_labels(const LabelledPicture& one, LabelTally& tally) {
  const std::size_t before = tally.cells;
  for (std::size_t row = 0; row < one.labels.rows.size(); ++row) {
    for (const std::string& code : one.labels.rows[row]) {
      if (!is_whole_code(code)) {
        throw PipelineError({one.text_file.string(), one.labels.row_lines[row]},
                            quote(code) + R"( cannot be learnt; use two ASCII characters other than "_")");
      }
      if (!is_label(code)) continue;
      tally.codes.insert(code);
      ++tally.cells;
    }
  }
  return tally.cells - before;
}

void add_labelled(const fs::path& picture, const fs::path& text_file, LabelFolder& found, LabelTally& tally) {
  LabelledPicture one{picture, text_file, read_label_file(text_file)};
  const Location where{text_file.string()};
  if (one.labels.rows.empty() && std::ranges::count(one.labels.facts, no_result_line) > 0) {
    found.skipped.push_back({where, "it says \"no result\""});
  } else if (tally_labels(one, tally) == 0 && !one.labels.rows.empty()) {
    found.skipped.push_back({where, "none of its cells has a code"});
  } else {
    found.labelled.push_back(std::move(one));
  }
}

}  // namespace

LabelFolder read_label_folder(const fs::path& folder) {
  const std::set<fs::path> pictures = files_named(folder, is_picture_name);
  if (pictures.empty()) throw PipelineError({folder.string()}, "this folder holds no pictures");
  const auto check_limit = [&](std::size_t count, std::size_t most, const std::string& what) {
    if (count > most)
      throw PipelineError({folder.string()}, "is past the limit of " + std::to_string(most) + ' ' + what);
  };

  LabelFolder found;
  LabelTally tally;
  std::set<fs::path> taken;
  std::vector<Diagnostic> faults;
  for (const fs::path& picture : pictures) {
    const fs::path text_file = fs::path(picture).replace_extension(".txt");
    const Location where{picture.string()};
    if (!fs::exists(fs::symlink_status(text_file))) {
      ++found.unlabelled;
    } else if (!taken.insert(text_file).second) {
      faults.push_back({where, "shares " + text_file.string() + " with another picture; rename one"});
    } else {
      try {
        add_labelled(picture, text_file, found, tally);
      } catch (const PipelineError& error) {
        faults.insert(faults.end(), error.faults().begin(), error.faults().end());
      }
    }
    check_limit(taken.size(), limits::training_pictures, "labelled pictures");
    check_limit(tally.cells, limits::labelled_cells, "labelled cells");
    check_limit(tally.codes.size(), limits::labelled_codes, "different codes");
  }
  if (!faults.empty()) throw PipelineError(std::move(faults));
  for (const fs::path& text_file : files_named(folder, is_label_name)) {
    const Location where{text_file.string()};
    if (!taken.contains(text_file)) found.skipped.push_back({where, "no picture has its name"});
  }
  return found;
}

}  // namespace mapsight::trained
