#include "runtime/execute.hpp"

#include <mapsight/refusal.hpp>
#include <mapsight/types/file.hpp>

#include "loader/picture_service.hpp"
#include "runtime/crash.hpp"
#include "runtime/demand.hpp"
#include "words.hpp"

namespace mapsight {
namespace {

using Clock = std::chrono::steady_clock;

/// Wall time, with that of decoding pictures set apart.
struct Stopwatch {
  Clock::time_point start = Clock::now();
  double decoding_before = decoding_milliseconds();

  [[nodiscard]] double decoding() const { return decoding_milliseconds() - decoding_before; }
  [[nodiscard]] double working() const {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count() - decoding();
  }
};

std::string title_of(const Step& step) { return "stage " + quote(step.name) + " (" + step.kind.name + ')'; }

/// A stage that has nothing to save in this run gives `File{}`.
bool is_no_file(const Value& value) {
  return value.is<File>() && value.as<File>().name.empty() && value.as<File>().bytes.empty();
}

/// The values of one run, shown to each stage in turn as its Frame.
class Execution final : public Frame {
 public:
  Execution(const Graph& graph, const Request& request, std::vector<Value>* previous, const FrameValues& held)
      : graph_(graph),
        demand_(find_demand(graph, request, keys_of(request.inputs), previous != nullptr)),
        passed_(check_frame_values(graph, request.values)),
        previous_(previous),
        values_(graph.slots.size()),
        keep_all_(request.keep_all) {
    passed_.insert(passed_.begin(), held.begin(), held.end());
    for (const auto& [name, input] : request.inputs) {
      const std::size_t slot = graph.resolve(name, {});
      if (!input || input.type().name != graph.slots[slot].type_name) {
        throw PipelineError({}, "the input " + quote(name) + " must be of type " + graph.slots[slot].type_name);
      }
      values_[slot] = input;
    }
    result_.warnings = unread_frame_values(graph, request.values, demand_.steps);
  }

  Result run() {
    for (const std::size_t index : graph_.order) {
      if (demand_.steps[index] && may_run(graph_.steps[index])) run(graph_.steps[index]);
    }
    result_.outputs = finished(demand_.outputs);
    result_.files = finished(demand_.files);
    std::erase_if(result_.files, [](const auto& named) { return is_no_file(named.second); });
    for (std::size_t slot = 0; slot < values_.size(); ++slot) {
      if (demand_.carried[slot] && lasts(slot)) (*previous_)[slot] = values_[slot];
    }
    return std::move(result_);
  }

  [[nodiscard]] bool wanted(const Port& output) const override {
    return demand_.readers[step_->first_output + output.index] > 0 || keep_all_;
  }

  void warn(std::string message) override { result_.warnings.push_back(std::move(message)); }

  [[nodiscard]] std::string cause() const override { return result_.cause(); }

 private:
  /// Once a stage has found nothing, the run goes on only for the sake of the stages that run without a result.
  [[nodiscard]] bool may_run(const Step& step) const {
    if (result_.status != Status::no_result) return result_.status == Status::ok;
    if (step.stage->runs_without_result()) return true;
    const auto is_there = [&](const Port* port) {
      const auto filled = [&](std::size_t slot) { return values_[slot] || graph_.slots[slot].may_be_unset; };
      return port->role == Port::Role::previous || std::ranges::all_of(step.sources[port->index], filled);
    };
    const auto goes_on = [&](std::size_t index) {
      return demand_.steps[index] && graph_.steps[index].stage->runs_without_result();
    };
    return std::ranges::any_of(graph_.order, goes_on) && std::ranges::all_of(step.stage->input_ports(), is_there);
  }

  [[nodiscard]] bool lasts(std::size_t slot) const {
    if (result_.status != Status::no_result) return result_.status == Status::ok;
    const std::optional<std::size_t>& maker = graph_.slots[slot].step;
    return values_[slot] && maker && graph_.steps[*maker].stage->runs_without_result();
  }

  void run(const Step& step) {
    step_ = &step;
    const Stopwatch stopwatch;
    try {
      const CrashNote note(step.activity);
      step.stage->run(*this);
      for (const Port* port : step.stage->output_ports()) {
        const std::size_t slot = step.first_output + port->index;
        if (demand_.readers[slot] > 0 && !values_[slot] && !port->may_be_unset)
          throw Error("it did not set its output " + quote(port->name));
      }
    } catch (const Refusal& refusal) {
      if (result_.status == Status::ok) result_.refusal = refusal.cause();
      stop(Status::no_result, refusal.what());
    } catch (const NoResult& reason) {
      stop(Status::no_result, reason.what());
    } catch (const Error& fault) {
      stop(Status::error, title_of(step) + ": " + fault.what());
    } catch (const std::exception& fault) {
      stop(Status::error, title_of(step) + " failed unexpectedly: " + fault.what());
    } catch (...) {
      stop(Status::error, title_of(step) + " failed unexpectedly: it threw something that is no exception");
    }
    StageRun& record = result_.stages.emplace_back(StageRun{step.name, stopwatch.start, stopwatch.working()});
    for (const Port* port : step.stage->output_ports()) {
      const std::size_t slot = step.first_output + port->index;
      if (keep_all_ && values_[slot]) record.outputs.emplace_back(port->name, values_[slot]);
      if (demand_.readers[slot] == 0) values_[slot] = {};
    }
    release_inputs(step);
  }

  /// Frees each value after its last use.
  void release_inputs(const Step& step) {
    for (const Port* port : step.stage->input_ports()) {
      if (port->role == Port::Role::previous) continue;
      for (const std::size_t slot : step.sources[port->index]) {
        if (--demand_.readers[slot] == 0) values_[slot] = {};
      }
    }
  }

  void stop(Status status, std::string reason) {
    if (result_.status == status) return;             // the first reason for no result stands
    reason.erase(reason.find_last_not_of('\n') + 1);  // OpenCV ends its messages with one
    result_.status = status;
    result_.reason = std::move(reason);
    result_.stopped_at = step_->name;
  }

  [[nodiscard]] Named<Value> finished(const Named<std::size_t>& slots) const {
    Named<Value> found;
    for (const auto& [name, slot] : slots) {
      if (values_[slot]) found.emplace_back(name, values_[slot]);
    }
    return found;
  }

  [[nodiscard]] std::size_t count(const Port& input) const override {
    return input.role == Port::Role::previous && previous_ == nullptr ? 0 : step_->sources[input.index].size();
  }

  [[nodiscard]] const Value& value(const Port& input, std::size_t index) const override {
    return (input.role == Port::Role::previous ? *previous_ : values_)[step_->sources[input.index][index]];
  }

  [[nodiscard]] std::string_view source(const Port& input, std::size_t index) const override {
    return graph_.source_name(step_->sources[input.index][index]);
  }

  [[nodiscard]] const Node* passed(const ParameterBase& parameter) const override {
    const auto found = std::ranges::find(passed_, &parameter, &FrameValues::value_type::first);
    return found != passed_.end() ? &found->second : nullptr;
  }

  void store(const Port& output, Value result) override {
    values_[step_->first_output + output.index] = std::move(result);
  }

  const Graph& graph_;
  Demand demand_;
  FrameValues passed_;
  std::vector<Value>* previous_;
  std::vector<Value> values_;
  bool keep_all_;
  const Step* step_ = nullptr;
  Result result_;
};

}  // namespace

Result execute(const Graph& graph, const Request& request, std::vector<Value>* previous, const FrameValues& held) {
  const Stopwatch stopwatch;
  Result result = Execution(graph, request, previous, held).run();
  result.milliseconds = stopwatch.working();
  result.decoding_milliseconds = stopwatch.decoding();
  return result;
}

}  // namespace mapsight
