#include "runtime/configure.hpp"

#include "runtime/crash.hpp"
#include "words.hpp"

namespace mapsight {

ParameterBase* find_parameter(const Configurable& owner, std::string_view name) {
  for (ParameterBase* parameter : owner.parameters()) {
    if (parameter->field().name == name) return parameter;
  }
  return nullptr;
}

std::string no_such_parameter(const Configurable& owner, const std::string& subject, const std::string& name) {
  const auto known =
      names_of(owner.parameters(), [](const ParameterBase* parameter) { return parameter->field().name; });
  return subject + " has no parameter " + quote(name) + suggest(name, known);
}

bool assign_parameters(Configurable& owner, Node values, const std::string& subject, const Location& where,
                       Findings& findings) {
  std::vector<Diagnostic> faults;
  for (const Node::Entry& entry : values.entries) {
    if (find_parameter(owner, entry.key) == nullptr && faults.size() <= most_faults)
      faults.push_back({entry.where, no_such_parameter(owner, subject, entry.key)});
  }
  for (ParameterBase* parameter : owner.parameters()) {
    const Field& field = parameter->field();
    const auto entry = std::ranges::find(values.entries, field.name, &Node::Entry::key);
    const bool given = entry != values.entries.end();
    Node value;
    std::vector<Diagnostic> own;
    if (given) {
      value = field.fallback.value_or(Node{});  // the first layer
      merge(value, std::move(entry->value));
      const std::string name = quote(field.name) + " of " + subject;
      own = check_shape(value, field.shape, name);
      if (own.empty()) warn_of_idle_removals(value, field.shape, name, findings);
    } else if (!field.fallback) {
      own.push_back({where, subject + " needs the parameter " + quote(field.name) + ", " + to_string(field.shape)});
    }
    if (own.empty()) parameter->assign(given ? &value : nullptr, where);
    faults.insert(faults.end(), own.begin(), own.end());
  }
  findings.add(faults);
  return faults.empty();
}

class StageMaker::StageSetup final : public Setup {
 public:
  StageSetup(StageMaker& maker, const Step& step, const std::optional<std::string>& map)
      : maker_(maker), step_(step), map_(map) {}

  void error(const Location& where, std::string message) override {
    maker_.findings_.error(place(where), std::move(message));
  }
  void warn(const Location& where, std::string message) override {
    maker_.findings_.warn(place(where), std::move(message));
  }
  [[nodiscard]] std::vector<std::string> sources(const Port& input) const override {
    return names_of(step_.sources.at(input.index), [&](std::size_t slot) { return maker_.graph_.source_name(slot); });
  }
  [[nodiscard]] const std::optional<std::string>& map() const override { return map_; }

  [[nodiscard]] Named<Node> values_of(const std::string& name) const override {
    return values_where([&](const ParameterBase* parameter) { return parameter->field().name == name; });
  }
  [[nodiscard]] Named<Node> values_in_role(std::string_view role) const override {
    return values_where([&](const ParameterBase* parameter) { return parameter->role() == role; });
  }

  void offer_cues(std::vector<std::string> names) override {
    if (map_ == maker_.graph_.map) maker_.offered_cues_[step_.name] = std::move(names);
  }
  void expect_cue(const std::string& cue, const Location& where) override {
    if (map_ == maker_.graph_.map) maker_.expected_cues_.emplace_back(cue, place(where));
  }

 private:
  [[nodiscard]] Named<Node> values_where(const std::function<bool(const ParameterBase*)>& wanted) const {
    Named<Node> values;
    for (const Step& step : maker_.graph_.steps) {
      if (!step.stage) continue;
      const auto found = std::ranges::find_if(step.stage->parameters(), wanted);
      if (found == step.stage->parameters().end()) continue;
      const Field& field = (*found)->field();
      Node& value = values.emplace_back(step.name, field.fallback.value_or(Node{})).second;
      Node set = Node::of_mapping({});
      for (const Node* layer : maker_.layers(step, map_)) {
        if (const Node* given = layer->find(field.name)) merge(set, Node::of_mapping({{field.name, *given}}));
      }
      if (!set.entries.empty()) merge(value, std::move(set.entries.front().value));
    }
    return values;
  }

  /// A default's parts have no place of their own.
  [[nodiscard]] const Location& place(const Location& where) const { return where.file.empty() ? step_.where : where; }

  Named<std::shared_ptr<const Stage>> variants() override {
    if (map_) return {};
    return prepared_by(maker_, maker_.graph_.document.maps.entries);
  }

  Named<std::shared_ptr<const Stage>> neighbours(std::size_t most) override {
    const std::span<const Node::Entry> maps = maker_.graph_.document.maps.entries;
    const auto chosen = std::ranges::find(maps, map_, &Node::Entry::key);
    if (chosen == maps.end() || map_ != maker_.graph_.map) return {};
    const auto before = std::min<std::ptrdiff_t>(chosen - maps.begin(), static_cast<std::ptrdiff_t>(most));
    const auto after = std::min<std::ptrdiff_t>(maps.end() - chosen - 1, static_cast<std::ptrdiff_t>(most));
    Findings unheard;  // a fault of another map does not keep this one from running
    StageMaker maker(maker_.graph_, maker_.settings_, unheard);
    auto all = prepared_by(maker, {chosen - before, chosen});
    std::ranges::move(prepared_by(maker, {chosen + 1, chosen + 1 + after}), std::back_inserter(all));
    return all;
  }

  Named<std::shared_ptr<const Stage>> prepared_by(StageMaker& maker, std::span<const Node::Entry> maps) const {
    Named<std::shared_ptr<const Stage>> all;
    for (const Node::Entry& map : maps) {
      const std::size_t faults = maker.findings_.count();
      const Draft variant = maker.draft(step_, map.key);
      maker.prepare(step_, variant);
      if (maker.findings_.count() == faults) all.emplace_back(map.key, variant.stage);
    }
    return all;
  }

  StageMaker& maker_;
  const Step& step_;
  const std::optional<std::string>& map_;
};

std::vector<const Node*> StageMaker::layers(const Step& step, const std::optional<std::string>& map) const {
  const Node* chosen = map ? graph_.document.maps.find(*map) : nullptr;
  std::vector all{graph_.document.stages.find(step.name)->find("with"),
                  chosen != nullptr ? chosen->find(step.name) : nullptr, settings_.find(step.name)};
  std::erase_if(all, [](const Node* layer) { return layer == nullptr || layer->kind != Node::Kind::mapping; });
  return all;
}

Node StageMaker::parameters(const Step& step, const std::optional<std::string>& map) const {
  Node values = Node::of_mapping({});
  for (const Node* layer : layers(step, map)) merge(values, *layer);
  return values;
}

StageMaker::Draft StageMaker::draft(const Step& step, const std::optional<std::string>& map) {
  Draft made{.map = map};
  guarded(step, [&] {
    made.stage = step.kind.create();
    Node values = parameters(step, map);
    made.stage->upgrade(values);
    made.sound = assign_parameters(*made.stage, std::move(values), "stage " + quote(step.name), step.where, findings_);
  });
  return made;
}

void StageMaker::prepare(const Step& step, const Draft& draft) {
  if (!draft.sound) return;
  StageSetup setup(*this, step, draft.map);
  guarded(step, [&] { draft.stage->prepare(setup); });
}

void StageMaker::warn_of_cues_never_given() const {
  for (const auto& [cue, where] : expected_cues_) {
    const std::size_t dot = cue.find('.');
    const auto offer = offered_cues_.find(cue.substr(0, dot));
    if (dot == std::string::npos || offer == offered_cues_.end()) continue;
    const auto& [stage, names] = *offer;
    const std::string name = cue.substr(dot + 1);
    const auto is_meant = [&](const std::string& one) { return one == name || one.starts_with(name + '.'); };
    if (std::ranges::none_of(names, is_meant))
      findings_.warn(where, "stage " + quote(stage) + " never gives the cue " + quote(name) + suggest(name, names));
  }
}

void StageMaker::guarded(const Step& step, const std::function<void()>& work) {
  const std::string subject = "stage " + quote(step.name);
  const std::string activity =
      "preparing " + subject + " (" + step.kind.name + " in " + step.kind.library.string() + ')';
  const CrashNote note(activity);
  try {
    work();
  } catch (const PipelineError& fault) {
    findings_.add(fault.faults());
  } catch (const Error& fault) {
    findings_.error(step.where, subject + ": " + fault.what());
  } catch (const std::exception& fault) {
    findings_.error(step.where, subject + " failed unexpectedly: " + fault.what());
  }
}

}  // namespace mapsight
