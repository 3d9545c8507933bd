#include "maze/moving_ai.hpp"

#include "mazes.hpp"

namespace mapsight::basefinder {
namespace {

const std::string clean_map = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
const std::string clean_scenario =
    "version 1\n0\tmaps/a.map\t4\t2\t0\t0\t2\t0\t2\n0\tmaps/a.map\t4\t2\t0\t0\t3\t1\t0\n";

/// The same text as editors may save it.
std::vector<std::string> as_people_save(const std::string& text) {
  std::vector<std::string> forms{"\xEF\xBB\xBF" + text, text.substr(0, text.size() - 1), "\n \n" + text + "\n\n"};
  for (const std::string_view ending : {"\r\n", "\r", " \t\n", "\n\n"}) {
    std::string& form = forms.emplace_back();
    for (const char& c : text) form += c == '\n' ? ending : std::string_view(&c, 1);
  }
  return forms;
}

}  // namespace

TEST(MapFile, ReadsTheSameHoweverItIsSaved) {
  for (const std::string& text : as_people_save(clean_map)) {
    EXPECT_TRUE(is_map(text, "-"));
    EXPECT_TRUE(same(parse_map(text, "a.map").land, drawn({"...#", "###."}))) << text;
    EXPECT_TRUE(same(parse_map(text, "a.map").water, drawn({"####", "##.#"}))) << text;
  }
  EXPECT_FALSE(is_map("\x89PNG\r\n", "a.png"));
}

TEST(MapFile, NamesTheLineAndCauseOfAFault) {
  const auto parsing = [](const std::string& text) { return [text] { parse_map(text, "a.map"); }; };
  const std::string header = "type octile\nheight 2\nwidth 2\nmap\n";
  EXPECT_THAT(parsing(""), refuses("must start with \"type octile\""));
  EXPECT_THAT(parsing("\xFF\xFEt"), refuses("UTF-16"));
  EXPECT_THAT(parsing("type octile-corner\n"), refuses("a.map:1: the type is \"octile-corner\""));
  EXPECT_THAT(parsing("type octile\nheight 30000\n"), refuses("a.map:2: the height is \"30000\""));
  EXPECT_THAT(parsing("type octile\nwidth 2\nwidth 2\n"), refuses("given twice"));
  EXPECT_THAT(parsing("type octile\nwidth 2\nmap\n"), refuses("must come before"));
  EXPECT_THAT(parsing(header + "..\n...\n"), refuses("a.map:6: this row has 3 cells"));
  EXPECT_THAT(parsing(header + "..\n"), refuses("has 1 row, but its height is 2"));
  EXPECT_THAT(parsing(header + "..\n..\n..\n"), refuses("has 3 rows"));
  EXPECT_THAT(parsing(header + "..\r\n.x\r\n"), refuses("a.map:6:2: \"x\" is no terrain"));
}

TEST(ScenarioFile, ReadsTheSameHoweverItIsSaved) {
  for (const std::string& text : as_people_save(clean_scenario)) {
    const std::vector<Query> queries = parse_scenario(text, "a.scen").queries;
    ASSERT_EQ(queries.size(), 2);
    EXPECT_EQ(queries[0], (Query{queries[0].line, {4, 2}, {0, 0}, {2, 0}, 2.0}));
    EXPECT_EQ(queries[1], (Query{queries[1].line, {4, 2}, {0, 0}, {3, 1}, std::nullopt}));
  }
}

TEST(ScenarioFile, TakesSpacesAndAPathWithBlanks) {
  EXPECT_EQ(parse_scenario("version 1.0\n\n3 My Maps/a b.map 4 2 1 1 1 1 0.00", "a.scen").queries,
            (std::vector<Query>{{3, {4, 2}, {1, 1}, {1, 1}, 0.0}}));
}

TEST(ScenarioFile, NamesTheLineAndCauseOfAFault) {
  const auto parsing = [](const std::string& text) { return [text] { parse_scenario(text, "a.scen"); }; };
  EXPECT_THAT(parsing(clean_map), refuses("must start with \"version 1\""));
  EXPECT_THAT(parsing("version 2\n"), refuses("the version is \"2\""));
  EXPECT_THAT(parsing("version 1\n0 a.map 4 2 0 0 2 0\n"), refuses("a.scen:2: a row needs 9 fields"));
  EXPECT_THAT(parsing("version 1\n0 a.map 4 2 0 0.5 2 0 2\n"), refuses("the start's y is \"0.5\""));
  EXPECT_THAT(parsing("version 1\n0 a.map 4 2 0 0 2 0 nan\n"), refuses("the length is \"nan\""));
}

}  // namespace mapsight::basefinder
