// Stages that each exercise one part of the framework.

#include <mapsight/plugin.hpp>
#include <mapsight/types/image.hpp>
#include <opencv2/core.hpp>
#include <thread>

#include "number.hpp"

namespace probe {

using namespace mapsight;

struct Constant : Stage {
  static constexpr About about{"constant", "Gives a number."};
  Output<Number> number{this, "number", "The number."};
  FrameParameter<double> value{this, "value", 1, {.help = "The number.", .min = -100, .max = 100}};

  void run(Frame& frame) const override { frame.set(number, {frame[value], std::make_shared<int>()}); }
};
MAPSIGHT_STAGE(Constant)

struct Scale : Stage {
  static constexpr About about{"scale", "Multiplies a number."};
  Input<Number> number{this, "number", "The number."};
  Output<Number> product{this, "product", "The product."};
  Parameter<int> factor{this, "factor", 2, {.help = "Not 13.", .min = 0, .max = 20}};

  void prepare(Setup& setup) override {
    if (*factor == 13) setup.error(factor.where(), "13 is unlucky");
    if (*factor == 0) setup.warn(factor.where(), "this gives nothing");
  }
  void run(Frame& frame) const override { frame.set(product, {frame[number].value * *factor}); }
};
MAPSIGHT_STAGE(Scale)

struct Sum : Stage {
  static constexpr About about{"sum", "Adds numbers, and the sum of the previous frame."};
  Gather<Number> terms{this, "terms", "The numbers."};
  Previous<Number> carry{this, "carry", "Added too."};
  Output<Number> sum{this, "sum", "Their sum."};

  void run(Frame& frame) const override {
    double total = frame[carry] != nullptr ? frame[carry]->value : 0;
    for (const Gathered<Number>& term : frame[terms]) total += term.value.value;
    frame.set(sum, {total});
  }
};
MAPSIGHT_STAGE(Sum)

struct Brightness : Stage {
  static constexpr About about{"brightness", "Measures a picture."};
  Input<Image> image{this, "image", "The picture."};
  Output<Number> mean{this, "mean", "The mean of its first channel."};
  Output<Image> same{this, "same", "The picture again, marked as exact."};

  void run(Frame& frame) const override {
    const double value = cv::mean(frame[image].pixels)[0];
    if (value == 0) throw NoResult("the picture is black");
    frame.set(mean, {value});
    if (frame.wanted(same)) frame.set(same, {.pixels = frame[image].pixels, .exact = true});
  }
};
MAPSIGHT_STAGE(Brightness)

void crash() {
  volatile int* volatile nowhere = nullptr;
  *nowhere = 1;
}

struct Misbehave : Stage {
  enum class Way { none, no_result, error, strange, silent, crash, overflow, own_thread };
  static constexpr About about{"misbehave", "Passes a number on, unless told to fail."};
  Input<Number> number{this, "number", "The number."};
  Output<Number> same{this, "same", "The number again."};
  FrameParameter<Way> way{
      this,
      "way",
      Way::none,
      {.help = "How to fail.",
       .choices = {"none", "no_result", "error", "strange", "silent", "crash", "overflow", "own_thread"}}};

  static int descend(int depth) { return depth < 0 ? 0 : descend(depth + 1) + 1; }

  void run(Frame& frame) const override {
    if (frame[way] == Way::no_result) throw NoResult("nothing <b>here</b>");
    if (frame[way] == Way::error) throw std::out_of_range("too far");
    if (frame[way] == Way::strange) throw Way::strange;
    if (frame[way] == Way::crash) crash();
    if (frame[way] == Way::overflow) descend(0);
    if (frame[way] == Way::own_thread) std::thread([] { crash(); }).join();
    if (frame[way] != Way::silent) frame.set(same, {frame[number].value});
  }
};
MAPSIGHT_STAGE(Misbehave)

struct Holders : Stage {
  static constexpr About about{"holders", "Counts who holds a number's token."};
  Input<Number> number{this, "number", "The number."};
  OptionalInput<Number> after{this, "after", "Only orders the stages."};
  Output<Number> count{this, "count", "The count, with the token."};

  void run(Frame& frame) const override {
    const std::shared_ptr<int>& token = frame[number].token;
    const auto holders = static_cast<double>(token.use_count());
    frame.set(count, {holders, token});
  }
};
MAPSIGHT_STAGE(Holders)

struct Label {
  std::string text;
  int size = 3;
};

void describe(Record<Label>& label) {
  label.required("text", &Label::text, {.help = "The text."});
  label.field("size", &Label::size, {.help = "The size.", .min = 1, .max = 9});
}

struct Labels : Stage {
  static constexpr About about{"labels", "Adds up the sizes of its labels, under every map if none is chosen."};
  Output<Number> total{this, "total", "The sum."};
  Output<Number> title_size{this, "title_size", "The size of the title."};
  Parameter<Label> title{this, "title", {"title", 7}, {.help = "A label that is not added."}};
  Parameter<Named<Label>> labels{this, "labels", {}, {.help = "The labels."}};
  Parameter<std::optional<std::filesystem::path>> file{this, "file", {}, {.help = "A file that must exist."}};

  void prepare(Setup& setup) override {
    if (*file && !std::filesystem::exists(**file)) setup.error(file.where(), "there is no " + (*file)->string());
    for (const auto& [name, label] : *labels) sum_ += label.size;
    for (const auto& [map, variant] : setup.under_every_map<Labels>()) sum_ += 100 * variant->sum_;
  }
  void run(Frame& frame) const override {
    frame.set(total, {sum_});
    frame.set(title_size, {1.0 * title->size});
  }

 private:
  double sum_ = 0;
};
MAPSIGHT_STAGE(Labels)

}  // namespace probe
