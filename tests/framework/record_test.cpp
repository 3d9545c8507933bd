#include <gmock/gmock.h>

#include <mapsight/value.hpp>
#include <nlohmann/json.hpp>

namespace records {

/// A type with a codec of its own, which builds on another.
struct Initial {
  char letter = 'a';
};

}  // namespace records

template <>
struct mapsight::Codec<records::Initial> : Codec<std::string> {
  static records::Initial read(const Node& node, const Shape& /*shape*/) {
    if (node.text.size() != 1) throw PipelineError(node.where, "one letter, please");
    return {node.text.front()};
  }
  static Node write(records::Initial value, const Shape& /*shape*/) { return Node::of_text({value.letter}); }
};

namespace records {

using namespace mapsight;

struct Span {
  int from = 0;
  double to = 1;
};

void describe(Record<Span>& span) {
  span.field("from", &Span::from);
  span.field("to", &Span::to);
  span.then([](Span& read, const Node& node) {
    if (read.from > read.to) throw PipelineError(node.where, "it runs backwards");
  });
}

struct Score {
  static constexpr std::string_view type_name = "score";

  Initial first;
  Initial last;
  Span span{.to = 5};
  std::map<std::string, double> shares;
  std::optional<int> bonus;
};

void describe(Record<Score>& score) {
  score.required("first", &Score::first);
  score.field("last", &Score::last);
  score.include(&Score::span, describe);
  score.field("shares", &Score::shares);
  score.field("bonus", &Score::bonus, {.min = 0, .max = 9}, Presence::rare);
  score.printed("length", [](const Score& written) { return written.span.to - written.span.from; });
}

struct ByHand {
  static constexpr std::string_view type_name = "by_hand";
  int count = 3;
};

void describe(Record<ByHand>& record) { record.field("count", &ByHand::count); }
void to_json(Json& json, const ByHand& value) { json = value.count; }

std::string rewritten(const std::string& text) {
  try {
    return Json(Value(type_of<Score>, type_of<Score>.load(parse_yaml(text, "s.yaml")))).dump();
  } catch (const PipelineError& error) {
    return error.what();
  }
}

TEST(Records, ADescribedPortTypeIsWrittenAndReadBack) {
  const std::string whole = R"({"first":"7","last":"b","from":1,"to":3.0,"shares":{"x":1.0},"bonus":0,"length":2.0})";
  EXPECT_EQ(rewritten(whole), whole);
  EXPECT_EQ(rewritten("first: x"), R"({"first":"x","last":"a","from":0,"to":5.0,"shares":{},"length":5.0})");
}

TEST(Records, AnIncludedKeyHasTheDefaultOfItsOwner) {
  const Shape shape = Codec<Score>::shape({});
  EXPECT_EQ(to_yaml(std::ranges::find(shape.fields, "to", &Field::name)->fallback.value_or(Node{})), "5");
}

TEST(Records, FaultsAreToldTogetherWithTheirPlaces) {
  using testing::AllOf;
  using testing::HasSubstr;
  EXPECT_THAT(rewritten("bonus: 10"),
              AllOf(HasSubstr("s.yaml:1:8: \"bonus\" of the score is 10"), HasSubstr("the score needs \"first\"")));
  EXPECT_THAT(rewritten("first: xx\nlast: yy\nfrom: 6"),
              AllOf(HasSubstr("s.yaml:1:8: one letter"), HasSubstr("s.yaml:2:7: one letter"), HasSubstr("backwards")));
}

TEST(Records, JsonWrittenByHandIsKeptAndIsNotReadByTheDescription) {
  EXPECT_EQ(Json(Value::of(ByHand{})), 3);
  EXPECT_EQ(type_of<ByHand>.load, nullptr);
}

}  // namespace records
