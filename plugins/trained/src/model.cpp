#include "model.hpp"

#include <map>
#include <mapsight/grid_text.hpp>

namespace mapsight::trained {
namespace {

constexpr double negligible_probability = 0.001;

Guesses likeliest_first(Guesses guesses) {
  std::erase_if(guesses, [](const Guess& guess) { return !(guess.probability >= negligible_probability); });
  std::ranges::sort(guesses, [](const Guess& a, const Guess& b) {
    return std::tie(b.probability, a.code) < std::tie(a.probability, b.code);
  });
  return guesses;
}

/// Also for a code that an earlier mark put together.
bool has_mark(const Mark& mark, const std::string& code) {
  const auto has_character = [&](int position) {
    return std::ranges::any_of(mark.codes, [&](const std::string& own) { return own[position] == code[position]; });
  };
  return has_character(0) && has_character(1);
}

}  // namespace

double least_half_width(const Model& model) {
  const auto needed = [](const Window& window) {
    return 2 * window.side / std::min(window.box.x[1] - window.box.x[0], window.box.y[1] - window.box.y[0]);
  };
  double least = needed(model.whole.window);
  for (const Mark& mark : model.marks) least = std::max(least, needed(mark.classifier.window));
  return least;
}

Guesses guesses_of(const Classifier& classifier, const Eigen::VectorXf& probabilities) {
  Guesses guesses;
  guesses.reserve(classifier.labels.size());
  for (int i = 0; i < probabilities.size(); ++i) guesses.push_back({classifier.labels[i], probabilities[i]});
  return likeliest_first(std::move(guesses));
}

Guesses with_mark(const Guesses& guesses, const Mark& mark, const Guesses& characters) {
  std::map<std::string, double> totals;
  for (auto [code, probability] : guesses) {
    if (!has_mark(mark, code)) {
      totals[code] += probability;
      continue;
    }
    for (const Guess& character : characters) {
      code[mark.position] = character.code.front();
      totals[code] += probability * character.probability;
    }
  }
  Guesses result;
  for (const auto& [code, total] : totals) result.push_back({code, std::min(total, 1.0)});
  return likeliest_first(std::move(result));
}

std::vector<std::string> possible_codes(const Model& model) {
  const auto each_of = [](const Classifier& classifier) {
    return guesses_of(classifier, Eigen::VectorXf::Ones(std::ssize(classifier.labels)));
  };
  Guesses guesses = each_of(model.whole);
  for (const Mark& mark : model.marks) guesses = with_mark(guesses, mark, each_of(mark.classifier));
  std::vector<std::string> codes{std::string(unknown_code)};
  for (Guess& guess : guesses) codes.push_back(std::move(guess.code));
  return codes;
}

Guesses read_cell(const Model& model, const Spot& spot) {
  return read_cell(model, spot, model.whole.respond(spot, model.whole.calibration.surely_familiar()));
}

Guesses read_cell(const Model& model, const Spot& spot, const Response& response) {
  Guesses guesses = guesses_of(model.whole, model.whole.calibration.probabilities(response));
  for (const Mark& mark : model.marks) {
    if (std::ranges::none_of(guesses, [&](const Guess& guess) { return has_mark(mark, guess.code); })) continue;
    guesses = with_mark(guesses, mark, guesses_of(mark.classifier, mark.classifier.probabilities(spot)));
  }
  return guesses;
}

}  // namespace mapsight::trained
