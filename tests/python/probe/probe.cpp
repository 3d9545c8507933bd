// Stages that show the tests what the Python package does behind a call.

#include <atomic>
#include <chrono>
#include <mapsight/plugin.hpp>
#include <mapsight/types/image.hpp>
#include <thread>

using namespace mapsight;

struct PictureStage : Stage {
  Input<Image> image{this, "image", "Any picture."};
  Output<Image> result{this, "result", "A picture."};
};

struct Delay : PictureStage {
  static constexpr About about{"delay", "Gives the frame before."};

  Previous<Image> previous{this, "previous", "The frame before."};
  Output<Image> kept{this, "kept", "This frame."};

  void run(Frame& frame) const override {
    frame.set(kept, frame[image]);
    frame.set(result, frame[previous] != nullptr ? *frame[previous] : frame[image]);
  }
};

struct Meet : PictureStage {
  static constexpr About about{"meet", "Fails unless a second thread runs it at the same time."};

  mutable std::atomic<int> arrived = 0;

  void run(Frame& frame) const override {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 20s;
    for (++arrived; arrived < 2; std::this_thread::sleep_for(1ms)) {
      if (std::chrono::steady_clock::now() > deadline) throw Error("nobody came");
    }
    frame.set(result, frame[image]);
  }
};

struct Fail : PictureStage {
  static constexpr About about{"fail", "Throws."};

  void run(Frame& /*frame*/) const override { throw Error("out of order \xff"); }
};

MAPSIGHT_STAGE(Delay)
MAPSIGHT_STAGE(Meet)
MAPSIGHT_STAGE(Fail)
