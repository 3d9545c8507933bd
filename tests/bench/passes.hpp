#pragma once

#include <benchmark/benchmark.h>

#include <mapsight/pipeline.hpp>
#include <span>

/// Machines drift, so speed is stated in passes: the time of one single-threaded BGR-to-grey conversion of a
/// 1280x720 frame, taken in the same run.
namespace mapsight::bench {

/// Times a pass now: the median of some dozens.
double pass_milliseconds();

/// Adds the counter "passes": the processor time of one iteration. Call it after the loop.
void count_passes(benchmark::State& state);

/// The body of a benchmark that runs a pipeline on each input in turn. It adds a counter for each stage and one,
/// "passes", for the whole: the median over the inputs of the fastest run of each. With `in_sequence`, each input is
/// the next frame of a sequence of its own.
void count_stages(benchmark::State& state, const Pipeline& pipeline, std::span<const Request> requests,
                  bool in_sequence = false);

}  // namespace mapsight::bench
