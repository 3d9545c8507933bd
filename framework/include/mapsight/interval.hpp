#pragma once

#include <mapsight/stage.hpp>

namespace mapsight {

/// A least and a most value, written `[least, most]`.
using Interval = std::array<double, 2>;

/// For `Stage::prepare`: reports a parameter whose `value` has its ends the wrong way round.
template <class T>
void check_order(Setup& setup, const ParameterBase& parameter, const std::array<T, 2>& value) {
  if (value[0] > value[1]) {
    setup.error(parameter.where(), quote(parameter.field().name) + " runs backwards; write it as [least, most]");
  }
}

}  // namespace mapsight
