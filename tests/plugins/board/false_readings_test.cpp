#include <gtest/gtest.h>

#include <mapsight/board/map.hpp>

namespace mapsight::board {
namespace {

TEST(FalseReadings, OnlyTheListedCodeOnItsCellIsFalse) {
  const Map map{.false_readings = {{{2, 1}, "1E"}, {{0, 0}, "SI"}}};
  EXPECT_TRUE(is_false_reading(map, {2, 1}, "1E"));
  EXPECT_TRUE(is_false_reading(map, {0, 0}, "SI"));
  EXPECT_FALSE(is_false_reading(map, {0, 0}, "1E"));
  for (const char* code : {"3M", "1M", "3E", "0E", "SI"}) EXPECT_FALSE(is_false_reading(map, {2, 1}, code)) << code;
}

TEST(FalseReadings, AnEnemyOfNoSizeOrHullStandsForEveryEnemy) {
  const Map map{.false_readings = {{{2, 1}, "0E"}}};
  for (const char* code : {"0E", "1L", "2T", "3C"}) EXPECT_TRUE(is_false_reading(map, {2, 1}, code)) << code;
  for (const char* code : {"SI", "BO", "FL", "--", ""}) EXPECT_FALSE(is_false_reading(map, {2, 1}, code)) << code;
}

}  // namespace
}  // namespace mapsight::board
