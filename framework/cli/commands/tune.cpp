#include <map>
#include <mapsight/limits.hpp>
#include <mapsight/process.hpp>
#include <mapsight/types/image.hpp>

#include "evaluate/climb.hpp"
#include "evaluate/idle_search.hpp"
#include "evaluate/search_space.hpp"
#include "evaluate/suite.hpp"

namespace mapsight::cli {

struct TuneCommand : SuiteCommand {
  static constexpr About about{
      "tune",
      "Searches parameters for the best eval score, and prints those that it changed as a maps entry.\n\n"
      "--search KEY alone covers the declared range. In a value, LOW..HIGH or a|b|c stands for any number.\n"
      "Ctrl-C prints the best so far.\n\n"
      "Example:\n"
      "  mapsight tune pipeline.yaml screenshots/ --name night --search peaks.prominence \\\n"
      "    --search 'peaks.height=[80..200, 222]' --search 'hough.threshold=40|60|75'"};

  Parameter<Texts> searches{this, "search", {.help = "A parameter to search. May be repeated.", .unit = "KEY[=VALUE]"}};
  Parameter<std::optional<std::string>> name{
      this, "name", {}, {.help = "The entry's name; by default that of --map.", .unit = "NAME"}};
  Parameter<int> trials{
      this, "trials", 120, {.help = "How many sets of values to try, at most.", .min = 1, .max = 1'000'000}};
  Parameter<int> seed{this, "seed", 1, {.help = "The same seed gives the same search.", .min = 0}};

  [[nodiscard]] int run(const Invocation& invocation) const override {
    const Pipeline base = load(invocation);
    const PipelineDescription description = base.description();
    const SearchSpace space(description, *searches);
    const Examples examples = read_examples(base);
    for (const std::string& search : *searches)
      require_effect(description, description.expand(search.substr(0, search.find('=')), {}), output_name(base));
    TrialFaults faults(base.warnings());
    catch_interrupts();

    const double before = score(base, examples);
    std::map<std::string, double> tried;
    double best_score = before;
    ProgressBar progress(*trials);
    const auto objective = [&](std::span<const double> point) {
      const Node values = space.values_at(point);
      const auto [known, fresh] = tried.try_emplace(to_yaml(values), 0);
      if (fresh && !interrupted()) known->second = score(invocation, values, examples, faults);
      best_score = std::max(best_score, known->second);
      progress.advance("best score " + figure(best_score));
      return known->second;
    };
    const Node found = space.values_at(climb(space.start(), objective, *trials, *seed));

    if (best_score <= before && !interrupted()) {
      if (!space.new_keys().empty()) throw PipelineError(space.new_keys());
      faults.require_a_sound_trial();
    }
    log_info("score " + figure(before) + " before and " + figure(best_score) + " after, of " +
             std::to_string(tried.size()) + " sets tried");
    if (best_score > before) {
      print(maps_entry(changes(space.present(), found)));
    } else {
      log_info("no values were better than the present ones, so there is nothing to print");
    }
    return exit_ok;
  }

 private:
  struct Example {
    Path picture;
    GridText expected;
    std::optional<Value> decoded;
  };
  using Examples = std::vector<Example>;

  static std::string figure(double score) { return Node::of_number(rounded(score, 3)).text; }

  /// The least that a later layer must say to turn `before` into `after`. Mappings merge, and all else replaces.
  static Node changes(const Node& before, Node after) {
    for (Node::Entry& entry : after.entries) {
      if (const Node* old = before.find(entry.key)) entry.value = changes(*old, entry.value);
    }
    std::erase_if(after.entries, [&](const Node::Entry& entry) {
      const Node* old = before.find(entry.key);
      if (old == nullptr) return false;
      if (old->kind == Node::Kind::mapping && entry.value.kind == Node::Kind::mapping)
        return entry.value.entries.empty();
      return old->number() ? old->number() == entry.value.number() : to_yaml(*old) == to_yaml(entry.value);
    });
    return after;
  }

  /// Decoding takes longer than a run, so the first pictures stay decoded. The rest are read anew for each trial.
  [[nodiscard]] Examples read_examples(const Pipeline& pipeline) const {
    constexpr std::size_t most_kept = 256 * limits::mebibyte;
    const PipelineInput& input = pipeline.inputs().front();
    Examples examples;
    std::size_t bytes = 0;
    for (const Case& one : cases(pipeline)) {
      if (one.expected) {
        const Value value = read_input(input, one.picture);
        if (input.type == Image::type_name)
          bytes += value.as<Image>().pixels.total() * value.as<Image>().pixels.elemSize();
        examples.push_back({one.picture, *one.expected, bytes <= most_kept ? std::optional(value) : std::nullopt});
      } else {
        log_warning(one.picture.string() + " is left out, since there is no " + one.text_file.string());
      }
    }
    if (examples.empty())
      throw PipelineError({folder->string()}, "no picture here has an expected grid; see mapsight eval --help");
    return examples;
  }

  [[nodiscard]] double score(const Pipeline& pipeline, const Examples& examples) const {
    double total = 0;
    read_all(
        pipeline, examples.size(),
        [&](std::size_t i) {
          const Example& one = examples[i];
          return one.decoded ? *one.decoded : read_input(pipeline.inputs().front(), one.picture);
        },
        [&](std::size_t i, const Reading& reading) { total += reading.against(examples[i].expected).score; });
    return total / static_cast<double>(examples.size());
  }

  /// Values that the stages refuse together, such as a range turned inside out, score nothing.
  [[nodiscard]] double score(const Invocation& invocation, const Node& values, const Examples& examples,
                             TrialFaults& faults) const {
    LoadOptions trial = options(invocation);
    for (const Node::Entry& stage : values.entries) {
      for (const Node::Entry& parameter : stage.value.entries)
        trial.settings.push_back(stage.key + '.' + parameter.key + '=' + to_yaml(parameter.value));
    }
    try {
      const Pipeline pipeline = Pipeline::load(*file, trial);
      faults.loaded(pipeline);
      return score(pipeline, examples);
    } catch (const PipelineError& error) {
      faults.refused(error);
      return 0;
    }
  }

  [[nodiscard]] std::string maps_entry(const Node& values) const {
    std::string text = "maps:\n  " + to_yaml(Node::of_text(name->value_or(map->value_or("tuned")))) + ":\n";
    for (const Node::Entry& stage : values.entries)
      text += "    " + to_yaml(Node::of_text(stage.key)) + ": " + to_yaml(stage.value) + '\n';
    return text;
  }
};

MAPSIGHT_COMMAND(TuneCommand)

}  // namespace mapsight::cli
