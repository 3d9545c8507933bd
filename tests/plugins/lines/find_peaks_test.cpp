#include "perspective/find_peaks.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <iterator>
#include <sstream>

#include "support/paths.hpp"

namespace mapsight::lines {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Samples = std::vector<std::uint8_t>;

std::vector<double> next_numbers(std::istream& file) {
  std::string line;
  std::getline(file, line);
  std::istringstream words(line);
  return {std::istream_iterator<double>(words), {}};
}

PeakConditions conditions_from(const std::vector<double>& numbers) {
  const auto whole = [&](int index) { return static_cast<int>(numbers.at(index)); };
  PeakConditions conditions{.height = {whole(0), whole(1)}, .distance = whole(2), .prominence = whole(3)};
  if (numbers.at(5) > 0) conditions.width = {numbers[4], numbers[5]};
  if (whole(6) > 0) conditions.wlen = whole(6);
  return conditions;
}

TEST(FindPeaks, AgreesWithSciPy) {
  std::ifstream file(test::source_path("tests/plugins/lines/peak_vectors.txt"));
  next_numbers(file);  // the heading
  int cases = 0;
  for (auto conditions = next_numbers(file); !conditions.empty(); conditions = next_numbers(file), ++cases) {
    const std::vector<double> signal = next_numbers(file);
    const std::vector<double> counted = next_numbers(file);
    EXPECT_EQ(find_peaks(Samples(signal.begin(), signal.end()), conditions_from(conditions)),
              std::vector<int>(counted.begin() + 1, counted.end()))
        << "line " << 3 * cases + 2;
  }
  EXPECT_EQ(cases, 120);
}

TEST(FindPeaks, AFlatTopCountsAtItsMiddle) {
  for (int length = 1; length < 40; ++length) {
    Samples signal(length + 2, 9);
    signal.front() = signal.back() = 1;
    EXPECT_THAT(find_peaks(signal, {}), ElementsAre((length + 1) / 2)) << length;
  }
}

TEST(FindPeaks, EndsAndLedgesAreNoPeaks) {
  for (const Samples& signal : {Samples{}, Samples{7}, Samples{9, 1, 9}, Samples{9, 9, 1, 5, 5, 5, 5, 5, 5, 8, 8}}) {
    EXPECT_THAT(find_peaks(signal, {}), IsEmpty());
  }
}

TEST(FindPeaks, KeepsTheFirstOfEqualNeighbours) {
  EXPECT_THAT(find_peaks(Samples{0, 5, 0, 5, 0, 5, 0}, {.distance = 3}), ElementsAre(1, 5));
}

TEST(FindPeaks, ADroppedPeakDropsNoOthers) {
  EXPECT_THAT(find_peaks(Samples{0, 5, 0, 6, 0, 7, 0}, {.distance = 3}), ElementsAre(1, 5));
}

}  // namespace
}  // namespace mapsight::lines
