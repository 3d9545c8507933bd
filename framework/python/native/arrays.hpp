#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <mapsight/pictures.hpp>

/// Between Python's arrays and pictures.
namespace mapsight::python {

namespace nb = nanobind;

using Array = nb::ndarray<nb::ro>;
using NumpyPicture = nb::ndarray<nb::numpy, std::uint8_t>;

enum class Order { bgr, rgb };

/// Throws Error, saying what the array is, unless it holds a grey, colour or colour and alpha picture of 8 bits.
void check_picture(const Array& array);

/// The picture in an array that has passed check_picture. Rows of packed BGR are used where they lie, and the array
/// then lives as long as any cv::Mat that shares them. Needs no GIL.
Image image_of(const Array& array, Order order, Alpha alpha);

/// A new array: grey, or colour in the given order, with alpha if the image has it.
NumpyPicture array_of(const Image& image, Order order);

}  // namespace mapsight::python
