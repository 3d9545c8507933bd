#include "magick.hpp"

#include <magick/api.h>

#include <algorithm>
#include <array>
#include <mapsight/errors.hpp>
#include <mapsight/limits.hpp>
#include <memory>
#include <opencv2/imgproc.hpp>

namespace mapsight::io {
namespace {

struct Format {
  std::string_view extension;
  std::string_view name;  ///< GraphicsMagick's
  bool written = true;
};

/// GraphicsMagick knows many more, and would pass some of those to other programs.
constexpr auto formats = std::to_array<Format>({{".png", "PNG"},
                                                {".jpg", "JPEG"},
                                                {".jpeg", "JPEG"},
                                                {".webp", "WEBP"},
                                                {".bmp", "BMP"},
                                                {".tif", "TIFF"},
                                                {".tiff", "TIFF"},
                                                {".ppm", "PPM"},
                                                {".pgm", "PGM"},
                                                {".pbm", "PBM", false},
                                                {".gif", "GIF", false}});

template <auto Destroy>
struct Destroyer {
  void operator()(auto* pointer) const { Destroy(pointer); }
};
using Raster = std::unique_ptr<::Image, Destroyer<DestroyImageList>>;

/// The settings of one call into the library, and what it had to complain of.
struct Call {
  std::unique_ptr<ImageInfo, Destroyer<DestroyImageInfo>> settings;
  ExceptionInfo fault{};

  Call() {
    [[maybe_unused]] static const bool started = [] {
      ExceptionInfo ignored{};
      InitializeMagickEx(nullptr, MAGICK_OPT_NO_SIGNAL_HANDER, &ignored);
      SetMagickResourceLimit(ThreadsResource, 1);
      SetMagickResourceLimit(DiskResource, 0);
      return true;
    }();
    settings.reset(CloneImageInfo(nullptr));
    GetExceptionInfo(&fault);
  }
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call() { DestroyExceptionInfo(&fault); }

  [[nodiscard]] std::string reason() const { return fault.reason != nullptr ? fault.reason : "no reason is known"; }
};

cv::Mat channels_of(const ::Image& raster, const std::string& letters, Call& call) {
  cv::Mat pixels(static_cast<int>(raster.rows), static_cast<int>(raster.columns), CV_8UC(letters.size()));
  if (DispatchImage(&raster, 0, 0, raster.columns, raster.rows, letters.c_str(), CharPixel, pixels.data, &call.fault) ==
      MagickFail) {
    throw Error("cannot be decoded: " + call.reason());
  }
  return pixels;
}

std::string profile_of(const ::Image& raster, const char* name) {
  std::size_t length = 0;
  const unsigned char* bytes = GetImageProfile(&raster, name, &length);
  return bytes != nullptr ? std::string(bytes, bytes + length) : "";
}

std::string attribute_of(const ::Image& raster, const char* name) {
  const ImageAttribute* attribute = GetImageAttribute(&raster, name);
  return attribute != nullptr ? attribute->value : "";
}

/// GraphicsMagick 1.3.40 parses EXIF data only if it is named as in a JPEG, and does not ask libpng for a PNG's.
OrientationType orientation_of(::Image& raster, std::string_view file) {
  if (raster.orientation != UndefinedOrientation) return raster.orientation;
  constexpr std::string_view name("Exif\0\0", 6);
  constexpr std::size_t longest = 65536;
  std::string exif = profile_of(raster, "EXIF");
  if (const std::size_t chunk = std::min(file.find("eXIfII"), file.find("eXIfMM")); chunk != std::string_view::npos)
    exif = file.substr(chunk + 4, longest);
  if (exif.empty()) return UndefinedOrientation;
  if (!exif.starts_with(name)) exif.insert(0, name);
  SetImageProfile(&raster, "EXIF", reinterpret_cast<const unsigned char*>(exif.data()), exif.size());
  const int number = std::atoi(attribute_of(raster, "EXIF:Orientation").c_str());
  return number > 0 && number <= LeftBottomOrientation ? static_cast<OrientationType>(number) : UndefinedOrientation;
}

Raster read_raster(std::string_view bytes, Call& call) {
  char* name = call.settings->magick;
  GetMagickFileFormat(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), name, MaxTextExtent,
                      &call.fault);
  if (std::ranges::count(formats, name, &Format::name) == 0)
    throw Error("is not a picture that can be read; PNG, JPEG, WebP, GIF, BMP, TIFF, PGM and PPM can");
  call.settings->subrange = 1;
  AddDefinitions(call.settings.get(), "tiff:report-warnings=true", &call.fault);
  Raster raster(PingBlob(call.settings.get(), bytes.data(), bytes.size(), &call.fault));
  if (raster && std::uint64_t{raster->columns} * raster->rows > limits::picture_pixels)
    throw Error("claims a size past the limit of " + std::to_string(limits::picture_pixels) + " pixels");
  const std::string of_header = call.reason();
  if (raster) raster.reset(BlobToImage(call.settings.get(), bytes.data(), bytes.size(), &call.fault));
  if (raster && raster->exception.severity > call.fault.severity) CopyException(&call.fault, &raster->exception);
  // A decoder that has made up pixels only warns of it. libtiff also warns of a header's unknown tags.
  const bool made_up =
      call.fault.severity == CorruptImageWarning || (std::string_view(name) == "TIFF" && call.reason() != of_header);
  if (!raster || call.fault.severity >= ErrorException || made_up)
    throw Error("is damaged or cut short: " + call.reason());
  return raster;
}

}  // namespace

Decoded decode(std::string_view bytes) {
  Call call;
  Raster raster = read_raster(bytes, call);
  // A TIFF may have a fourth sample that is only padding.
  const bool has_alpha = raster->matte != MagickFalse && attribute_of(*raster, "alpha") != "Unspecified";
  Decoded decoded;
  decoded.profile = profile_of(*raster, "ICM");
  raster->orientation = orientation_of(*raster, bytes);
  if (raster->orientation > TopLeftOrientation)
    raster.reset(AutoOrientImage(raster.get(), raster->orientation, &call.fault));
  if (!raster || (!IsRGBCompatibleColorspace(raster->colorspace) && !TransformColorspace(raster.get(), RGBColorspace)))
    throw Error("cannot be decoded: " + call.reason());
  decoded.image.pixels = channels_of(*raster, "BGR", call);
  if (has_alpha) decoded.image.alpha = channels_of(*raster, "A", call);
  return decoded;
}

std::string encode(const Image& image, std::string_view extension, int quality) {
  const auto* const format = std::ranges::find(formats, extension, &Format::extension);
  if (format == formats.end() || !format->written || image.pixels.empty())
    throw Error("cannot be saved as " + quote(extension) + "; use .png or .jpg");
  const bool grey = image.pixels.channels() == 1;
  const bool transparent = !grey && !image.alpha.empty();
  cv::Mat pixels = image.pixels.isContinuous() ? image.pixels : image.pixels.clone();
  if (transparent) cv::merge(std::vector{image.pixels, image.alpha}, pixels);

  Call call;
  const char* letters = transparent ? "BGRA" : "BGR";
  const Raster raster(
      ConstituteImage(pixels.cols, pixels.rows, grey ? "I" : letters, CharPixel, pixels.data, &call.fault));
  if (!raster) throw Error("cannot be saved: " + call.reason());
  raster->magick[format->name.copy(raster->magick, MaxTextExtent - 1)] = '\0';
  raster->depth = 8;
  constexpr int quick_png = 11;  // zlib's level 1, and each pixel less the one to its left
  call.settings->quality = format->name == "JPEG" ? quality : quick_png;
  const ImageType colour = transparent ? TrueColorMatteType : TrueColorType;
  call.settings->type = grey ? GrayscaleType : colour;
  CloneString(&call.settings->sampling_factor, format->name == "JPEG" && !grey ? "2x2" : nullptr);
  AddDefinitions(call.settings.get(), "webp:lossless=true", &call.fault);
  std::size_t size = 0;
  const std::unique_ptr<char, Destroyer<MagickFree>> bytes(
      static_cast<char*>(ImageToBlob(call.settings.get(), raster.get(), &size, &call.fault)));
  if (!bytes) throw Error("cannot be saved as " + std::string(extension) + ": " + call.reason());
  return {bytes.get(), size};
}

}  // namespace mapsight::io
