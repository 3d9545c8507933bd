#include <mapsight/limits.hpp>
#include <opencv2/imgproc.hpp>

#include "arrays.hpp"
#include "shared_pixels.hpp"

namespace mapsight::python {
namespace {

/// Where an array's samples lie. Steps are in bytes, and may be negative or zero.
struct Layout {
  const std::uint8_t* first;
  cv::Size size;
  std::ptrdiff_t row_step;
  std::ptrdiff_t pixel_step;
  std::ptrdiff_t channel_step;  ///< 0 for grey, whose one sample is every colour
  int channels;

  explicit Layout(const Array& array)
      : first(static_cast<const std::uint8_t*>(array.data())),
        size(static_cast<int>(array.shape(1)), static_cast<int>(array.shape(0))),
        row_step(array.stride(0)),
        pixel_step(array.stride(1)),
        channel_step(array.ndim() == 3 && array.shape(2) > 1 ? array.stride(2) : 0),
        channels(array.ndim() == 3 ? static_cast<int>(array.shape(2)) : 1) {}

  [[nodiscard]] const std::uint8_t* at(int y, int x, int channel) const {
    return first + y * row_step + x * pixel_step + channel * channel_step;
  }
};

/// Any layout, a sample at a time.
void gather_colours(const Layout& from, Order order, cv::Range rows, cv::Mat3b& to) {
  const int blue = order == Order::bgr ? 0 : 2;
  for (int y = rows.start; y < rows.end; ++y) {
    cv::Vec3b* row = to[y];
    for (int x = 0; x < from.size.width; ++x) {
      row[x] = {*from.at(y, x, blue), *from.at(y, x, 1), *from.at(y, x, 2 - blue)};
    }
  }
}

cv::Mat1b gather_alpha(const Layout& from) {
  cv::Mat1b alpha(from.size);
  for (int y = 0; y < alpha.rows; ++y) {
    for (int x = 0; x < alpha.cols; ++x) alpha(y, x) = *from.at(y, x, 3);
  }
  return alpha;
}

cv::Mat3b colours_of(const Array& array, const Layout& from, Order order) {
  const bool packed = std::abs(from.channel_step) == 1 && (from.pixel_step == 3 || from.pixel_step == 4) &&
                      from.row_step >= from.size.width * from.pixel_step;
  const int height = from.size.height;
  if (!packed) {
    cv::Mat3b pixels(from.size);
    gather_colours(from, order, {0, height}, pixels);
    return pixels;
  }

  // A view such as rgb[..., ::-1] steps backwards through memory that is in the other order.
  const bool backwards = from.channel_step < 0;
  const bool blue_first = (order == Order::bgr) != backwards;
  const cv::Mat memory(from.size, CV_8UC(from.pixel_step), const_cast<std::uint8_t*>(from.at(0, 0, backwards ? 2 : 0)),
                       from.row_step);
  if (from.pixel_step == 3 && blue_first) return share_pixels(memory, array);

  cv::Mat3b pixels(from.size);
  if (from.pixel_step == 3) {
    cv::cvtColor(memory, pixels, cv::COLOR_RGB2BGR);
    return pixels;
  }
  // In a view such as argb[..., 1:], the last pixel's fourth byte is past the buffer's end, so its row is gathered.
  if (height > 1) {
    cv::cvtColor(memory.rowRange(0, height - 1), pixels.rowRange(0, height - 1),
                 blue_first ? cv::COLOR_BGRA2BGR : cv::COLOR_RGBA2BGR);
  }
  gather_colours(from, order, {height - 1, height}, pixels);
  return pixels;
}

std::string shape_text(const Array& array) {
  std::string text;
  for (std::size_t axis = 0; axis < array.ndim(); ++axis) {
    text += (axis > 0 ? ", " : "") + std::to_string(array.shape(axis));
  }
  return "the array has the shape (" + text + ')';
}

}  // namespace

void check_picture(const Array& array) {
  if (array.device_type() != nb::device::cpu::value) throw Error("the array must be in main memory");
  if (array.dtype() != nb::dtype<std::uint8_t>()) throw Error("the array must be of type uint8, with levels 0 to 255");
  const std::size_t channels = array.ndim() == 3 ? array.shape(2) : 1;
  if ((array.ndim() != 2 && array.ndim() != 3) || (channels != 1 && channels != 3 && channels != 4)) {
    throw Error(shape_text(array) + "; a picture is (height, width), or (height, width, channels) with 1, 3 or 4");
  }
  if (array.size() == 0) throw Error(shape_text(array) + ", so it holds no pixel");
  if (array.size() / channels > limits::picture_pixels) {
    throw Error(shape_text(array) + ", past the limit of " + std::to_string(limits::picture_pixels) + " pixels");
  }
}

Image image_of(const Array& array, Order order, Alpha alpha) {
  const Layout layout(array);
  Image image{.pixels = colours_of(array, layout, order)};
  if (alpha == Alpha::keep && layout.channels == 4) image.alpha = gather_alpha(layout);
  return image;
}

}  // namespace mapsight::python
