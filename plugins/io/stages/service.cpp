// This library has no stages. It supplies the service behind <mapsight/pictures.hpp>.

#include <mapsight/plugin.hpp>

#include "opencv_codec.hpp"

namespace {

const mapsight::io::OpenCvCodec codec;
[[maybe_unused]] const bool supplied = (mapsight::detail::registry().picture_codec = &codec) != nullptr;

}  // namespace
