#include <mapsight/process.hpp>
#include <opencv2/core/utility.hpp>

#include "bindings.hpp"

NB_MODULE(_native, module) {  // NOLINT(performance-unnecessary-value-param): the macro's signature
  using namespace mapsight::python;
  cv::setNumThreads(0);  // frames run in parallel, each on one thread; PyPI's cv2 has an OpenCV of its own
  mapsight::report_crashes();
  nb::set_leak_warnings(false);  // a daemon thread may hold a pipeline as Python exits

  module.attr("version") = MAPSIGHT_VERSION;
  nb::enum_<Order>(module, "Order").value("bgr", Order::bgr).value("rgb", Order::rgb);
  bind_errors();
  bind_result(module);
  bind_pipeline(module);
  offer_python_stages();
}
