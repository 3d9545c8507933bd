// A recording may come from anyone. It chooses among the stages that the caller allows, and names no file.

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <mapsight/files.hpp>
#include <mapsight/replay.hpp>

#include "recording/journal.hpp"
#include "recording/keys.hpp"
#include "recording/log_file.hpp"
#include "recording/sightings.hpp"
#include "words.hpp"

namespace mapsight {
namespace recording {
namespace {

constexpr std::size_t most_stages = 16;

const Node& value_or_null(const Node& mapping, std::string_view key) {
  static const Node absent;
  const Node* value = mapping.find(key);
  return value != nullptr ? *value : absent;
}

void check_format(const Node& header, const std::string& name) {
  const Node* given = header.find(format_key);
  if (given == nullptr) throw PipelineError({name}, "is not a recording: its first line has no " + quote(format_key));
  if (given->number() > format) {
    throw PipelineError({name}, "format " + given->text + " needs a newer mapsight; this one reads up to format " +
                                    std::to_string(format));
  }
  read_key<int>(header, format_key, {.min = 1});
}

Document document_of(const Node& header, const ReplayOptions& options) {
  Node file = Node::of_mapping({{"format", Node::of_number(pipeline_format)}});
  for (const char* section : {"inputs", "stages", "maps"}) {
    file.entries.push_back({section, value_at(header, section)});
    std::erase_if(file.entries.back().value.entries, [](const Node::Entry& entry) { return entry.value.is_null(); });
  }
  if (auto faults = check_shape(file, document_shape(), "the recording"); !faults.empty())
    throw PipelineError(std::move(faults));
  Document document{.inputs = *file.find("inputs"), .stages = *file.find("stages"), .maps = *file.find("maps")};
  if (document.stages.entries.size() > most_stages)
    throw PipelineError(header.where, "the recording is past the limit of " + counted(most_stages, "stage"));
  for (const auto& [name, stage, where] : document.stages.entries) {
    const std::string& kind = value_at(stage, "use").text;
    if (std::ranges::count(options.stages, kind) > 0) continue;
    throw PipelineError(where, "the game was played with stage " + quote(name) + ", a " + quote(kind) +
                                   "; a replay runs only " + join(options.stages, ", "));
  }
  return document;
}

std::shared_ptr<const Graph> graph_of(const Node& header, const ReplayOptions& options) {
  LoadOptions load{.map = read_key<std::optional<std::string>>(header, "map"), .plugin_path = options.plugin_path};
  for (const Node::Entry& stage : value_at(header, "settings").entries) {
    for (const Node::Entry& one : stage.value.entries)
      load.settings.push_back(stage.key + '.' + one.key + '=' + to_yaml(one.value));
  }
  return build_graph(document_of(header, options), load, Purpose::run, {});
}

std::string jpeg_in(const Node& node) {
  namespace iterators = boost::archive::iterators;
  using Decoder = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
  const std::string& text = node.text;
  const std::size_t digits =
      std::min(text.size(), text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"));
  if (!text.starts_with("/9j/") || text.size() % 4 != 0 || text.size() - digits > 2 ||
      text.find_first_not_of('=', digits) != std::string::npos) {
    throw PipelineError(node.where, "a picture must be a JPEG, in base64");
  }
  std::string bytes(Decoder(text.data()), Decoder(text.data() + text.size()));
  bytes.resize(digits * 3 / 4);
  return bytes;
}

std::string with_reason(const std::string& action, const std::string& reason) {
  return reason.empty() ? action : action + ": " + reason;
}

/// Takes the lines that follow a header.
class Replayer {
 public:
  Replayer(const Node& header, const ReplayOptions& options)
      : graph_(graph_of(header, options)),
        journal_(*graph_),
        previous_(graph_->slots.size()),
        timeline_(options.timeline) {
    outcome = {read_key<std::string>(header, "version"), read_key<std::string>(header, "pipeline"), graph_->map};
  }

  /// For a header that a restarted bot wrote.
  void follow(const Replayer& earlier) {
    outcome = earlier.outcome;
    journal_.follow(earlier.journal_);
    const std::vector<std::size_t> theirs = earlier.journal_slots();
    for (const std::size_t slot : journal_slots()) {
      for (const std::size_t other : theirs) {
        if (earlier.graph_->slots[other].type_name == graph_->slots[slot].type_name)
          previous_[slot] = earlier.previous_[other];
      }
    }
  }

  /// A line of another kind is passed over, since a later release may write more.
  void take(const Node& line) {
    if (line.find("frame") != nullptr) {
      play(line);
    } else if (const Node* state = line.find("state")) {
      restore(*state);
    } else if (const Node* checkpoint = line.find("checkpoint"); checkpoint != nullptr && outcome.frames == 0) {
      restore(*checkpoint);
    } else if (line.find("picture") != nullptr) {
      const int frame = read_key<int>(line, "picture");
      const std::string jpeg = jpeg_in(value_at(line, "jpeg"));
      if (timeline_ != nullptr) timeline_->embed_picture(frame, jpeg);
    }
  }

  Replay outcome;

 private:
  [[nodiscard]] std::vector<std::size_t> journal_slots() const {
    const Step& step = *journal_.witness().journal;
    std::vector<std::size_t> slots;
    for (const Port* port : step.stage->output_ports()) slots.push_back(step.first_output + port->index);
    return slots;
  }

  /// The journal keeps its memory unless another game starts, so that a loop is marked across restarts.
  void restore(const Node& state) {
    if (state.entries.empty()) previous_.assign(graph_->slots.size(), {});
    for (const std::size_t index : journal_.player().lasting) {
      const Slot& slot = graph_->slots[index];
      const Node* node = state.find(slot.label);
      previous_[index] = {};
      if (node != nullptr && slot.type->load != nullptr) previous_[index] = {*slot.type, slot.type->load(*node)};
    }
  }

  [[nodiscard]] Rerun rerun_of(const Node& line) const {
    Rerun rerun;
    const Node& seen = value_at(line, "seen");
    for (const auto& [name, slot] : journal_.player().sightings) {
      if (graph_->slots[slot].step) throw PipelineError(line.where, "views and regions must be inputs of a recording");
      if (const Node* node = seen.find(name))
        rerun.request.inputs.emplace_back(name, read_sighting(graph_->slots[slot].type_name, *node));
    }
    for (const std::size_t step : journal_.player().steps)
      rerun.request.outputs.push_back(graph_->slots[graph_->steps[step].first_output].label);
    for (const Node::Entry& value : value_or_null(line, "values").entries)
      rerun.request.values.emplace_back(value.key, value.value);
    for (const Node& stage : value_or_null(line, "left_out").items) rerun.left_out.push_back(stage.text);
    for (const Node& stop : value_or_null(line, "stops").items) {
      const Node& cause = value_at(stop, "cause");
      rerun.stops.push_back({cause.is_null() ? Status::error : Status::no_result, cause.text,
                             value_at(stop, "reason").text, value_or_null(stop, "after").text});
    }
    return rerun;
  }

  void play(const Node& line) {
    const int frame = read_key<int>(line, "frame", {.min = 1});
    if (std::cmp_greater(++outcome.frames, largest_file.frames))
      throw PipelineError(line.where, "the recording is past the limit of " + counted(largest_file.frames, "frame"));
    if (outcome.frames == 1) outcome.first_frame = frame;
    Witness witness = journal_.witness();
    const Result result = execute(*graph_, rerun_of(line), previous_, witness);
    Moment moment = journal_.tell(frame, witness, result, previous_);
    moment.clock = value_or_null(line, "clock").number().value_or(0);
    JournalEntry& entry = moment.entry;
    if (const auto action = read_key<std::string>(line, "action"); action != entry.action) {
      const std::string recorded = with_reason(action, value_or_null(line, "reason").text);
      if (!outcome.difference) outcome.difference = {frame, recorded, with_reason(entry.action, entry.reason)};
      entry.marks.insert(entry.marks.begin(), {Mark::Kind::difference, "recorded: " + recorded});
    }
    if (timeline_ != nullptr) timeline_->add(moment);
  }

  std::shared_ptr<const Graph> graph_;
  Journal journal_;
  std::vector<Value> previous_;
  Timeline* timeline_;
};

}  // namespace
}  // namespace recording

Replay replay(std::string_view bytes, const std::string& name, const ReplayOptions& options) {
  std::unique_ptr<recording::Replayer> replayer;
  recording::read_lines(bytes, name, [&](const Node& line) {
    if (replayer && line.find(recording::format_key) == nullptr) {
      replayer->take(line);
      return;
    }
    recording::check_format(line, name);
    auto next = std::make_unique<recording::Replayer>(line, options);
    if (replayer) next->follow(*replayer);
    replayer = std::move(next);
  });
  if (!replayer) throw PipelineError({name}, "ends before its first line does, so nothing was recorded");
  return std::move(replayer->outcome);
}

Replay replay(const std::filesystem::path& file, const ReplayOptions& options) {
  std::string bytes;
  try {
    bytes = read_file(file, recording::largest_file.bytes);
  } catch (const Error& fault) {
    throw PipelineError({}, fault.what());
  }
  Replay game = replay(bytes, file.string(), options);
  if (game.frames == 0) throw PipelineError({file.string()}, "holds no frame, so there is nothing to compare");
  return game;
}

}  // namespace mapsight
