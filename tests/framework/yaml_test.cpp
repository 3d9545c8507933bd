#include <mapsight/limits.hpp>
#include <random>

#include "fixture.hpp"

namespace mapsight::test {
namespace {

std::string refusal(const std::string& text) {
  return message_of([&] { parse_yaml(text, "a.yaml"); });
}

TEST(Yaml, KeepsOrderAndPlaces) {
  const Node node = parse_yaml("b: 1\na:\n  - x\nempty:\ntext: |\n    one\n    two\n", "a.yaml");
  EXPECT_EQ(node.entries[0].key, "b");
  EXPECT_EQ(to_string(node.find("a")->items[0].where), "a.yaml:3:5");
  EXPECT_EQ(to_string(node.find("empty")->where), "a.yaml:4:1");
  EXPECT_EQ(to_string(node.find("text")->where.offset(1, 2)), "a.yaml:7:7");
}

TEST(Yaml, ScalarsMeanWhatTheyLookLike) {
  const std::vector<Node> items = parse_yaml("[010, +1.5, '7', no, true, .inf, nan, 1e999, 0x10]", "").items;
  EXPECT_EQ(items[0].number(), 10);
  EXPECT_EQ(items[1].number(), 1.5);
  EXPECT_EQ(items[3].boolean(), std::nullopt);
  EXPECT_EQ(items[4].boolean(), true);
  for (const int i : {2, 5, 6, 7, 8}) EXPECT_EQ(items[i].number(), std::nullopt) << items[i].text;
}

TEST(Yaml, AFileSavedOnWindowsIsTheSame) {
  const std::string clean = "a: 1\ntext: |\n  one\n  two\n";
  std::string wide = "\xFF\xFE";
  for (const char letter : clean) wide.append({letter, '\0'});
  for (const std::string& saved : {std::string("\xEF\xBB\xBF"
                                               "a: 1  \r\n\r\ntext: |\r\n  one\r\n  two\r\n\r\n"),
                                   wide, clean + "---\n"}) {
    EXPECT_EQ(to_yaml(parse_yaml(saved, "")), to_yaml(parse_yaml(clean, "")));
  }
}

TEST(Yaml, ExpandsAliasesAndMerges) {
  const Node node = parse_yaml("a: &base {x: 1, y: 2}\nb: {<<: *base, y: 3}\nc: *base", "");
  EXPECT_EQ(to_yaml(*node.find("b")), "{y: 3, x: 1}");
  EXPECT_EQ(to_yaml(*node.find("c")), "{x: 1, y: 2}");
}

TEST(Yaml, WrittenTextStaysText) {
  for (const std::string text :
       {"12", "true", "null", "~", "", "a: b", "# c", "x\ny", "[1]", " pad ", "*a", "\"", "<<"}) {
    const Node back = parse_yaml(to_yaml(Node::of_mapping({{text, Node::of_text(text)}})), "");
    const Node* value = back.find(text);
    ASSERT_NE(value, nullptr) << text;
    EXPECT_EQ(value->text, text);
    EXPECT_TRUE(value->kind == Node::Kind::scalar && !value->number() && !value->boolean()) << text;
  }
}

TEST(Yaml, AnyTextReadsBackAsAKeyAndAsAValue) {
  const std::vector<std::string> pieces{
      "<<", "---", "...", "-", "?",    ":",    ",",    " ",      "\t",     "\r",     "\n",     "#",         "&",
      "*",  "!",   "|",   ">", "'",    "\"",   "%",    "@",      "`",      "[",      "]",      "{",         "}",
      "\\", "~",   "a",   "1", "Null", "\x01", "\x7F", "\u0085", "\u00A0", "\u2028", "\uFEFF", "\U0001F6A2"};
  std::mt19937 random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    std::string text;
    for (int count = 1 + trial % 3; count > 0; --count) text += pieces[random() % pieces.size()];
    const std::string word = to_yaml(Node::of_text(text));
    const std::string flow = to_yaml(Node::of_mapping({{text, Node::of_text(text)}}));
    for (const std::string& yaml : {std::string(word).append(": ").append(word).append("\n"), flow}) {
      Node back;
      ASSERT_NO_THROW(back = parse_yaml(yaml, "")) << yaml;
      ASSERT_NE(back.find(text), nullptr) << yaml;
      ASSERT_EQ(back.find(text)->text, text) << yaml;
    }
  }
}

TEST(JsonText, IsReadWithItsEscapesAndPlaces) {
  const Node node =
      parse_yaml("\xEF\xBB\xBF{\"ship\": \"\\ud83d\\udea2\",\r\n\t\"n\"\n: [10,2.50,true,null,\"7\"]}", "a.json");
  EXPECT_EQ(node.find("ship")->text, "\U0001F6A2");
  EXPECT_EQ(to_yaml(*node.find("n")), "[10, 2.50, true, null, \"7\"]");
  EXPECT_EQ(to_string(node.entries[1].where), "a.json:2:2");
  EXPECT_EQ(to_string(node.find("n")->items[1].where), "a.json:3:7");
  EXPECT_EQ(to_string(node.find("n")->items[4].where), "a.json:3:22");
}

TEST(JsonText, FaultsHaveTheirPlaces) {
  const auto fault_in = [](const std::string& text) { return message_of([&] { parse_yaml(text, "a.json"); }); };
  EXPECT_EQ(fault_in(R"({"a": 1, "a": 2})"), "a.json:1:10: the key \"a\" is given twice; keep one");
  EXPECT_THAT(fault_in("{\"a\": \"\\ud83d\\udea2\"\n \"b\": 2}"), HasSubstr("a.json:2:2: this is not valid JSON"));
  std::string many = "[0";
  for (std::size_t count = 0; count < limits::yaml_nodes; ++count) many += ",0";
  EXPECT_THAT(fault_in(many + ']'), HasSubstr("past the limit of 100000 values"));
}

TEST(Yaml, RefusesWhatIsAmbiguous) {
  EXPECT_EQ(refusal("a: 1\na: 2"), "a.yaml:2:1: the key \"a\" is given twice; keep one");
  EXPECT_THAT(refusal("a: 1\n---\nb: 2"), HasSubstr("after the end of the YAML document"));
  EXPECT_THAT(refusal("a: [1"), HasSubstr("not valid YAML"));
  EXPECT_THAT(refusal("a:\n\tb: 1"), AllOf(HasSubstr("a.yaml:2:1"), HasSubstr("tab")));
  EXPECT_THAT(refusal("a:\n\xC2\xA0\xC2\xA0z: 1"), HasSubstr("no-break space"));
  EXPECT_THAT(refusal("a: 1\nb:\xC2\xA0|\n  x: y\n"), HasSubstr("no-break space"));
  EXPECT_THAT(refusal("```yaml\na: 1\n```\n"), HasSubstr("Markdown"));
  EXPECT_THAT(refusal("# x\ra: 1\r"), HasSubstr("CR alone"));
  EXPECT_THAT(refusal("[?? --]"), HasSubstr("put quotes round"));
  EXPECT_THAT(refusal("\x89PNG\r\n: [\n"), HasSubstr("is a picture"));
  EXPECT_THAT(refusal(","), HasSubstr("a.yaml:1:1"));
}

TEST(Yaml, RefusesWhatIsPastALimit) {
  std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
  for (int level = 1; level < 9; ++level) {
    bomb.append("a").append(std::to_string(level)).append(": &a").append(std::to_string(level)).append(" [");
    for (int i = 0; i < 9; ++i) bomb.append("*a").append(std::to_string(level - 1)).append(", ");
    bomb += "]\n";
  }
  EXPECT_THAT(refusal(bomb), HasSubstr("past the limit of 100000 values"));
  EXPECT_THAT(refusal("&a [*a]"), HasSubstr("inside the value that it names"));
  EXPECT_THAT(refusal(std::string(5000, '[')), HasSubstr("nested past the limit"));
  EXPECT_THAT(refusal(std::string(limits::yaml_bytes + 1, ' ')), HasSubstr("larger than the limit of 1 MiB"));
}

}  // namespace
}  // namespace mapsight::test
