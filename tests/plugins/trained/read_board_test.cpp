#include "read_board.hpp"

#include <gmock/gmock.h>

#include <mapsight/refusal.hpp>

#include "toy_game.hpp"
#include "train.hpp"

namespace mapsight::trained {
namespace {

const Model& shapes_model() {
  static const Model model =
      train(toy_dataset(std::vector(6, std::vector<std::string>{"xR", "xR", "xB", "xC"})).examples,
            {.window = {.side = 24}, .folds = 2})
          .model;
  return model;
}

/// A board of 36 cells with these codes first. A code that starts with "?" is its other character, in print.
std::vector<Spot> board_with(std::vector<std::string> codes) {
  codes.resize(36, "--");
  cv::RNG random(1);
  std::vector<Spot> spots;
  for (const std::string& code : codes) {
    const Spot& spot = spots.emplace_back(toy_cell(code[0] == '?' ? "--" : code, 50, random));
    if (code[0] == '?')
      cv::putText(spot.picture, code.substr(1), {22, 42}, cv::FONT_HERSHEY_SIMPLEX, 1, cv::Scalar::all(25), 2);
  }
  return spots;
}

std::string codes_read(const std::vector<Spot>& spots, std::size_t count, const Model& model = shapes_model()) {
  try {
    const std::vector<Guesses> readings = read_board(model, spots, spots.size());
    std::string codes;
    for (const Guesses& guesses : std::span(readings).first(count)) codes += guesses.at(0).code + ' ';
    return codes;
  } catch (const Refusal& refusal) {
    return refusal.cause();
  }
}

TEST(ReadBoard, NamesTheKnownPiecesBesideStrangeThings) {
  EXPECT_EQ(codes_read(board_with({"xR", "?W", "xB", "?&", "xC"}), 6), "xR ?? xB ?? xC -- ");
  EXPECT_EQ(codes_read(board_with({"?W"}), 2), "?? -- ");
  EXPECT_EQ(codes_read(board_with({}), 2), "-- -- ");
}

TEST(ReadBoard, RefusesAnotherGameThoughMostOfItsCellsAreEmpty) {
  EXPECT_EQ(codes_read(board_with({"?1", "?2", "?3", "?4", "?5", "?6", "?7", "?8", "?9"}), 9), "unfamiliar");
}

TEST(ReadBoard, RefusesPiecesThatAreEachFamiliarEnoughButAllFar) {
  const std::vector<Spot> rings = board_with(std::vector<std::string>(30, "xR"));
  Model strict = shapes_model();
  EXPECT_EQ(codes_read(rings, 1, strict), "xR ");
  strict.whole.prototypes.points *= 0.6F;
  strict.whole.calibration.picture_radius = 0.2;
  EXPECT_EQ(read_cell(strict, rings[0]).at(0).code, "xR");
  EXPECT_EQ(codes_read(rings, 1, strict), "unfamiliar");
}

TEST(ReadBoard, ReadsTheSameWhenTheGridIsTwoPixelsOff) {
  for (const cv::Point2d shift : {cv::Point2d(2, 0), cv::Point2d(-2, 2), cv::Point2d(0, -2)}) {
    std::vector<Spot> spots = board_with({"xR", "xB", "xC", "xR", "xB", "xC"});
    for (Spot& spot : spots) spot.centre += shift;
    EXPECT_EQ(codes_read(spots, 7), "xR xB xC xR xB xC -- ") << shift;
  }
}

}  // namespace
}  // namespace mapsight::trained
