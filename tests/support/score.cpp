#include "support/score.hpp"

#include <cmath>

namespace mapsight::test {

Score& Score::operator+=(const Score& more) {
  for (int Score::*count : {&Score::frames, &Score::grid, &Score::borders, &Score::perfect, &Score::labelled,
                            &Score::reported, &Score::hits, &Score::hulls, &Score::hull_hits, &Score::outer_tiles,
                            &Score::outer_covered, &Score::outer_labelled, &Score::outer_hits}) {
    this->*count += more.*count;
  }
  corner_errors.insert(corner_errors.end(), more.corner_errors.begin(), more.corner_errors.end());
  faults.insert(faults.end(), more.faults.begin(), more.faults.end());
  return *this;
}

double Score::median_error() const {
  std::vector<double> sorted = corner_errors;
  std::ranges::sort(sorted);
  return sorted.empty() ? NAN : (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

std::ostream& operator<<(std::ostream& stream, const Score& score) {
  stream << "of " << score.frames << ": grid " << score.grid << ", borders " << score.borders << ", coverage "
         << rounded(score.coverage(), 3) << ", px " << rounded(score.median_error());
  if (score.reported > 0) {
    stream << ", perfect " << score.perfect << ", recall " << rounded(score.recall(), 3) << ", precision "
           << rounded(score.precision(), 3) << ", hull " << rounded(score.hull(), 3) << ", outer "
           << rounded(score.outer(), 3);
  }
  for (const std::string& fault : score.faults) stream << "\n  " << fault;
  return stream;
}

}  // namespace mapsight::test
