#include "passes.hpp"

#include <algorithm>
#include <chrono>
#include <map>
#include <opencv2/imgproc.hpp>

namespace mapsight::bench {
namespace {

double median(std::vector<double> values) {
  const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
  std::nth_element(values.begin(), middle, values.end());
  return *middle;
}

}  // namespace

double pass_milliseconds() {
  cv::Mat frame(720, 1280, CV_8UC3);
  cv::randu(frame, 0, 256);
  cv::Mat grey;
  std::vector<double> times(61);
  for (double& time : times) {
    const auto start = std::chrono::steady_clock::now();
    cv::cvtColor(frame, grey, cv::COLOR_BGR2GRAY);
    time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  }
  return median(times);
}

void count_passes(benchmark::State& state) {
  // The flags turn the value into (value * iterations / seconds)^-1. The library prints an "s" after any such counter.
  using Counter = benchmark::Counter;
  state.counters["passes"] = {pass_milliseconds() / 1000, Counter::kIsIterationInvariantRate | Counter::kInvert};
}

void count_stages(benchmark::State& state, const Pipeline& pipeline, std::span<const Request> requests,
                  bool in_sequence) {
  std::vector<Sequence> sequences(requests.size(), Sequence(pipeline));
  std::map<std::string, std::map<std::size_t, double>> fastest;  // by counter, then by request
  const auto note = [&](const std::string& name, std::size_t request, double milliseconds) {
    double& best = fastest[name].try_emplace(request, milliseconds).first->second;
    best = std::min(best, milliseconds);
  };
  while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(requests.size()))) {
    for (std::size_t i = 0; i < requests.size(); ++i) {
      const Result result = in_sequence ? sequences[i].run(requests[i]) : pipeline.run(requests[i]);
      note("passes", i, result.milliseconds);
      for (const StageRun& stage : result.stages) note(stage.name, i, stage.milliseconds);
    }
  }
  const double pass = pass_milliseconds();
  for (const auto& [name, by_request] : fastest) {
    std::vector<double> times;
    for (const auto& [request, milliseconds] : by_request) times.push_back(milliseconds);
    state.counters[name] = median(times) / pass;
  }
}

}  // namespace mapsight::bench

int main(int argc, char** argv) {
  cv::setNumThreads(0);
  benchmark::Initialize(&argc, argv);
  benchmark::AddCustomContext("pass_ms", std::to_string(mapsight::bench::pass_milliseconds()));
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
