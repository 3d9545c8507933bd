#include <gmock/gmock.h>

#include <mapsight/rows.hpp>

namespace mapsight {
namespace {

using testing::HasSubstr;

/// The rows under the key `grid` as "a b/c d", or the fault in them.
std::string rows_in(const std::string& yaml) {
  try {
    std::string text;
    for (const auto& row : read_rows(*parse_yaml(yaml, "g.yaml").find("grid"), "the grid")) {
      for (const auto& word : row) text += word.value + (&word == &row.back() ? '/' : ' ');
    }
    return text.substr(0, text.size() - 1);
  } catch (const PipelineError& fault) {
    return fault.what();
  }
}

TEST(Rows, EveryWayOfWritingThemReadsAlike) {
  for (const char* yaml : {"grid: |\n  a b\n  c d\n", "grid: |\r\n  a b  \r\n\r\n  c\td\r\n", "grid: [a b, c d]",
                           "grid: [[a, b], [c, d]]", "grid: \"a b\\nc d\"", "grid: 'a\n  b\n\n  c d'",
                           "grid:\n- a\n  b\n- c d\n", "grid: |\n  a\u00A0b\n  c\u3000d\n", "grid: |\n  a,b\n  c;d\n",
                           "grid: |\n  a\u202Fb\u200B\n  | c | d |\n", "grid: \"a b\\rc d\""}) {
    EXPECT_EQ(rows_in(yaml), "a b/c d") << yaml;
  }
}

TEST(Rows, OnesThatYamlJoinedAreRefused) {
  for (const char* yaml :
       {"grid:\n  a b\n  c d\n", "grid: a b\n  c d\n", "grid: >\n  a b\n  c d\n",
        "grid: >-  # note\r\n\r\n  a b \r\n  c d\r\n", "grid: \"a b\n  c d\"", "grid: '\n  a b\n  c d'"}) {
    EXPECT_THAT(rows_in(yaml), HasSubstr("the grid reads as one row of 4 cells; put | after the colon")) << yaml;
  }
}

TEST(Rows, OneThatWasWrittenAsOneIsKept) {
  for (const char* yaml : {"grid: a b c d", "grid: a b c d  # note\nnext: 1", "grid: |\n  a b c d  \n",
                           "grid: >\n  a b c d\n", "{\"grid\": \"a b c d\"}"}) {
    EXPECT_EQ(rows_in(yaml), "a b c d") << yaml;
  }
}

TEST(Rows, TheOddOneOutIsBlamed) {
  EXPECT_THAT(rows_in("grid: |\n  a\n  b c\n  d e\n"),
              HasSubstr("g.yaml:2:3: the grid has 1 cell in row 1, where other rows have 2"));
}

}  // namespace
}  // namespace mapsight
