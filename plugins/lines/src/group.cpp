#include "group.hpp"

#include <algorithm>
#include <span>

namespace mapsight::lines {
namespace {

Line average(std::span<const Line> run) {
  Line sum;
  int border_votes = 0;
  for (const Line& line : run) {
    const int votes = std::max(line.votes, 1);
    sum.mid += votes * line.mid;
    sum.slope += votes * line.slope;
    sum.anchor += votes * line.anchor;
    sum.votes += votes;
    if (line.border) border_votes += votes;
  }
  return {sum.mid / sum.votes, sum.slope / sum.votes, sum.anchor / sum.votes, sum.votes, 2 * border_votes > sum.votes};
}

}  // namespace

std::vector<Line> group_lines(std::vector<Line> inner, const std::vector<Line>& border, double gap) {
  std::vector<Line> all = std::move(inner);
  for (Line line : border) {
    line.border = true;
    all.push_back(line);
  }
  std::ranges::stable_sort(all, {}, &Line::mid);

  std::vector<Line> grouped;
  for (auto first = all.begin(); first != all.end();) {
    auto end = first + 1;
    while (end != all.end() && end->mid - (end - 1)->mid <= gap) ++end;
    grouped.push_back(average({first, end}));
    first = end;
  }
  return grouped;
}

}  // namespace mapsight::lines
