#include <mapsight/pathfind/plan.hpp>

namespace mapsight::pathfind {
namespace {

std::string listed(const std::vector<CellIndex>& cells) {
  std::string text;
  for (const CellIndex cell : cells) text += cell_name(cell) + ' ';
  return text.empty() ? "none" : text.substr(0, text.size() - 1);
}

std::string whole_pixels(cv::Point2d point) {
  return '(' + std::to_string(cvRound(point.x)) + ", " + std::to_string(cvRound(point.y)) + ')';
}

std::string listed(const std::vector<Click>& clicks) {
  std::string text;
  for (const Click& click : clicks) {
    if (!text.empty()) text += ", ";
    text += cell_name(click.cell);
    if (click.pixel) text += " at " + whole_pixels(*click.pixel);
    if (click.swipe) text += " after a swipe of " + whole_pixels(*click.swipe);
  }
  return text.empty() ? "none" : text;
}

}  // namespace

std::string to_text(const Plan& plan) {
  std::string text = "goal:     " + (plan.goal ? cell_name(*plan.goal) : "none");
  if (plan.goal && !plan.reachable) text += ", with no route";
  text += "\nreason:   " + plan.reason + '\n';
  if (!plan.reachable) return text;
  if (plan.switch_fleet) text += "fleet:    select the other one first\n";
  text += "route:    " + listed(plan.path) + ", cost " + std::to_string(plan.cost) + '\n';
  text += "blockers: " + listed(plan.blockers) + '\n';
  if (!plan.unseen.empty()) text += "unseen:   " + listed(plan.unseen) + '\n';
  return text + "clicks:   " + listed(plan.clicks) + '\n';
}

}  // namespace mapsight::pathfind
