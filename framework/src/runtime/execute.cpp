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
  Execution(const Graph& graph, const Request& request, Demand demand, std::vector<Value>* previous,
            const FrameValues& held, Witness* witness)
      : graph_(graph),
        demand_(std::move(demand)),
        passed_(check_frame_values(graph, request.values)),
        previous_(previous),
        witness_(witness),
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

  /// `stops` are those of a Rerun.
  Result run(std::span<const Stop> stops = {}) {
    const auto stop_after = [&](const std::string& stage) {
      for (const Stop& one : stops) {
        if (one.stage == stage) stop(one);
      }
    };
    if (witness_ != nullptr) keep_for_witness();
    result_.stages.reserve(graph_.order.size());
    stop_after({});
    for (const std::size_t index : graph_.order) {
      if (demand_.steps[index] && may_run(graph_.steps[index])) run(graph_.steps[index]);
      stop_after(graph_.steps[index].name);
    }
    result_.outputs = finished(demand_.outputs);
    result_.files = finished(demand_.files);
    std::erase_if(result_.files, [](const auto& named) { return is_no_file(named.second); });
    for (std::size_t slot = 0; slot < values_.size(); ++slot) {
      if (demand_.carried[slot] && lasts(slot)) (*previous_)[slot] = values_[slot];
    }
    if (witness_ != nullptr) tell_witness();
    return std::move(result_);
  }

  [[nodiscard]] bool wanted(const Port& output) const override {
    return demand_.readers[step_->first_output + output.index] > 0 || keep_all_;
  }

  void warn(std::string message) override { result_.warnings.push_back(std::move(message)); }

  [[nodiscard]] std::string cause() const override { return result_.cause(); }

 private:
  void keep_for_witness() {
    std::vector<std::size_t> slots = witness_->kept;
    for (const auto& sources : witness_->journal->sources) slots.insert(slots.end(), sources.begin(), sources.end());
    for (const std::size_t slot : slots) ++demand_.readers[slot];
  }

  void tell_witness() {
    step_ = witness_->journal;
    try {
      const CrashNote note(step_->activity);
      step_->stage->run(*this);
    } catch (const std::exception& fault) {
      warn(title_of(*step_) + ": " + fault.what());
    }
    for (const Port* port : step_->stage->output_ports())
      (*previous_)[step_->first_output + port->index] = values_[step_->first_output + port->index];
    witness_->values = std::move(values_);
    witness_->passed = std::move(passed_);
    witness_->demanded = std::move(demand_.steps);
  }

  /// Once a stage has found nothing, the run goes on only for the sake of the stages that run without a result.
  [[nodiscard]] bool may_run(const Step& step) const {
    if (result_.status != Status::no_result) return result_.status == Status::ok;
    if (step.stage->runs_without_result()) return true;
    const auto is_there = [&](const Wire& wire) {
      return wire.role == Port::Role::previous || values_[wire.slot] || graph_.slots[wire.slot].may_be_unset;
    };
    const auto goes_on = [&](std::size_t index) {
      return demand_.steps[index] && graph_.steps[index].stage->runs_without_result();
    };
    return std::ranges::all_of(step.wires, is_there) && std::ranges::any_of(graph_.order, goes_on);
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
      for (std::size_t port = 0; port < step.outputs; ++port) {
        const std::size_t slot = step.first_output + port;
        if (demand_.readers[slot] > 0 && !values_[slot] && !graph_.slots[slot].may_be_unset)
          throw Error("it did not set its output " + quote(step.stage->output_ports()[port]->name));
      }
    } catch (const Refusal& refusal) {
      stop(Status::no_result, refusal.what(), refusal.cause());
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
    for (std::size_t port = 0; port < step.outputs; ++port) {
      const std::size_t slot = step.first_output + port;
      if (keep_all_ && values_[slot])
        record.outputs.emplace_back(step.stage->output_ports()[port]->name, values_[slot]);
      if (demand_.readers[slot] == 0) values_[slot] = {};
    }
    release_inputs(step);
  }

  /// Frees each value after its last use.
  void release_inputs(const Step& step) {
    for (const auto& [slot, role] : step.wires) {
      if (role != Port::Role::previous && --demand_.readers[slot] == 0) values_[slot] = {};
    }
  }

  void stop(Status status, std::string reason, std::string cause = {}) {
    reason.erase(reason.find_last_not_of('\n') + 1);  // OpenCV ends its messages with one
    stop({status, std::move(cause), std::move(reason), step_->name});
  }

  void stop(const Stop& now) {
    if (result_.status == now.status) return;  // the first reason for no result stands
    if (result_.status == Status::ok) result_.refusal = now.cause;
    result_.status = now.status;
    result_.reason = now.reason;
    result_.stopped_at = now.stage;
    if (witness_ != nullptr) witness_->stops.push_back(now);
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
  Witness* witness_;
  std::vector<Value> values_;
  bool keep_all_;
  const Step* step_ = nullptr;
  Result result_;
};

}  // namespace

Result execute(const Graph& graph, const Request& request, std::vector<Value>* previous, const FrameValues& held,
               Witness* witness) {
  const Stopwatch stopwatch;
  Demand demand = find_demand(graph, request, keys_of(request.inputs), previous != nullptr);
  Result result = Execution(graph, request, std::move(demand), previous, held, witness).run();
  result.milliseconds = stopwatch.working();
  result.decoding_milliseconds = stopwatch.decoding();
  return result;
}

Result execute(const Graph& graph, const Rerun& rerun, std::vector<Value>& previous, Witness& witness) {
  const auto inputs = names_of(graph.inputs, [](const PipelineInput& input) { return input.name; });
  Demand demand = find_demand(graph, rerun.request, inputs, true);
  for (std::size_t slot = 0; slot < graph.slots.size(); ++slot) {
    const std::optional<std::size_t>& step = graph.slots[slot].step;
    if (step && std::ranges::count(rerun.left_out, graph.steps[*step].name) > 0)
      demand.steps[*step] = demand.carried[slot] = false;
  }
  return Execution(graph, rerun.request, std::move(demand), &previous, {}, &witness).run(rerun.stops);
}

}  // namespace mapsight
