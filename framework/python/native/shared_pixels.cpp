#include "shared_pixels.hpp"

namespace mapsight::python {
namespace {

/// OpenCV tells a buffer's allocator when the last cv::Mat lets go of it. This one allocates nothing.
class ArrayKeeper final : public cv::MatAllocator {
 public:
  cv::UMatData* allocate(int /*dims*/, const int* /*sizes*/, int /*type*/, void* /*data*/, std::size_t* /*step*/,
                         cv::AccessFlag /*access*/, cv::UMatUsageFlags /*usage*/) const override {
    return nullptr;
  }
  bool allocate(cv::UMatData* /*data*/, cv::AccessFlag /*access*/, cv::UMatUsageFlags /*usage*/) const override {
    return false;
  }
  void deallocate(cv::UMatData* data) const override {
    delete static_cast<Array*>(data->userdata);  // takes the GIL if it has to
    delete data;
  }
};

}  // namespace

cv::Mat share_pixels(cv::Mat header, const Array& array) {
  static const ArrayKeeper& keeper = *new ArrayKeeper;  // never destroyed: pictures may be freed as Python exits
  header.u = new cv::UMatData(&keeper);
  header.u->userdata = new Array(array);
  header.addref();
  return header;
}

}  // namespace mapsight::python
