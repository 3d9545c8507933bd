#include "summary.hpp"

#include <iomanip>
#include <map>
#include <set>
#include <sstream>

namespace mapsight::trained {
namespace {

constexpr double sure = 0.9;

/// A cell as the pipeline would read it.
Guess reading_of(const Guesses& guesses) {
  return !guesses.empty() && guesses.front().probability >= even_odds ? guesses.front()
                                                                      : Guess{std::string(unknown_code)};
}

using Confusion = std::map<std::string, std::map<std::string, int>>;  // by label, then by reading

/// With too many codes for a table, each label's line lists what it was read as.
void print_confusion(std::ostream& out, const Confusion& confusion) {
  constexpr std::size_t most_columns = 16;
  std::set<std::string> codes;
  for (const auto& [label, row] : confusion) {
    codes.insert(label);
    for (const auto& [code, count] : row) codes.insert(code);
  }
  codes.erase(std::string(unknown_code));
  std::vector<std::string> columns(codes.begin(), codes.end());
  columns.emplace_back(unknown_code);
  const bool table = columns.size() <= most_columns;
  out << "\nlabel  read as";
  if (table) {
    out << "\n     ";
    for (const std::string& code : columns) out << std::setw(6) << code;
  }
  for (const auto& [label, row] : confusion) {
    out << '\n' << label << "   ";
    for (const std::string& code : columns) {
      const auto found = row.find(code);
      if (table) out << std::setw(6) << (found != row.end() ? std::to_string(found->second) : ".");
      if (!table && found != row.end()) out << "  " << code << ' ' << found->second;
    }
  }
  out << '\n';
}

void print_scores(std::ostream& out, const Dataset& dataset, const Training& training) {
  Confusion confusion;
  std::set<int> faulty;
  int right = 0;
  int sure_cells = 0;
  int sure_and_right = 0;
  for (std::size_t i = 0; i < dataset.examples.size(); ++i) {
    const Example& example = dataset.examples[i];
    const auto [code, probability] = reading_of(training.held_out[i]);
    ++confusion[example.label][code];
    if (code != example.label) faulty.insert(example.picture);
    right += static_cast<int>(code == example.label);
    sure_cells += static_cast<int>(probability > sure);
    sure_and_right += static_cast<int>(probability > sure && code == example.label);
  }
  out << (dataset.pictures.size() > 1 ? "cross-validation, each picture read by a model that had not seen it:\n"
                                      : "cross-validation within the one picture, so expect less on others:\n")
      << "  " << dataset.pictures.size() - faulty.size() << " of " << counted(dataset.pictures.size(), "picture")
      << " with every cell right\n  " << right << " of " << counted(dataset.examples.size(), "cell") << " right\n  "
      << sure_and_right << " of " << sure_cells << " right where the confidence is over " << sure << '\n';
  print_confusion(out, confusion);
}

/// Cross-validation cannot read a code that only one picture has, so its label is not doubted either.
std::set<std::string> codes_of_one_picture(const Dataset& dataset) {
  std::map<std::string, std::set<int>> pictures;
  for (const Example& example : dataset.examples) pictures[example.label].insert(example.picture);
  std::set<std::string> codes;
  for (const auto& [code, found_in] : pictures) {
    if (found_in.size() == 1 && dataset.pictures.size() > 1) codes.insert(code);
  }
  return codes;
}

void print_doubts(std::ostream& out, const Dataset& dataset, const Training& training) {
  constexpr std::size_t most_listed = 30;
  const std::set<std::string> rare = codes_of_one_picture(dataset);
  if (!rare.empty()) {
    out << "\nin one picture only, so learnt but not tested (is each typed rightly?):";
    for (const std::string& code : rare) out << ' ' << code;
    out << '\n';
  }
  std::vector<std::pair<Guess, const Example*>> doubts;
  for (std::size_t i = 0; i < dataset.examples.size(); ++i) {
    const Example& example = dataset.examples[i];
    const Guess reading = reading_of(training.held_out[i]);
    if (reading.probability >= 0.5 && reading.code != example.label && !rare.contains(example.label))
      doubts.emplace_back(reading, &example);
  }
  if (doubts.empty()) return;
  std::ranges::stable_sort(doubts, std::greater{}, [](const auto& doubt) { return doubt.first.probability; });
  out << "\nlabels to check, the most doubtful first:\n";
  for (const auto& [reading, example] : std::span(doubts).first(std::min(doubts.size(), most_listed))) {
    out << "  " << dataset.pictures[example->picture].string() << ": " << cell_name(example->cell) << " is labelled "
        << example->label << " and looks like " << reading.code << " (" << rounded(reading.probability) << ")\n";
  }
  if (doubts.size() > most_listed) out << "  and " << doubts.size() - most_listed << " more\n";
}

}  // namespace

std::string summary_text(const Dataset& dataset, const Training& training) {
  std::ostringstream out;
  for (const Mark& mark : training.model.marks) {
    const auto& [x, y] = mark.classifier.window.box;
    out << "the " << (mark.position == 0 ? "first" : "second") << " character of";
    for (const std::string& code : mark.codes) out << ' ' << code;
    out << " is read from a mark at {x: [" << x[0] << ", " << x[1] << "], y: [" << y[0] << ", " << y[1] << "]}\n";
  }
  print_scores(out, dataset, training);
  print_doubts(out, dataset, training);
  return out.str();
}

}  // namespace mapsight::trained
