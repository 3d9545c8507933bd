#include <gmock/gmock.h>

#include <mapsight/typed_grid.hpp>

namespace mapsight {
namespace {

/// The rows as "a b/c d/", and then each fact in brackets; or the fault.
std::string labels_in(const std::string& text) {
  try {
    const GridText grid = parse_grid_text(text, "a.txt");
    std::string found;
    for (const auto& row : grid.rows) {
      for (const std::string& code : row) found += code + (&code == &row.back() ? '/' : ' ');
    }
    for (const std::string& fact : grid.facts) found += '[' + fact + ']';
    return found;
  } catch (const PipelineError& fault) {
    return fault.what();
  }
}

TEST(TypedGrid, EveryWayOfSavingItReadsAlike) {
  for (const char* text :
       {"-- Sh\nWf --", "-- Sh\rWf --\r", "\uFEFF-- Sh\r\n\r\nWf\t--\r\n\x1A", "--,Sh\nWf,--\n,\n", "--; Sh\nWf; --\n",
        "\"--\",\"Sh\"\n\"Wf\",\"--\"\n", ",A,B\n1,--,Sh\n2,Wf,--\n", "| -- | Sh |\n| Wf | -- |\n",
        "  a  b\n1 -- Sh\n2 Wf --", "--\u3000Sh\nWf\u3000--\n", "-- Sh\nWf\u00A0--\n", "--\u202FSh\u200B\nWf --\n",
        "-- Sh\t# a, b\nWf -- #\n", "## to do\n##\n#-- Tr\n# -- --\n-- Sh\n#note\nWf --\n"}) {
    EXPECT_EQ(labels_in(text), "-- Sh/Wf --/") << text;
  }
}

TEST(TypedGrid, SignsMayBeCodes) {
  EXPECT_EQ(labels_in("-- ##\n## Tr\n#1 --\n"), "-- ##/## Tr/#1 --/");
  EXPECT_EQ(labels_in("## ##\n## --\n"), "## ##/## --/");
  EXPECT_EQ(labels_in("1 ,, ||\n2 a; \"b\nhidden: A1, B2\n"), ",, ||/a; \"b/[hidden: A1, B2]");
  std::string nine;
  for (int row = 0; row < 9; ++row) nine += "-- --\n";
  EXPECT_THAT(labels_in(nine + "10 --\n"), testing::EndsWith("/10 --/"));
  EXPECT_THAT(labels_in(nine + "10 Sh --\n"), testing::EndsWith("--/Sh --/"));
}

TEST(TypedGrid, AFaultHasItsLineAndCause) {
  using testing::StartsWith;
  EXPECT_THAT(labels_in("# mine\n. . S\nW . .\n"), StartsWith("a.txt:2: \".\" is not a code"));
  EXPECT_THAT(labels_in("-- -- --\r## --\r"), StartsWith("a.txt:2: this row has 2 codes"));
  EXPECT_THAT(labels_in("--,--,--\n--,,Sh\n"), StartsWith("a.txt:2: this row has 2 codes"));
  std::string tall;
  for (int row = 0; row < 257; ++row) tall += "--\n";
  EXPECT_THAT(labels_in(tall), StartsWith("a.txt:257: the grid is past the limit of 256"));
}

}  // namespace
}  // namespace mapsight
