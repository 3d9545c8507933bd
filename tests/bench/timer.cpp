// The C++ interface's part in tests/bench/suite: `timer JOB.json` runs a job's frames, and prints their times as JSON.

#include <ctime>
#include <iostream>
#include <mapsight/files.hpp>
#include <mapsight/pipeline.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>

namespace mapsight::bench {
namespace {

/// In processor time, which a busy machine stretches least.
double milliseconds_of(const auto& work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The least time that each thing has taken.
class Fastest {
 public:
  void note(const std::string& name, std::size_t frame, double milliseconds) {
    double& best = times_[name].try_emplace(frame, milliseconds).first->second;
    best = std::min(best, milliseconds);
  }

  [[nodiscard]] Json by_name() const {
    Json all = Json::object();
    for (const auto& [name, frames] : times_) {
      for (const auto& [frame, milliseconds] : frames) all[name].push_back(milliseconds);
    }
    return all;
  }

 private:
  std::map<std::string, std::map<std::size_t, double>> times_;
};

void time_a_pass(Fastest& fastest) {
  constexpr int tries = 30;
  static const cv::Mat3b frame(720, 1280, cv::Vec3b(40, 90, 200));
  cv::Mat grey;
  for (int i = 0; i < tries; ++i)
    fastest.note("pass", 0, milliseconds_of([&] { cv::cvtColor(frame, grey, cv::COLOR_BGR2GRAY); }));
}

std::vector<Request> requests_of(const Json& job, const Pipeline& pipeline) {
  Named<Value> shared;
  for (const PipelineInput& input : pipeline.inputs()) {
    if (job["inputs"].contains(input.name))
      shared.emplace_back(input.name, read_input(input, job["inputs"][input.name].get<std::string>()));
  }
  std::vector<Request> requests;
  for (const Json& file : job["files"]) {
    const PipelineInput& first = pipeline.inputs().front();
    Request& request = requests.emplace_back(Request{.inputs = shared, .outputs = job["outputs"]});
    request.inputs.emplace_back(first.name, read_input(first, file.get<std::string>()));
    if (job["values"].empty()) continue;
    for (const Node::Entry& value : parse_yaml(job["values"][requests.size() - 1].dump(), "values").entries)
      request.values.emplace_back(value.key, value.value);
  }
  return requests;
}

Json time_job(const Json& job) {
  LoadOptions options;
  if (!job["map"].is_null()) options.map = job["map"];
  for (const auto& [key, value] : job["settings"].items()) options.settings.push_back(key + '=' + value.dump());
  const auto load = [&] { return Pipeline::load(job["pipeline"].get<std::string>(), options); };
  std::optional<Pipeline> loaded;
  const double first_load = milliseconds_of([&] { loaded = load(); });
  const Pipeline& pipeline = loaded.value();
  std::vector<Request> requests = requests_of(job, pipeline);
  const std::vector<std::string> files = job["files"];
  const bool in_sequence = job["sequence"];

  Fastest totals;
  Fastest stages;
  std::size_t results = 0;
  for (int round = 0; round < job["rounds"]; ++round) {
    time_a_pass(totals);
    if (requests.empty()) totals.note("frames", 0, milliseconds_of(load));
    Sequence sequence(pipeline);
    if (!job["recording"].is_null()) {
      std::filesystem::remove(job["recording"].get<std::string>());
      sequence.record(job["recording"].get<std::string>());
    }
    results = 0;
    for (std::size_t i = 0; i < requests.size(); ++i) {
      Result result;
      const auto run = [&] {
        // A bot has its pictures in memory, but any other input is a file to read.
        const PipelineInput& first = pipeline.inputs().front();
        if (first.type != "image") requests[i].inputs.back().second = read_input(first, files[i]);
        result = in_sequence ? sequence.run(requests[i]) : pipeline.run(requests[i]);
      };
      totals.note("frames", i, milliseconds_of(run));
      if (result.status == Status::error) throw Error(result.reason);
      results += static_cast<std::size_t>(result.status == Status::ok);
      for (const StageRun& stage : result.stages) stages.note(stage.name, i, stage.milliseconds);
    }
  }
  Json times = totals.by_name();
  times["stages"] = stages.by_name();
  times["results"] = results;
  times["first_load"] = first_load;
  return times;
}

}  // namespace
}  // namespace mapsight::bench

int main(int argc, char** argv) {
  using namespace mapsight;
  try {
    if (argc != 2) throw Error("usage: timer JOB.json");
    cv::setNumThreads(0);
    std::cout << bench::time_job(Json::parse(read_file(argv[1]))) << '\n';
    return 0;
  } catch (const std::exception& fault) {
    std::cerr << fault.what() << '\n';
    return 1;
  }
}
