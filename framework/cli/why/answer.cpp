#include "why/answer.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "describe/describe.hpp"
#include "words.hpp"

namespace mapsight::cli {
namespace {

std::string shell_word(const std::string& text) {
  const auto plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || std::string_view("_.=+-").find(letter) != std::string_view::npos;
  };
  return std::ranges::all_of(text, plain) ? text : '\'' + boost::replace_all_copy(text, "'", R"('\'')") + '\'';
}

/// A --set for each value under `key`. A mapping is given whole if a path cannot spell one of its keys.
void add_flags(std::vector<std::string>& flags, const std::string& key, const Node& value) {
  const auto has_no_path = [](const Node::Entry& entry) {
    return entry.key.find_first_of(entry.value.entries.empty() ? "=" : ".=") != std::string::npos;
  };
  if (value.entries.empty() || std::ranges::any_of(value.entries, has_no_path)) {
    flags.push_back("--set " + shell_word(key + '=' + to_yaml(value)));
    return;
  }
  for (const Node::Entry& entry : value.entries) add_flags(flags, key + '.' + entry.key, entry.value);
}

std::string two_decimals(double value) { return Node::of_number(rounded(value)).text; }

}  // namespace

Answers::Answers(const Result& result, const PipelineDescription& pipeline) {
  for (const StageRun& run : result.stages) {
    const View* view = nullptr;
    const Explainer* explainer = nullptr;
    for (const auto& [port, value] : run.outputs) {
      if (value.is<View>()) view_ = view = &value.as<View>();
      if (value.is<Explainer>()) explainer = &value.as<Explainer>();
    }
    if (view == nullptr || explainer == nullptr) continue;
    explained_ = view;
    explainer_ = explainer;
    stage_ = run.name;
    if (std::ranges::any_of(result.outputs, [&](const auto& output) { return output.second.data() == view; })) break;
  }
  const auto output = std::ranges::find_if(result.outputs, &Value::is<View>, &Named<Value>::value_type::second);
  if (output != result.outputs.end()) view_ = &output->second.as<View>();
  const Node* map = pipeline.map ? pipeline.maps.find(*pipeline.map) : nullptr;
  if (map != nullptr && map->find(stage_) != nullptr) map_ = pipeline.map;
}

std::vector<AnswerLine> Answers::in_brief(const ViewCell& cell) {
  std::string head =
      cell_name({cell.col, cell.row}) + " is " + cell.code + ", with confidence " + two_decimals(cell.confidence);
  if (cell.hidden) head += ", hidden";
  if (!cell.ground.empty()) head += ", on " + cell.ground;
  for (const auto& reading : cell.readings.all) head += ", with " + reading.name + ' ' + reading.value;
  const auto seen =
      names_of(cell.evidence, [](const Sighting& one) { return one.cue + ' ' + two_decimals(one.score); });
  return {{head + '.'}, {"Seen here: " + (seen.empty() ? "nothing" : join(seen, ", ")) + '.'}};
}

std::vector<AnswerLine> Answers::about(const ViewCell& cell, const std::string& code) {
  std::vector<AnswerLine> lines = in_brief(cell);
  const auto add = [&](AnswerLine line) { lines.insert(lines.end() - 1, std::move(line)); };
  const ViewCell* earlier = explained_ != nullptr ? explained_->find(cell.col, cell.row) : nullptr;
  if (earlier == nullptr || cv::norm(earlier->corners[0] - cell.corners[0]) > 1) {
    add({"The stage that gave this view does not say why."});
    return lines;
  }
  if (earlier->code != cell.code)
    add({"The stage " + quote(stage_) + " read it as " + earlier->code + ", and a later stage changed that."});
  for (Remark& remark : explainer_->explain({cell.col, cell.row}, code)) add(line_of(std::move(remark)));
  return lines;
}

AnswerLine Answers::line_of(Remark remark) {
  AnswerLine line{std::move(remark.text)};
  if (!remark.where.file.empty()) {
    const auto [shown, fresh] = shown_files_.try_emplace(remark.where.file);
    if (fresh) shown->second = origin_of({remark.where.file});
    line.place = to_string(Location{shown->second, remark.where.line});
  }
  if (!remark.change.entries.empty()) {
    std::vector<std::string> flags;
    add_flags(flags, stage_, remark.change);
    line.flags = join(flags, " ");
    line.section = map_ ? "maps" : "stages";
    line.yaml = to_yaml(Node::of_text(map_.value_or(stage_))) + ": " +
                to_yaml(Node::of_mapping({{map_ ? stage_ : "with", remark.change}}));
  }
  return line;
}

std::string answer_text(std::span<const AnswerLine> answer, bool with_yaml) {
  constexpr std::size_t place_column = 58;
  std::string text;
  for (const AnswerLine& line : answer) {
    text += line.text;
    if (!line.place.empty())
      text += std::string(place_column - std::min(line.text.size(), place_column - 2), ' ') + line.place;
    if (!line.flags.empty()) text += "\n    " + line.flags;
    if (with_yaml && !line.yaml.empty()) text += "\n    or under " + line.section + ":  " + line.yaml;
    text += '\n';
  }
  return text;
}

}  // namespace mapsight::cli
