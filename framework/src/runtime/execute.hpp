#pragma once

#include "runtime/demand.hpp"

namespace mapsight {

/// A stage's ending a frame early.
struct Stop {
  Status status = Status::no_result;
  std::string cause;
  std::string reason;
  std::string stage;  ///< the one that did; in a Rerun, the one after which it happens, or none for the start
};

/// Asks a run of a sequence for what its stages saw. It changes nothing that they do.
struct Witness {
  const Step* journal = nullptr;  ///< runs last, on those of its inputs that were made
  std::vector<std::size_t> kept;  ///< more slots whose values are wanted, if they are made

  std::vector<Value> values;   ///< by slot
  FrameValues passed;          ///< the first for a parameter counts
  std::vector<bool> demanded;  ///< by step
  std::vector<Stop> stops;
};

/// A frame of a larger pipeline, as a part of that pipeline saw it.
struct Rerun {
  Request request;                    ///< it may lack any input
  std::vector<std::string> left_out;  ///< the stages that were not needed
  std::vector<Stop> stops;            ///< by the rest of the pipeline
};

/// Runs one frame on this thread. In a sequence, `previous` holds a value or none for each slot, and is updated when
/// the frame gives a result; otherwise it is null. The first of `held` for a parameter replaces the request's value.
Result execute(const Graph& graph, const Request& request, std::vector<Value>* previous, const FrameValues& held = {},
               Witness* witness = nullptr);

/// The same for such a frame.
Result execute(const Graph& graph, const Rerun& rerun, std::vector<Value>& previous, Witness& witness);

}  // namespace mapsight
