#include <nanobind/stl/array.h>

#include <list>
#include <mapsight/saving.hpp>

#include "function_values.hpp"
#include "python_stage.hpp"

namespace mapsight::python {
namespace {

/// Its ports are those that the function's annotations name.
class FunctionStage final : public PythonStage {
 public:
  explicit FunctionStage(const Json& declared)
      : PythonStage(declared), order_(declared.at("rgb") ? Order::rgb : Order::bgr) {
    for (const Json& input : declared.at("inputs")) {
      const std::string name = input.at(0);
      const std::string type = input.at(1);
      if (type == Image::type_name) pictures_.emplace_back(this, name, "A picture.");
      if (type == Lattice::type_name) lattices_.emplace_back(this, name, "A lattice.");
      if (type == View::type_name) views_.emplace_back(this, name, "A view.");
    }
    const std::string type = declared.at("output");
    const std::string help = "What the function returns.";
    if (type == Image::type_name) picture_.emplace(this, type, help);
    if (type == Lattice::type_name) lattice_.emplace(this, type, help);
    if (type == View::type_name) view_.emplace(this, type, help);
    if (type == Data::type_name) data_.emplace(this, type, help);
  }

  void run(Frame& frame) const override {
    Taken taken;
    if (!pictures_.empty()) taken.picture = &frame[pictures_.front()];
    if (!views_.empty()) taken.view = &frame[views_.front()];
    if (taken.view != nullptr) taken.lattice = &taken.view->lattice;
    if (!lattices_.empty()) taken.lattice = &frame[lattices_.front()];

    Json records = Json::object();
    for (const auto& port : lattices_) records[port.name] = taken.for_function(frame[port]);
    for (const auto& port : views_) records[port.name] = taken.for_function(frame[port]);
    const Named<NumpyPicture> arrays = arrays_in(frame);
    if (picture_) {
      const auto [array, area] = call<std::pair<Array, std::array<double, 4>>>("run_stage", arrays, json_text(records));
      return frame.set(*picture_, taken.image_from(own_pixels(array), area));
    }
    Json given = Json::parse(call<std::string>("run_stage", arrays, json_text(records)));
    if (lattice_) frame.set(*lattice_, taken.lattice_from(given));
    if (view_) frame.set(*view_, taken.view_from(given));
    if (data_) frame.set(*data_, Data{given});
  }

 private:
  [[nodiscard]] Named<NumpyPicture> arrays_in(const Frame& frame) const {
    const nb::gil_scoped_acquire gil;
    Named<NumpyPicture> arrays;
    for (const auto& port : pictures_) arrays.emplace_back(port.name, array_of({frame[port].pixels}, order_));
    return arrays;
  }

  /// A copy, since the function may write to its array again. Grey stays grey.
  [[nodiscard]] cv::Mat own_pixels(const Array& array) const {
    check_picture(array);
    const cv::Mat colours = image_of(array, order_, Alpha::drop).pixels;
    if (array.ndim() == 3 && array.shape(2) > 1) return colours.clone();
    cv::Mat grey;
    cv::extractChannel(colours, grey, 0);
    return grey;
  }

  Order order_;
  std::list<Input<Image>> pictures_;
  std::list<Input<Lattice>> lattices_;
  std::list<Input<View>> views_;
  std::optional<Output<Image>> picture_;
  std::optional<Output<Lattice>> lattice_;
  std::optional<Output<View>> view_;
  std::optional<Output<Data>> data_;
};

}  // namespace

std::unique_ptr<Stage> make_function_stage(const Json& declared) { return std::make_unique<FunctionStage>(declared); }

}  // namespace mapsight::python
