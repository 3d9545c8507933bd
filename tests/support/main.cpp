#include <gmock/gmock.h>

#include <opencv2/core/utility.hpp>

int main(int argc, char** argv) {
  cv::setNumThreads(0);
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
