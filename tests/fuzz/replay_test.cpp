#include <gtest/gtest.h>

#include <mapsight/files.hpp>
#include <random>

#include "support/paths.hpp"
#include "targets.hpp"
#include "words.hpp"

namespace mapsight::fuzz {
namespace {

/// The bytes with one piece cut out, repeated or overwritten.
std::string mutated(std::string bytes, std::mt19937& random) {
  const std::size_t at = random() % bytes.size();
  const std::size_t length = 1 + random() % 12;
  switch (random() % 3) {
    case 0:
      return bytes.erase(at, length);
    case 1:
      return bytes.insert(random() % bytes.size(), bytes.substr(at, length));
    default:
      bytes[at] = static_cast<char>(random());
      return bytes;
  }
}

using Corpus = testing::TestWithParam<std::string>;
INSTANTIATE_TEST_SUITE_P(Each, Corpus, testing::ValuesIn(keys_of(targets())),
                         [](const auto& info) { return info.param; });

TEST_P(Corpus, SeedsAreAcceptedAndTheirMutationsAndPastFindsDoNoHarm) {
  const Target& target = targets().at(GetParam());
  int seeds = 0;
  for (const auto& entry : std::filesystem::directory_iterator(test::source_path("tests/fuzz/corpus/" + GetParam()))) {
    const std::string bytes = read_file(entry);
    const bool accepted = target(bytes);
    if (entry.path().filename().string().starts_with("found-")) continue;
    EXPECT_TRUE(accepted) << entry;
    std::mt19937 random(1);
    for (int i = 0; i < 200; ++i) EXPECT_NO_THROW(target(mutated(bytes, random))) << entry << " mutation " << i;
    ++seeds;
  }
  EXPECT_GT(seeds, 0);
}

}  // namespace
}  // namespace mapsight::fuzz
