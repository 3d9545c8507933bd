#include <gmock/gmock.h>

#include <mapsight/installation.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/replay.hpp>
#include <mapsight/types/regions.hpp>
#include <opencv2/core.hpp>

#include "pilot/src/journal/marks.hpp"
#include "pilot/src/journal/replayable.hpp"
#include "support/practice.hpp"

namespace mapsight::test {
namespace {

using testing::HasSubstr;

Replay replayed(std::string_view bytes, Timeline* timeline = nullptr) {
  return replay(bytes, "game", {.stages = pilot::replayable_stages(), .timeline = timeline});
}

class Recording : public testing::Test {
 protected:
  void SetUp() override { pilot.record(file); }

  void play(int frames) {
    for (int frame = 0; frame < frames; ++frame) game.step(pilot);
  }

  /// Frames that do not pack, so that few fill the file. Returns its largest size.
  std::uintmax_t play_noise(int frames) {
    std::uintmax_t largest = 0;
    for (int frame = 0; frame < frames; ++frame) {
      Regions noise = campaign_hud();
      std::string& name = noise.all.front().name;
      while (name.size() < 50'000) name += static_cast<char>(random.uniform(int{'#'}, int{'['}));
      std::ignore =
          pilot.run({.inputs = {{"seen", Value::of(View{})}, {"cover", Value::of(noise)}}, .outputs = {"action"}});
      largest = std::max(largest, std::filesystem::file_size(file));
    }
    return largest;
  }

  void restart() {
    const std::filesystem::path kept = scratch.path() / "board.json";
    ASSERT_TRUE(pilot.save("board", kept));
    pilot = Sequence(pipeline);
    pilot.restore("board", kept);
    pilot.record(file);
  }

  void expect_the_same_actions(int frames) const {
    const Replay again = replayed(read_file(file));
    EXPECT_EQ(again.frames, frames);
    if (again.difference) ADD_FAILURE() << again.difference->frame << ": " << again.difference->replayed;
  }

  cv::RNG random{1};
  Scratch scratch;
  std::filesystem::path file = scratch.write("game.rec", "");
  Pipeline pipeline = blind_pilot("azurlane/chapter-07", {.map = "7-2", .settings = {"policy.mystery=0"}});
  BlindGame game{map_of(Pipeline::load("azurlane/chapter-07", {.map = "7-2"})), 1};
  Sequence pilot{pipeline};
};

TEST_F(Recording, AGameFullOfMisreadCellsReplaysUnderItsOwnSettings) {
  game.misread = 0.03;
  play(150);
  expect_the_same_actions(150);
}

TEST_F(Recording, AFileThatEndsAtAnyByteGivesEveryFrameBeforeIt) {
  std::vector<std::size_t> ends{std::filesystem::file_size(file)};
  for (int frame = 0; frame < 3; ++frame) {
    play(1);
    ends.push_back(std::filesystem::file_size(file));
  }
  const std::string bytes = read_file(file);
  const std::size_t checksum = 4;  // the header is whole without it
  for (std::size_t size = 0; size < ends.front() - checksum; ++size)
    EXPECT_THROW(replayed(bytes.substr(0, size)), PipelineError) << size;
  const auto at_an_end = [&](std::size_t size) {
    return std::ranges::count(ends, size) + std::ranges::count(ends, size + 1) > 0;
  };
  for (std::size_t size = ends.front(); size <= bytes.size(); ++size) {
    if (size % 7 != 0 && !at_an_end(size)) continue;
    const Replay again = replayed(bytes.substr(0, size));
    EXPECT_EQ(again.frames, std::ranges::upper_bound(ends, size) - ends.begin() - 1) << size;
    EXPECT_FALSE(again.difference);
  }
}

TEST_F(Recording, ItFollowsARestoreAResetAndAReturnToACopy) {
  play(25);
  const std::filesystem::path kept = scratch.write("board.json", "");
  ASSERT_TRUE(pilot.save("board", kept));
  const Sequence copy = pilot;
  play(20);
  pilot = copy;
  play(20);
  pilot.reset();
  play(20);
  pilot.restore("board", kept);
  play(20);
  expect_the_same_actions(105);
}

TEST_F(Recording, ItMayStartInTheMiddleOfAGame) {
  play(40);
  pilot.record(file = scratch.path() / "later.rec");
  play(60);
  expect_the_same_actions(60);
  EXPECT_EQ(replayed(read_file(file)).first_frame, 41);
}

TEST_F(Recording, ARestoredGameGoesOnInAFileThatWasCutShortAndANewGameReplacesIt) {
  play(30);
  const std::string killed = read_file(file);
  file = scratch.write("killed.rec", killed.substr(0, killed.size() - 1));
  restart();
  play(20);
  expect_the_same_actions(49);

  pilot = Sequence(pipeline);
  pilot.record(file);
  expect_the_same_actions(49);
  play(3);
  expect_the_same_actions(3);
}

TEST_F(Recording, ItStaysBoundedOverRestarts) {
  play(20);
  for (int run = 0; run < 8; ++run) {
    restart();
    EXPECT_LT(play_noise(45), 6 * limits::mebibyte);
  }
  play(20);
  const Replay again = replayed(read_file(file));
  EXPECT_GT(again.frames, 65);
  expect_the_same_actions(20 + 8 * 45 + 20 - (again.first_frame - 1));
}

TEST_F(Recording, ALongOneKeepsItsLatestFrames) {
  play(20);
  constexpr int frames = 340;
  EXPECT_LT(play_noise(frames), 9 * limits::mebibyte);
  play(40);
  const Replay again = replayed(read_file(file));
  EXPECT_GT(again.first_frame, 20);
  expect_the_same_actions(20 + frames + 40 - (again.first_frame - 1));
}

TEST(PublicPicture, HasNothingOfASecretOrOfWhatIsOutsideTheScreen) {
  const JournalEntry entry{.shown = cv::Rect2d(100.5, 50.5, 1100, 600), .secret = {{99.5, 49.5, 1101, 55}}};
  const cv::Mat plain(720, 1280, CV_8UC3, cv::Scalar(200, 120, 40));
  cv::Mat told = cv::Mat(plain.size(), plain.type(), cv::Scalar::all(255));
  const cv::Rect sea(101, 105, 1100, 546);
  plain(sea).copyTo(told(sea));
  EXPECT_EQ(public_picture({told}, entry, 480), public_picture({plain}, entry, 480));
  EXPECT_NEAR(decode_picture(public_picture({told}, entry, 480), "").pixels.at<cv::Vec3b>(135, 240)[0], 200, 5);
  EXPECT_EQ(decode_picture(public_picture({told}, {}, 480), "").pixels.size(), cv::Size(32, 18));
}

TEST(Marks, ALoopIsMarkedOnceAndAWonBattleEndsIt) {
  board::Board board;
  pilot::Lately lately;
  const pilot::Action tap{.kind = pilot::Action::Kind::tap, .cell = CellIndex{1, 2}};
  for (int taps = 0; taps < 3; ++taps) EXPECT_TRUE(find_marks(board, &tap, lately).empty());
  ++board.battles;
  for (int taps = 0; taps < 3; ++taps) EXPECT_TRUE(find_marks(board, &tap, lately).empty());
  const std::vector<Mark> marks = find_marks(board, &tap, lately);
  ASSERT_EQ(marks.size(), 1);
  EXPECT_EQ(marks[0].kind, Mark::Kind::loop);
  EXPECT_THAT(marks[0].text, HasSubstr("B3 4 times"));
  EXPECT_TRUE(find_marks(board, &tap, lately).empty());
}

TEST(Marks, AConflictSurprisesOnlyWhenItIsNew) {
  board::Board board;
  board.conflicts.push_back({{0, 0}, "BO", "it is not due"});
  pilot::Lately lately;
  EXPECT_EQ(find_marks(board, nullptr, lately).size(), 1);
  EXPECT_TRUE(find_marks(board, nullptr, lately).empty());
}

bool names_a_file(const Shape& shape) {
  return shape.kind == Shape::Kind::path || std::ranges::any_of(shape.element, names_a_file) ||
         std::ranges::any_of(shape.fields, names_a_file, &Field::shape);
}

TEST(Replay, RunsNoStageThatCanBeGivenAFile) {
  for (const std::string& name : pilot::replayable_stages()) {
    const std::unique_ptr<Stage> stage = find_stage(name).create();
    for (const ParameterBase* parameter : stage->parameters())
      EXPECT_FALSE(names_a_file(parameter->field().shape)) << name;
  }
}

}  // namespace
}  // namespace mapsight::test
