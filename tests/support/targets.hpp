#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace mapsight::test {

/// Calls `check` once for each instruction set that Highway compiled and this processor has, with dispatch held to it.
template <class Check>
void on_every_target(Check check) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace mapsight::test
