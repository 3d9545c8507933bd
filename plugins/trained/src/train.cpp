#include "train.hpp"

#include <cctype>
#include <map>

#include "find_mark.hpp"

namespace mapsight::trained {
namespace {

/// A digit, a capital, a small letter, or none of these.
int kind_of(char character) {
  const auto byte = static_cast<unsigned char>(character);
  if (std::isalpha(byte) != 0) return std::isupper(byte) != 0 ? 1 : 2;
  return std::isdigit(byte) != 0 ? 0 : 3;
}

/// The marks that there may be, with no classifier yet. Codes that are written alike, such as a digit and a capital,
/// may have a mark for a character if two of them differ in it alone.
std::vector<Mark> possible_marks(const std::vector<std::string>& codes) {
  std::map<std::pair<int, int>, std::vector<std::string>> families;
  for (const std::string& code : codes) families[{kind_of(code[0]), kind_of(code[1])}].push_back(code);
  std::vector<Mark> marks;
  for (const auto& [kinds, family] : families) {
    for (const int position : {0, 1}) {
      std::map<char, int> uses;
      if (std::ranges::any_of(family, [&](const std::string& code) { return ++uses[code[1 - position]] > 1; }))
        marks.push_back({position, family});
    }
  }
  return marks;
}

bool is_first(const Guesses& guesses, int position, char character) {
  return !guesses.empty() && guesses.front().code[position] == character;
}

void try_mark(Mark mark, std::span<const Example> examples, FitOptions options, Training& training) {
  constexpr double tolerable_errors = 0.03;
  constexpr int mark_window_side = 24;
  std::vector<Example> marked;
  std::vector<std::size_t> sources;
  int errors = 0;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    if (std::ranges::count(mark.codes, examples[i].label) == 0) continue;
    const char character = examples[i].label[mark.position];
    marked.emplace_back(examples[i]).label = character;
    sources.push_back(i);
    errors += static_cast<int>(!is_first(training.held_out[i], mark.position, character));
  }
  if (errors <= tolerable_errors * static_cast<double>(marked.size())) return;
  const std::optional<Box> box = find_mark(marked, options.window.box);
  if (!box) return;

  options.window = {*box, mark_window_side};
  options.of_mark = true;
  FittedClassifier fitted = fit_classifier(marked, options, "a mark");
  std::vector<Guesses> held_out = training.held_out;
  for (std::size_t i = 0; i < marked.size(); ++i) {
    Guesses& guesses = held_out[sources[i]];
    guesses = with_mark(guesses, mark, fitted.held_out[i]);
    errors -= static_cast<int>(!is_first(guesses, mark.position, marked[i].label.front()));
  }
  if (errors <= 0) return;
  mark.classifier = std::move(fitted.classifier);
  training.model.marks.push_back(std::move(mark));
  training.held_out = std::move(held_out);
}

}  // namespace

Training train(std::span<const Example> examples, const FitOptions& options) {
  FittedClassifier whole = fit_classifier(examples, options, "the cells");
  Training training{{std::move(whole.classifier)}, std::move(whole.held_out)};
  for (const Mark& mark : possible_marks(training.model.whole.labels)) try_mark(mark, examples, options, training);
  return training;
}

}  // namespace mapsight::trained
