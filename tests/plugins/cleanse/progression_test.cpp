#include "perspective/progression.hpp"

#include <gmock/gmock.h>

#include <opencv2/core.hpp>

namespace mapsight::cleanse {
namespace {

TEST(Progression, FitsThePublishedMidpoints) {
  const std::vector<double> mids{185.63733413, 315.65944444, 441.62998244, 446.89313842,  573.6301653,  686.40881027,
                                 701.20376316, 830.27394123, 959.00511191, 1087.91874026, 1220.58809477};
  const Progression fitted = fit_progression(mids, {126, 132}, 3).value();
  EXPECT_NEAR(fitted.pitch, 129.1, 0.2);
  EXPECT_LT(fitted.miss(129.0958336 * 7 - 201.33197146), 0.5);

  std::vector<double> dropped = mids;
  std::erase_if(dropped, [&](double mid) { return fitted.miss(mid) <= 3; });
  EXPECT_THAT(dropped, testing::ElementsAre(686.40881027));
}

TEST(Progression, SurvivesWrongAndMissingMembers) {
  cv::RNG random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const Progression truth{random.uniform(-600.0, -470.0), random.uniform(126.5, 131.5)};
    std::vector<double> mids;
    for (const int n : {0, 1, 3, 4, 7, 9}) mids.push_back(truth.at(n) + random.uniform(-0.5, 0.5));
    for (int wrong = 0; wrong < 3; ++wrong) mids.push_back(truth.at(random.uniform(0, 9) + random.uniform(0.1, 0.9)));
    const Progression fitted = fit_progression(mids, {126, 132}, 3).value();
    for (int n = 0; n < 10; ++n) ASSERT_LT(fitted.miss(truth.at(n)), 1) << "trial " << trial;
  }
}

TEST(Progression, NeedsTwoMidsAWholeNumberOfPitchesApart) {
  for (const std::vector<double>& mids : {std::vector<double>{}, {5.0}, {5.0, 5.0}, {0.0, 200.0}}) {
    EXPECT_FALSE(fit_progression(mids, {126, 132}, 3));
  }
}

}  // namespace
}  // namespace mapsight::cleanse
