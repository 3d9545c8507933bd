#include "report/frame_data.hpp"

#include <mapsight/saving.hpp>

#include "evaluate/expectation.hpp"

namespace mapsight::cli {
namespace {

/// An answer tries settings on the whole view, so its cost grows with the view. This bounds their product.
constexpr std::size_t most_answers_times_cells = 250'000;

Json outline_data(std::span<const cv::Point2d> polygon) {
  Json::array_t points;
  for (const cv::Point2d& point : polygon) points.emplace_back(std::array{rounded(point.x, 1), rounded(point.y, 1)});
  return points;
}

/// A hidden cell is never sure, and is shown as hidden.
bool is_doubtful(const ViewCell& cell) {
  const double least = cell.runner_up.empty() ? 0.5 : 0.75;
  return cell.code == unknown_code || (cell.confidence < least && !cell.hidden);
}

Json answer_data(std::vector<AnswerLine> answer) {
  Json::array_t lines;
  for (AnswerLine& line : answer) {
    Json& data = lines.emplace_back(Json::array_t{std::move(line.text), std::move(line.place)});
    if (!line.flags.empty()) data.insert(data.end(), {line.flags, line.yaml, line.section});
  }
  return lines;
}

Json cells_data(Answers& answers, std::span<const CellChange> changes) {
  const View& view = *answers.view();
  const std::vector<Hotspot> spots = hotspots(view);
  std::size_t answers_left = most_answers_times_cells / std::max<std::size_t>(view.cells.size(), 1);
  const bool answers_all = answers_left >= view.cells.size();
  std::map<std::string, const CellChange*> by_cell;
  for (const CellChange& change : changes) by_cell[change.cell] = &change;

  Json::array_t cells;
  for (std::size_t i = 0; i < view.cells.size(); ++i) {
    const ViewCell& cell = view.cells[i];
    const std::string name = cell_name({cell.col, cell.row});
    const CellChange* change = by_cell.contains(name) ? by_cell[name] : nullptr;
    const bool answered = answers_left > 0 && (answers_all || change != nullptr || is_doubtful(cell));
    answers_left -= answered ? 1 : 0;
    Json data{
        {"name", name}, {"code", cell.code}, {"outline", outline_data(spots.at(i).polygon)}, {"tip", spots.at(i).text}};
    const bool wrong = change != nullptr && !change->label.empty() && !agrees(change->label, cell.code);
    data["why"] = answer_data(answered ? answers.about(cell, wrong ? change->label : "") : Answers::in_brief(cell));
    if (!answered) data["brief"] = true;
    if (cell.hidden) data["hidden"] = true;
    if (is_doubtful(cell)) data["doubtful"] = true;
    if (wrong) data["label"] = change->label;
    cells.push_back(std::move(data));
  }
  return cells;
}

/// The script draws a view itself, so the picture has only the other outputs.
Json picture_data(const Result& result, const Image* backdrop, const View* view, Gallery& gallery, int width,
                  Json& spots) {
  Named<Value> others = result.outputs;
  std::erase_if(others, [&](const auto& output) { return output.second.data() == view; });
  for (const auto& [name, value] : others) {
    if (backdrop == nullptr) {
      if (const std::optional<Image> own = picture_of(value, nullptr)) return gallery.add(*own, width);
    } else if (value.type().spots != nullptr) {
      std::vector<Hotspot> own;
      value.type().spots(own, value.data());
      for (const Hotspot& spot : own) spots.push_back({{"outline", outline_data(spot.polygon)}, {"tip", spot.text}});
    }
  }
  return backdrop != nullptr ? gallery.add(overlay_of(others, backdrop).value_or(*backdrop), width) : Json();
}

/// Whether a pixel of the detectors' picture is the same pixel of the input.
bool lies_as_input(const Cells& cells, const Image& input) {
  const auto in_place = [&](const Cell& cell) {
    const cv::Point2d seen = project(cells.lattice.homography, {cell.col + 0.5, cell.row + 0.5});
    return cv::norm((cells.capture ? project(cells.capture->to_input, seen) : seen) - cell.centre) < 1;
  };
  return cells.image.pixels.size() == input.pixels.size() && std::ranges::all_of(cells.all, in_place);
}

}  // namespace

std::pair<const Cells*, std::string> cells_in(const Result& result) {
  std::pair<const Cells*, std::string> last{};
  for (const StageRun& run : result.stages) {
    for (const auto& [port, value] : run.outputs) {
      if (value.is<Cells>()) last = {&value.as<Cells>(), run.name};
    }
  }
  return last;
}

Json frame_data(const Result& result, Answers& answers, const Image* backdrop, std::span<const CellChange> changes,
                Gallery& gallery, int width) {
  Json spots = Json::array();
  Json frame{{"picture", picture_data(result, backdrop, answers.view(), gallery, width, spots)}};
  frame["spots"] = std::move(spots);
  frame["cells"] = answers.view() != nullptr && backdrop != nullptr ? cells_data(answers, changes) : Json::array();
  frame["isInput"] = backdrop != nullptr;
  if (const auto [cells, stage] = cells_in(result); cells != nullptr && backdrop != nullptr) {
    Json::array_t centres;
    for (const Cell& cell : cells->all) {
      centres.emplace_back(Json::array_t{cell_name({cell.col, cell.row}), rounded(cell.centre.x),
                                         rounded(cell.centre.y), rounded(cell.half_width)});
    }
    frame["seen"] = {{"picture", gallery.add(cells->image, width)},
                     {"liesAsInput", lies_as_input(*cells, *backdrop)},
                     {"centres", std::move(centres)},
                     {"cellsStage", to_yaml(Node::of_text(stage))},
                     {"viewStage", to_yaml(Node::of_text(answers.stage().empty() ? "view" : answers.stage()))}};
  }
  return frame;
}

}  // namespace mapsight::cli
