// The ways of docs/reference/cells.md to add to the reading of cells, tried on the sample.

#include <gmock/gmock.h>

#include <mapsight/files.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/pipeline.hpp>
#include <mapsight/types/view.hpp>

#include "support/host.hpp"
#include "support/paths.hpp"

namespace mapsight::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class OwnDetectors : public testing::Test {
 protected:
  /// What these stages, added to auto.yaml, change in the sample's view, as "old>new".
  std::vector<std::string> changes_by(const std::string& stages) {
    const Value picture = Value::of(read_picture(sample));
    const auto file = scratch.write("own.yaml", "format: 1\nextends: azurlane/auto\nstages:\n" + stages);
    const Result before = Pipeline::load("azurlane/auto").run(picture);
    const Pipeline own = Pipeline::load(file);
    const Result after = own.run(picture);
    EXPECT_TRUE(own.warnings().empty());
    EXPECT_THAT(after.warnings, testing::IsEmpty());
    std::vector<std::string> changes;
    for (const ViewCell& cell : before.get<View>("view").cells) {
      const std::string& code = after.get<View>("view").find(cell.col, cell.row)->code;
      if (code != cell.code) changes.push_back(cell.code + '>' + code);
    }
    return changes;
  }

  /// Runs `mapsight learn` on the sample, in the scratch folder, and returns its exit status.
  int learn(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"learn", "azurlane/auto", sample.string()});
    const HostRun run = run_host(arguments, scratch.path());
    said = run.out + run.errors;
    return run.status;
  }

  const std::filesystem::path sample = source_path("samples/azurlane/codes.png");
  Scratch scratch;
  std::string said;
};

TEST_F(OwnDetectors, OneEntryAddsACode) {
  EXPECT_THAT(
      changes_by("  heap: {use: classify.colour, in: {cells: cells}, with: {code: GO, patches: [{box: {x: [-0.55, "
                 "0.05], y: [-0.2, 0.25]}, colour: {hue: [25, 50], saturation: [0.5, 1], value: [0.6, 1]}}]}}\n"),
      testing::UnorderedElementsAre("1T>GO", "-->GO"));  // the treasure, and the shells over the ammunition
}

TEST_F(OwnDetectors, ALearnedTemplateProposesACodeOrFeedsARule) {
  ASSERT_EQ(learn({"f3", "--name", "dace"}), 0) << said;
  ASSERT_EQ(learn({"F3", "--name", "dace"}), 0) << said;
  EXPECT_EQ(said, (std::filesystem::path("templates") / "dace" / "2.png").string() + '\n');
  EXPECT_THAT(
      changes_by("  mine: {use: classify.templates, in: {cells: cells}, with: {folder: templates, code: DA}}\n"),
      ElementsAre("SI>DA"));
  EXPECT_THAT(changes_by("  mine: {use: classify.templates, in: {cells: cells}, with: {folder: templates}}\n"
                         "  view: {with: {rules: {dace: {priority: 85, code: DB, all: {mine.dace: 0.8}}}}}\n"),
              ElementsAre("SI>DB"));
}

TEST_F(OwnDetectors, ATemplateCutOutsideTheSearchGetsAWarningThatMendsIt) {
  ASSERT_EQ(learn({"F3", "--name", "dace", "--box", "{x: [-0.5, 0.5], y: [-1.8, -0.8]}"}), 0) << said;
  const std::string wider = "{x: [-0.8, 0.8], y: [-1.8, 0.4]}";
  EXPECT_THAT(said, HasSubstr("search: " + wider));
  const std::string stage = "  mine: {use: classify.templates, in: {cells: cells}, with: {folder: templates, code: DA";
  const auto file = scratch.write("own.yaml", "format: 1\nextends: azurlane/auto\nstages:\n" + stage + "}}\n");
  const std::vector<Diagnostic> warnings = Pipeline::check(file);
  ASSERT_EQ(warnings.size(), 1);
  EXPECT_THAT(warnings[0].message, HasSubstr("widen the box to " + wider));
  EXPECT_THAT(changes_by(stage + ", search: " + wider + "}}\n"), ElementsAre("SI>DA"));
}

TEST_F(OwnDetectors, CheckWarnsOfAScoreThatItsDetectorNeverReports) {
  const auto warnings_with = [&](const std::string& parameters) {
    std::string all;
    const auto file =
        scratch.write("own.yaml", "format: 1\nextends: azurlane/auto\nstages: {view: {with: " + parameters + "}}");
    for (const Diagnostic& warning : Pipeline::check(file)) all += warning.message;
    return all;
  };
  for (const std::string parameters :
       {"{rules: {a: {code: DA, all: {level: 0.4}}}}", "{rules: {a: {code: DA, all: {boat: 1}, none: {level: 0.4}}}}",
        "{busy: {odd: {level: 0.4}}}", "{warnings: {odd: {level: 0.4}}}", "{signs: {level: 0.4}}",
        "{occlusion: {by: {level: 0.4}}}"}) {
    EXPECT_THAT(warnings_with(parameters), HasSubstr(R"("level" reports nothing under 0.5, so 0.4)")) << parameters;
  }
  EXPECT_EQ(warnings_with("{rules: {a: {code: DA, all: {level: 0.5}}}}"), "");
  EXPECT_EQ(warnings_with("{rules: {a: {code: DA, all: {wake: 0.15}}}}"), "");  // occlusion can lower it to 0.11
}

TEST_F(OwnDetectors, CheckWarnsOfAMisspeltCueWithItsLine) {
  const auto file = scratch.write("own.yaml",
                                  "format: 1\nextends: azurlane/auto\nstages:\n"
                                  "  radar: {use: classify.hud, in: {cells: cells}, with: {region: radar}}\n"
                                  "  view: {with: {rules: {dace: {code: DA, all: {radar: 0.8, rader: 0.8}}}}}\n");
  const std::vector<Diagnostic> warnings = Pipeline::check(file);
  ASSERT_EQ(warnings.size(), 1);
  EXPECT_EQ(warnings[0].where.line, 5);
  EXPECT_THAT(warnings[0].message, testing::AllOf(HasSubstr("\"rader\", which is no detector"), HasSubstr("radar")));
}

TEST_F(OwnDetectors, LearnSaysWhatIsWrongAndWritesNothing) {
  EXPECT_EQ(learn({"3F", "--name", "dace"}), 2);
  EXPECT_THAT(said, HasSubstr("\"3F\" is no cell"));
  EXPECT_EQ(learn({"Z9", "--name", "dace"}), 1);
  EXPECT_THAT(said, HasSubstr("runs from A1 to"));
  EXPECT_EQ(learn({"E2", "--name", "dace"}), 1);
  EXPECT_THAT(said, HasSubstr("nothing to learn"));
  EXPECT_EQ(learn({"F3", "--name", "../dace"}), 1);
  EXPECT_THAT(said, HasSubstr("cannot name a template"));
  EXPECT_FALSE(std::filesystem::exists(scratch.path() / "templates"));
}

}  // namespace
}  // namespace mapsight::test
