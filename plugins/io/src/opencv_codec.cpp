#include "opencv_codec.hpp"

#include <algorithm>
#include <array>
#include <mapsight/limits.hpp>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "picture_header.hpp"
#include "screencap.hpp"

namespace mapsight::io {
namespace {

/// Formats that keep all of 8-bit colour. OpenCV writes WebP without loss unless it is given a quality, but drops
/// the colour of transparent pixels, so WebP is not among them.
constexpr std::array<std::string_view, 5> lossless{".png", ".bmp", ".tif", ".tiff", ".ppm"};

constexpr const char* unreadable = "is not a picture, or is damaged; PNG, JPEG, WebP, BMP and TIFF can be read";

/// Turns any depth and number of channels into 8-bit BGR and alpha.
Image split_alpha(cv::Mat pixels) {
  if (pixels.depth() == CV_16U) pixels.convertTo(pixels, CV_8U, 1.0 / 257);
  if (pixels.depth() != CV_8U) throw Error("has samples of neither 8 nor 16 bits");
  Image image{pixels};
  if (pixels.channels() == 1) cv::cvtColor(pixels, image.pixels, cv::COLOR_GRAY2BGR);
  if (pixels.channels() == 4) {
    cv::cvtColor(pixels, image.pixels, cv::COLOR_BGRA2BGR);
    cv::extractChannel(pixels, image.alpha, 3);
  }
  return image;
}

/// EXIF's orientations 5 to 8 are 1 to 4 after a transposition.
cv::Mat turned_upright(const cv::Mat& stored, int orientation) {
  constexpr std::array flips{1, -1, 0};  // as cv::flip numbers them: sideways, both ways, upside down
  cv::Mat pixels = orientation > 4 ? cv::Mat(stored.t()) : stored;
  if (const int step = (orientation - 1) % 4; step > 0) cv::flip(pixels, pixels, flips.at(step - 1));
  return pixels;
}

}  // namespace

Image OpenCvCodec::decode(std::string_view bytes, Alpha alpha) const {
  if (bytes.empty()) throw Error("is empty");
  if (const std::optional<cv::Mat> raw = decode_raw_screencap(bytes)) return {*raw};
  bytes = without_preamble(bytes);
  constexpr std::size_t dicom_preamble = 128;  // OpenCV would pass such a file to GDCM, which aborts on a damaged one
  if (bytes.size() > dicom_preamble && bytes.substr(dicom_preamble).starts_with("DICM")) throw Error(unreadable);
  const std::string too_large = "claims a size past the limit of " + std::to_string(limits::picture_pixels) + " pixels";
  const PictureHeader header = read_picture_header(bytes);
  if (header.pixels > limits::picture_pixels) throw Error(too_large);
  std::string amended;
  if (header.unassociated_alpha) {  // called associated, it is left as it is
    amended = bytes;
    amended[*header.unassociated_alpha] = 1;
    bytes = amended;
  } else if (header.cut_short) {  // without its end marker, newer releases of OpenCV give none of its rows
    amended = std::string(bytes) + "\xff\xd9";
    bytes = amended;
  }

  const int mode = alpha == Alpha::keep ? cv::IMREAD_UNCHANGED : cv::IMREAD_COLOR | cv::IMREAD_IGNORE_ORIENTATION;
  cv::Mat pixels;
  try {
    pixels = cv::imdecode(cv::_InputArray(reinterpret_cast<const uchar*>(bytes.data()), static_cast<int>(bytes.size())),
                          mode);
  } catch (const cv::Exception& fault) {
    throw Error(fault.func == "validateInputImageSize" ? too_large : "cannot be decoded: " + fault.err);
  }
  if (pixels.total() > limits::picture_pixels) throw Error(too_large);  // a format whose header we do not read
  if (pixels.empty()) throw Error(unreadable);
  if (header.cut_short) warn_of_picture("this JPEG is cut short, so its last rows are made up");
  return split_alpha(turned_upright(pixels, header.orientation));
}

std::string OpenCvCodec::encode(const Image& image, const std::string& extension) const {
  if (!cv::haveImageWriter(extension)) throw Error("cannot be saved as " + quote(extension) + "; use .png or .jpg");
  if (image.exact && std::ranges::count(lossless, extension) == 0) {
    throw Error("carries data in its low bits, which the lossy format " + extension + " would destroy; use .png");
  }
  cv::Mat pixels = image.pixels;
  if (!image.alpha.empty() && pixels.channels() == 3) cv::merge(std::vector{image.pixels, image.alpha}, pixels);
  std::vector<uchar> bytes;
  if (pixels.empty() || !cv::imencode(extension, pixels, bytes)) throw Error("cannot be saved as " + extension);
  return {bytes.begin(), bytes.end()};
}

}  // namespace mapsight::io
