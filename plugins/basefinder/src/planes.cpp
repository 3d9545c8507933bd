#include "planes.hpp"

#include <sys/mman.h>

#include <mapsight/limits.hpp>
#include <memory>

namespace mapsight::basefinder {
namespace {

constexpr std::size_t huge_page = 2 * limits::mebibyte;

class HugePageAllocator : public cv::MatAllocator {
 public:
  cv::UMatData* allocate(int dims, const int* sizes, int type, void* /*data*/, std::size_t* steps,
                         cv::AccessFlag /*access*/, cv::UMatUsageFlags /*usage*/) const override {
    auto block = std::make_unique<cv::UMatData>(this);
    block->size = CV_ELEM_SIZE(type);
    for (int dim = dims - 1; dim >= 0; --dim) {
      steps[dim] = block->size;
      block->size *= sizes[dim];
    }
    const std::size_t bytes = (block->size + huge_page - 1) / huge_page * huge_page;
    block->data = block->origdata = static_cast<uchar*>(operator new(bytes, std::align_val_t(huge_page)));
    madvise(block->data, bytes, MADV_HUGEPAGE);  // only advice: ordinary pages do where it is refused
    return block.release();
  }

  bool allocate(cv::UMatData* block, cv::AccessFlag /*access*/, cv::UMatUsageFlags /*usage*/) const override {
    return block != nullptr;
  }

  void deallocate(cv::UMatData* block) const override {
    operator delete(block->origdata, std::align_val_t(huge_page));
    delete block;
  }
};

}  // namespace

cv::Mat fresh_picture(cv::Size size, int type) {
  static auto* const huge_pages = new HugePageAllocator;  // never destroyed, since pictures may outlive statics
  cv::Mat picture;
  if (static_cast<std::size_t>(size.area()) * CV_ELEM_SIZE(type) >= huge_page / 4) picture.allocator = huge_pages;
  picture.create(size, type);
  picture.allocator = nullptr;  // the block remembers it, and whatever is made from the picture should not
  return picture;
}

cv::Mat copy_of(const cv::Mat& picture) {
  cv::Mat copy = fresh_picture(picture.size(), picture.type());
  picture.copyTo(copy);
  return copy;
}

}  // namespace mapsight::basefinder
