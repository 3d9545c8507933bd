#include <future>
#include <mapsight/files.hpp>
#include <mapsight/pictures.hpp>
#include <opencv2/core.hpp>

#include "fixture.hpp"
#include "words.hpp"

namespace mapsight::test {
namespace {

Image noise_picture() {
  Image image{.pixels = cv::Mat(9, 7, CV_8UC3), .alpha = cv::Mat(9, 7, CV_8UC1)};
  cv::RNG random(1);
  random.fill(image.pixels, cv::RNG::UNIFORM, 0, 256);
  random.fill(image.alpha, cv::RNG::UNIFORM, 0, 256);
  return image;
}

TEST(Files, AReaderSeesEachWriteWhole) {
  Scratch scratch;
  const auto file = scratch.write("棋盘.json", std::string(50000, 'a'));
  auto writing = std::async(std::launch::async, [&] {
    for (char letter = 'b'; letter <= 'z'; ++letter) write_file(file, std::string(50000, letter));
  });
  while (writing.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
    const std::string text = read_file(file);
    ASSERT_EQ(text.size(), 50000U);
    ASSERT_EQ(text.find_first_not_of(text.front()), std::string::npos);
  }
  writing.get();
  EXPECT_EQ(read_file(file).front(), 'z');
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
}

TEST(Files, BytesAreNotTakenForText) {
  Scratch scratch;
  const std::string bytes("a\r\nb\n\x1A\0c", 8);
  EXPECT_EQ(std::filesystem::file_size(scratch.write("bytes", bytes)), bytes.size());
  EXPECT_EQ(read_file(scratch.path() / "bytes"), bytes);
}

TEST(Files, NumbersInNamesAreOrderedByValue) {
  std::vector<std::string> names{"b", "a10-2", "a9", "a10-10", "a", "a09", "a10"};
  std::ranges::sort(names, natural_less);
  EXPECT_THAT(names, ElementsAre("a", "a09", "a9", "a10", "a10-2", "a10-10", "b"));
}

TEST(Files, ReadingNamesTheFileAndTheCause) {
  Scratch scratch;
  EXPECT_THAT(message_of([&] { read_file(scratch.path() / "gone"); }), HasSubstr("gone: cannot be read: No such file"));
  EXPECT_THAT(message_of([&] { read_file(scratch.path()); }), HasSubstr("Is a directory"));
}

TEST(Pictures, AlphaIsKeptOnlyWhenAskedFor) {
  const Image image = noise_picture();
  const std::string png = encode_picture(image, "a.PNG");
  EXPECT_EQ(cv::norm(decode_picture(png, "a", Alpha::keep).alpha, image.alpha), 0);
  EXPECT_EQ(cv::norm(decode_picture(png, "a", Alpha::keep).pixels, image.pixels), 0);
  EXPECT_EQ(cv::norm(decode_picture(encode_picture({image.pixels}, "a.png"), "a").pixels, image.pixels), 0);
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

TEST(Pictures, EachFormatGivesBackWhatWasWrittenAndRefusesEveryCut) {
  const Image image{noise_picture().pixels};
  for (const std::string name : {"a.png", "a.webp", "a.bmp", "a.tif", "a.ppm", "a.jpg"}) {
    const std::string bytes = encode_picture(image, name);
    const cv::Mat whole = decode_picture(bytes, name).pixels;
    EXPECT_TRUE(name == "a.jpg" || cv::norm(whole, image.pixels) == 0) << name;
    for (std::size_t length = 0; length < bytes.size(); ++length) {
      try {  // what follows the pixels may be missing
        EXPECT_EQ(cv::norm(decode_picture(bytes.substr(0, length), name).pixels, whole), 0) << name << length;
      } catch (const Error& refusal) {
        EXPECT_THAT(refusal.what(), HasSubstr(name + ": is "));
      }
    }
  }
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
    const cv::Mat opaque = with_alpha.alpha.empty() ? cv::Mat() : with_alpha.alpha == 255;
    EXPECT_EQ(cv::norm(plain.pixels, with_alpha.pixels, cv::NORM_INF, opaque), 0) << entry;
    ++loaded;
  }
  EXPECT_GT(loaded, 0);
}

}  // namespace
}  // namespace mapsight::test
