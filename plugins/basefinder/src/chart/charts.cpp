#include "chart/charts.hpp"

#include <algorithm>
#include <bit>

#include "chart/sheet.hpp"
#include "design/territory.hpp"
#include "places.hpp"
#include "search/shortest_paths.hpp"
#include "wording.hpp"

namespace mapsight::basefinder {
namespace {

using Key = Sheet::Key;

Rgb ground_colour(Owners owners) {
  if (owners == 0) return ink::unreachable;
  if (!std::has_single_bit(owners)) return ink::contested;
  // Darker than its base, so that badges and lines stand out on it.
  const Rgb bright = base_colour(std::countr_zero(owners));
  return {bright.red * 3 / 4, bright.green * 3 / 4, bright.blue * 3 / 4};
}

cv::Mat3b paint_territories(const cv::Mat1b& open, const cv::Mat_<Owners>& owners) {
  cv::Mat3b map(open.size());
  for (int y = 0; y < map.rows; ++y) {
    for (int x = 0; x < map.cols; ++x) {
      const Rgb colour = open(y, x) != 0 ? ground_colour(owners(y, x)) : ink::wall;
      map(y, x) = cv::Vec3b(colour.blue, colour.green, colour.red);
    }
  }
  return map;
}

std::optional<Path> between_closest(const cv::Mat1b& open, const Bases& bases) {
  for (std::size_t from = 0; from < bases.positions.size(); ++from) {
    const Distances distances = shortest_paths(open, bases.positions[from]);
    for (const cv::Point to : std::span(bases.positions).subspan(from + 1)) {
      if (distances.entered_by(to) == Distances::unreached) continue;
      if (Path path = path_to(distances, to); std::ssize(path.steps) == bases.distance) return path;
    }
  }
  return std::nullopt;
}

/// A line across each gap, and its width where that would not hide another's, or with very many the map.
void draw_gaps(Sheet& sheet, std::span<const Choke> gaps, Rgb colour, std::vector<cv::Point2d>& labelled) {
  constexpr std::size_t most_labels = 48;
  constexpr double label_radius = 14;  // px on the sheet
  for (const Choke& gap : gaps) sheet.canvas().line(sheet.at(gap.ends[0]), sheet.at(gap.ends[1]), colour, 2);
  if (gaps.size() > most_labels) return;
  for (const Choke& gap : gaps) {
    const cv::Point2d along = sheet.at(gap.ends[1]) - sheet.at(gap.ends[0]);
    const cv::Point2d place = sheet.at(gap.ends[1]) + along * (label_radius / cv::norm(along));
    const auto overlaps = [&](cv::Point2d other) { return cv::norm(other - place) < 2 * label_radius; };
    if (std::ranges::any_of(labelled, overlaps)) continue;
    sheet.canvas().label(labelled.emplace_back(place), std::to_string(cvRound(gap.width)), colour, 11);
  }
}

/// Choke points and the routes' passages. Where the two mark one narrow stretch, only the passage is drawn.
void draw_bottlenecks(Sheet& sheet, const Balance& balance) {
  std::vector<cv::Point2d> labelled;
  std::vector<Choke> chokes = balance.chokes;
  for (const Link& link : balance.links) {
    draw_gaps(sheet, link.passages, ink::passage, labelled);
    for (const Choke& passage : link.passages) {
      std::erase_if(chokes,
                    [&](const Choke& choke) { return cv::norm(choke.position - passage.position) < passage.width; });
    }
  }
  draw_gaps(sheet, chokes, ink::choke, labelled);
}

/// A section of the legend with a row for each of `count` items, or for as many as fit in `rows`.
template <class AddRow>
void add_section(Sheet& sheet, const std::string& title, std::size_t count, int rows, AddRow add_row) {
  constexpr int heading_rows = 2;
  const int room = rows - heading_rows;
  if (count == 0 || room < 1) return;
  sheet.heading(title);
  const std::size_t shown = static_cast<int>(count) <= room ? count : room - 1;
  for (std::size_t i = 0; i < shown; ++i) add_row(i);
  if (shown < count) sheet.note(std::to_string(count - shown) + " more in the text output");
}

void add_balance_legend(Sheet& sheet, const Balance& balance) {
  sheet.heading("Territory");
  for (std::size_t base = 0; base < balance.territories.size(); ++base) {
    sheet.entry(Key::badge, base_colour(base), percent(balance.territories[base].share), base_letter(base));
  }
  sheet.entry(Key::area, ink::contested, "contested: " + percent(balance.front.share));
  sheet.entry(Key::area, ink::unreachable, "unreachable: " + summary(balance.unreachable));
  sheet.entry(Key::line, ink::front, "front");
  sheet.entry(Key::line, ink::choke, counted(balance.chokes.size(), "choke point") + ", widths in px");
  sheet.entry(Key::line, ink::passage, "bottleneck of a route");
  add_section(sheet, "First to arrive", balance.objectives.size(), sheet.rows_left() / 2, [&](std::size_t i) {
    sheet.entry(Key::badge, ink::text, outcome(balance.objectives[i]), std::to_string(i + 1));
  });
  add_section(sheet, "Between bases", balance.links.size(), sheet.rows_left(),
              [&](std::size_t i) { sheet.note(summary(balance.links[i])); });
}

}  // namespace

cv::Mat3b chart_bases(const cv::Mat1b& open, const Bases& bases) {
  Sheet sheet(paint_territories(open, first_arrivals(open, bases.positions)));
  if (const std::optional<Path> path = between_closest(open, bases)) {
    const std::vector<cv::Point> corners = corners_of(*path);
    for (std::size_t i = 1; i < corners.size(); ++i) {
      sheet.canvas().line(sheet.at(corners[i - 1]), sheet.at(corners[i]), ink::front, 2);
    }
  }
  sheet.heading("Bases");
  for (std::size_t base = 0; base < bases.positions.size(); ++base) {
    draw_badge(sheet.canvas(), sheet.at(bases.positions[base]), base_letter(base), base_colour(base));
    sheet.entry(Key::badge, base_colour(base), bracketed(bases.positions[base]), base_letter(base));
  }
  sheet.entry(Key::line, ink::front, "closest two: " + counted(bases.distance, "step"));
  sheet.entry(Key::area, ink::contested, "contested");
  sheet.entry(Key::area, ink::unreachable, "unreachable");
  return sheet.canvas().pixels();
}

cv::Mat3b chart_balance(const cv::Mat1b& open, const Balance& balance) {
  Sheet sheet(paint_territories(open, balance.owners));
  for (const cv::Point pixel : balance.front.pixels) sheet.canvas().disc(sheet.at(pixel), 1, ink::front);
  draw_bottlenecks(sheet, balance);
  for (std::size_t i = 0; i < balance.objectives.size(); ++i) {
    draw_badge(sheet.canvas(), sheet.at(balance.objectives[i].position), std::to_string(i + 1), ink::text);
  }
  for (std::size_t base = 0; base < balance.territories.size(); ++base) {
    draw_badge(sheet.canvas(), sheet.at(balance.territories[base].base), base_letter(base), base_colour(base));
  }
  add_balance_legend(sheet, balance);
  return sheet.canvas().pixels();
}

}  // namespace mapsight::basefinder
