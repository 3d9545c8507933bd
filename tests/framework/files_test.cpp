#include <sys/resource.h>

#include <csignal>
#include <mapsight/files.hpp>
#include <mapsight/pictures.hpp>
#include <opencv2/core.hpp>

#include "fixture.hpp"

namespace mapsight::test {
namespace {

Image noise_picture() {
  Image image{.pixels = cv::Mat(9, 7, CV_8UC3), .alpha = cv::Mat(9, 7, CV_8UC1)};
  cv::RNG random(1);
  random.fill(image.pixels, cv::RNG::UNIFORM, 0, 256);
  random.fill(image.alpha, cv::RNG::UNIFORM, 0, 256);
  return image;
}

TEST(Files, AWriteThatRunsOutOfRoomLeavesTheEarlierFileWhole) {
  Scratch scratch;
  const auto file = scratch.write("board.json", "earlier");
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit small{1000, before.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const std::string message = message_of([&] { write_file(file, std::string(5000, 'x')); });
  setrlimit(RLIMIT_FSIZE, &before);
  EXPECT_THAT(message, HasSubstr("board.json: cannot be written"));
  EXPECT_EQ(read_file(file), "earlier");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
}

TEST(Files, AKillDuringAWriteLeavesTheEarlierFileWhole) {
  Scratch scratch;
  const auto file = scratch.write("board.json", "earlier");
  const auto die_writing = [&] {
    const rlimit small{1000, 1000};
    std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
    setrlimit(RLIMIT_FSIZE, &small);
    write_file(file, std::string(5000, 'x'));
  };
  EXPECT_EXIT(die_writing(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(read_file(file), "earlier");
}

TEST(Files, AWriteToADeviceDoesNotReplaceIt) {
  Scratch scratch;
  std::filesystem::create_symlink("/dev/null", scratch.path() / "sink");
  write_file(scratch.path() / "sink", "text");
  EXPECT_TRUE(std::filesystem::is_symlink(scratch.path() / "sink"));
}

TEST(Files, AWriteKeepsALinkAndThePermissions) {
  namespace fs = std::filesystem;
  Scratch scratch;
  const auto file = scratch.write("board.json", "earlier");
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(file, scratch.path() / "link");
  write_file(scratch.path() / "link", "later");
  EXPECT_EQ(read_file(file), "later");
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Files, ReadingNamesTheFileAndTheCause) {
  Scratch scratch;
  EXPECT_THAT(message_of([&] { read_file(scratch.path() / "gone"); }), HasSubstr("gone: cannot be read: No such file"));
  EXPECT_THAT(message_of([&] { read_file(scratch.path()); }), HasSubstr("Is a directory"));
  EXPECT_THAT(message_of([] { read_file("/dev/zero", limits::mebibyte); }),
              HasSubstr("larger than the limit of 1 MiB"));
}

TEST(Pictures, AlphaIsKeptOnlyWhenAskedFor) {
  const Image image = noise_picture();
  const std::string png = encode_picture(image, "a.PNG");
  EXPECT_EQ(cv::norm(decode_picture(png, "a", Alpha::keep).alpha, image.alpha), 0);
  EXPECT_EQ(cv::norm(decode_picture(png, "a", Alpha::keep).pixels, image.pixels), 0);
  EXPECT_EQ(cv::norm(decode_picture(png, "a").pixels, image.pixels), 0);
  EXPECT_TRUE(decode_picture(png, "a").alpha.empty());
}

TEST(Pictures, AJpegIsTurnedUprightWithOrWithoutAlpha) {
  using namespace std::string_view_literals;
  constexpr auto quarter_turn =  // an EXIF segment whose one tag is orientation 6
      "\xFF\xE1\0\x22"
      "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"sv;
  const std::string jpeg = encode_picture({cv::Mat3b::zeros(8, 16)}, "a.jpg").insert(2, quarter_turn);
  for (const Alpha alpha : {Alpha::drop, Alpha::keep})
    EXPECT_EQ(decode_picture(jpeg, "a", alpha).pixels.size(), cv::Size(8, 16));
}

TEST(Pictures, AnExactImageRefusesLossyFormats) {
  Image image = noise_picture();
  image.exact = true;
  for (const char* name : {"a.jpg", "a.webp"})
    EXPECT_THAT(message_of([&] { encode_picture(image, name); }), HasSubstr("lossy"));
  EXPECT_THAT(message_of([&] { encode_picture(image, "a.doc"); }), HasSubstr("cannot be saved as \".doc\""));
}

TEST(Pictures, WhatIsNoPictureIsNamed) {
  EXPECT_EQ(message_of([] { decode_picture("", "a.png"); }), "a.png: is empty");
  EXPECT_THAT(message_of([] { decode_picture("hello", "a.png"); }), HasSubstr("a.png: is not a picture"));
  EXPECT_THAT(message_of([] { decode_picture(std::string(128, '\xFF') + "DICM\n\n\n", "a.dcm"); }),
              HasSubstr("a.dcm: is not a picture"));
  EXPECT_THAT(message_of([] { decode_picture("P5 30000 30000 255\n", "a.pgm"); }),
              HasSubstr("a.pgm: claims a size past the limit"));
}

TEST(Pictures, EveryPictureOfPngSuiteLoads) {
  SKIP_WITHOUT_DATA();
  int loaded = 0;
  for (const auto& entry : std::filesystem::directory_iterator(data_path("pngsuite"))) {
    if (entry.path().extension() != ".png") continue;
    const Image plain = read_picture(entry);
    const Image with_alpha = read_picture(entry, Alpha::keep);
    EXPECT_EQ(plain.pixels.type(), CV_8UC3) << entry;
    EXPECT_LE(cv::norm(plain.pixels, with_alpha.pixels, cv::NORM_INF), 1) << entry;
    ++loaded;
  }
  EXPECT_GT(loaded, 0);
}

}  // namespace
}  // namespace mapsight::test
