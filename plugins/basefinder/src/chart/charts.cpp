#include "chart/charts.hpp"

#include <algorithm>
#include <bit>
#include <opencv2/imgproc.hpp>

#include "chart/sheet.hpp"
#include "design/territory.hpp"
#include "places.hpp"
#include "search/voronoi_graph.hpp"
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

/// Costly ground is darker, and cheap ground lighter.
std::vector<double> shades_of(const Metric& metric) {
  std::vector<double> shades(metric.costs.size());
  std::ranges::transform(metric.costs, shades.begin(),
                         [](double cost) { return std::clamp(std::pow(cost, -0.3), 0.5, 1.33); });
  return shades;
}

void draw_fences(Sheet& sheet, const ChartMap& map) {
  if (map.metric.fences.empty()) return;
  std::vector<cv::Point> fenced;
  cv::findNonZero(map.metric.fences, fenced);
  const double width = std::clamp(sheet.zoom() / 5, 1.0, 6.0);
  for (const cv::Point cell : fenced) {
    const auto corner = [&](int dx, int dy) {
      const cv::Point first = cell + map.origin + cv::Point(dx, dy);
      return (sheet.at(first) + sheet.at(first + cv::Point(1, 1))) / 2;
    };
    if ((map.metric.fences(cell) & fence_on_right) != 0)
      sheet.canvas().line(corner(0, -1), corner(0, 0), ink::wall, width);
    if ((map.metric.fences(cell) & fence_below) != 0)
      sheet.canvas().line(corner(-1, 0), corner(0, 0), ink::wall, width);
  }
}

Sheet territory_sheet(const ChartMap& map, const cv::Mat_<Owners>& owners) {
  const std::vector<double> shades = shades_of(map.metric);
  const bool shaded = !map.metric.terrain.empty() && map.art.empty();
  cv::Mat3b colours(map.open.size());
  Progress progress("drawing the chart", colours.rows);
  for (int y = 0; y < colours.rows; ++y, progress.advance()) {
    for (int x = 0; x < colours.cols; ++x) {
      const bool open = map.open(y, x) != 0;
      const Rgb colour = open ? ground_colour(owners(y, x)) : ink::wall;
      colours(y, x) = cv::Vec3b(colour.blue, colour.green, colour.red);
      if (open && shaded) colours(y, x) *= shades[map.metric.terrain(y, x)];
    }
  }
  if (!map.walls.left_out.empty()) {  // a little of their own colours tells a bridge from its river
    constexpr double own = 0.3;
    const cv::Mat tinted =
        own * map.picture + (1 - own) * cv::Scalar(ink::left_out.blue, ink::left_out.green, ink::left_out.red);
    tinted.copyTo(colours, map.left_out);
  }
  Sheet sheet(colours, map.art, map.origin);
  draw_fences(sheet, map);
  return sheet;
}

/// A line across each gap, and its width where that would not hide another's, or with very many the map.
void draw_gaps(Sheet& sheet, std::span<const Choke> gaps, Rgb colour, std::vector<cv::Point2d>& labelled) {
  constexpr std::size_t most_labels = 48;
  constexpr double label_radius = 14;  // px on the sheet
  for (const Choke& gap : gaps) sheet.canvas().line(sheet.at(gap.ends[0]), sheet.at(gap.ends[1]), colour, 2);
  if (gaps.size() > most_labels) return;
  for (const Choke& gap : gaps) {
    const cv::Point2d along = sheet.at(gap.ends[1]) - sheet.at(gap.ends[0]);
    const cv::Point2d place = sheet.at(gap.ends[1]) + along * (label_radius / std::max(cv::norm(along), 1e-9));
    const auto overlaps = [&](cv::Point2d other) { return cv::norm(other - place) < 2 * label_radius; };
    if (std::ranges::any_of(labelled, overlaps)) continue;
    sheet.canvas().label(labelled.emplace_back(place), std::to_string(cvRound(gap.width)), colour, 11);
  }
}

/// Bottlenecks, lanes and choke points. Where several mark one narrow stretch, only the first of those is drawn.
void draw_narrows(Sheet& sheet, const Balance& balance) {
  std::vector<cv::Point2d> labelled;
  std::vector<Choke> drawn;
  const auto draw_new = [&](std::vector<Choke> gaps, Rgb colour) {
    std::erase_if(gaps, [&](const Choke& gap) {
      return std::ranges::any_of(drawn,
                                 [&](const Choke& old) { return cv::norm(gap.position - old.position) < old.width; });
    });
    draw_gaps(sheet, gaps, colour, labelled);
    drawn.insert(drawn.end(), gaps.begin(), gaps.end());
  };
  for (const Link& link : balance.links) draw_new(link.passages, ink::passage);
  for (const Link& link : balance.links) draw_new(link.crossings, ink::lane);
  draw_new(balance.chokes, ink::choke);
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

Rgb colour_of(const Objective& objective) {
  return std::ranges::count(objective.arrival, std::optional<double>()) > 0 ? ink::alarm : ink::text;
}

void add_ground_legend(Sheet& sheet, const ChartMap& map, const std::vector<Pocket>& unreachable) {
  if (!unreachable.empty()) sheet.entry(Key::area, ink::unreachable, "unreachable: " + summary(unreachable, map.units));
  if (!map.walls.left_out.empty())
    sheet.entry(Key::area, ink::left_out,
                "other colours, closed: " + in_cells(cv::countNonZero(map.left_out), map.units));
  sheet.note(movement(map.units));
}

/// Its name and a colon, if the legend has the room and the letters for it.
std::string caption_of(const Objective& objective) {
  constexpr std::size_t longest = 16;
  const std::string& name = objective.name;
  const bool is_ascii = std::ranges::all_of(name, [](char c) { return c >= ' ' && c <= '~'; });
  if (name.empty() || !is_ascii) return "";
  return (name.size() > longest ? name.substr(0, longest - 2) + "..." : name) + ": ";
}

void add_balance_legend(Sheet& sheet, const ChartMap& map, const Balance& balance) {
  const bool alone = balance.links.empty();
  std::vector<Link> broken = balance.links;
  std::erase_if(broken, [](const Link& link) { return link.distance.has_value(); });
  constexpr int rows_of_broken = 5;
  add_section(sheet, "Cut off", broken.size(), rows_of_broken, [&](std::size_t i) {
    sheet.entry(Key::badge, ink::alarm,
                base_letter(broken[i].bases[0]) + " cannot reach " + base_letter(broken[i].bases[1]), "!");
  });
  sheet.heading(alone ? "Ground" : "Territory");
  for (std::size_t base = 0; base < balance.territories.size(); ++base) {
    const Territory& territory = balance.territories[base];
    sheet.entry(Key::badge, base_colour(base),
                alone ? "reaches " + in_cells(territory.area, balance.units) : percent(territory.share),
                base_letter(base));
  }
  const bool any_meet = broken.size() < balance.links.size();
  if (any_meet) sheet.entry(Key::area, ink::contested, "contested: " + percent(balance.front.share));
  if (any_meet || alone) sheet.entry(Key::line, ink::front, alone ? "shortest route" : "front");
  sheet.entry(Key::line, ink::choke,
              counted(balance.chokes.size(), "choke point") + ", widths in " + (balance.units.tiles ? "tiles" : "px"));
  if (any_meet) sheet.entry(Key::line, ink::passage, "bottleneck");
  if (any_meet) sheet.entry(Key::line, ink::lane, "lane");
  add_ground_legend(sheet, map, balance.unreachable);
  add_section(sheet, alone ? "Objectives" : "First to arrive", balance.objectives.size(),
              sheet.rows_left() / (alone ? 1 : 2), [&](std::size_t i) {
                const Objective& objective = balance.objectives[i];
                sheet.entry(Key::badge, colour_of(objective),
                            (alone ? caption_of(objective) : "") + outcome(objective, balance.units) +
                                (objective.with_diagonals ? ", not with diagonals" : ""),
                            std::to_string(i + 1));
              });
  add_section(sheet, "Between bases", balance.links.size(), sheet.rows_left(),
              [&](std::size_t i) { sheet.note(summary(balance.links[i], balance.units)); });
}

}  // namespace

cv::Mat3b chart_bases(const ChartMap& map, const Bases& bases) {
  GridGraph grid(map.open, map.metric);
  std::vector<cv::Point> cells = bases.positions;
  for (cv::Point& cell : cells) cell -= map.origin;
  std::vector<Site> sites(cells.size());
  std::ranges::transform(cells, sites.begin(), [](cv::Point cell) { return Site{cell}; });
  Sheet sheet = territory_sheet(map, first_arrivals(grid, sites));
  Progress progress("tracing the closest two", 1);
  std::vector<cv::Point> path = VoronoiGraph(grid, grid.vertices(cells), progress).closest_path(grid);
  cv::approxPolyDP(std::vector(path), path, 0.75, false);  // px: a staircase becomes a line
  for (std::size_t i = 1; i < path.size(); ++i) {
    sheet.canvas().line(sheet.at(path[i - 1] + map.origin), sheet.at(path[i] + map.origin), ink::front, 2);
  }
  sheet.heading("Bases");
  for (std::size_t base = 0; base < bases.positions.size(); ++base) {
    draw_badge(sheet.canvas(), sheet.at(bases.positions[base]), base_letter(base), base_colour(base));
    sheet.entry(Key::badge, base_colour(base), bracketed(bases.positions[base]), base_letter(base));
  }
  sheet.entry(Key::line, ink::front, "closest two: " + walked(bases.distance, bases.units));
  sheet.entry(Key::area, ink::contested, "contested");
  add_ground_legend(sheet, map, bases.unreachable);
  return sheet.canvas().pixels();
}

cv::Mat3b chart_balance(const ChartMap& map, const Balance& balance) {
  Sheet sheet = territory_sheet(map, balance.owners);
  const double dot = std::clamp(sheet.zoom() / 6, 1.0, 4.0);
  for (const cv::Point pixel : balance.front.pixels) sheet.canvas().disc(sheet.at(pixel), dot, ink::front);
  draw_narrows(sheet, balance);
  for (const Objective& objective : balance.objectives) {
    for (std::size_t i = 1; i < objective.route.size(); ++i)
      sheet.canvas().line(sheet.at(objective.route[i - 1]), sheet.at(objective.route[i]), ink::front, 2);
  }
  for (std::size_t i = 0; i < balance.objectives.size(); ++i) {
    draw_badge(sheet.canvas(), sheet.at(balance.objectives[i].position), std::to_string(i + 1),
               colour_of(balance.objectives[i]));
  }
  for (std::size_t base = 0; base < balance.territories.size(); ++base) {
    draw_badge(sheet.canvas(), sheet.at(balance.territories[base].base), base_letter(base), base_colour(base));
  }
  add_balance_legend(sheet, map, balance);
  return sheet.canvas().pixels();
}

}  // namespace mapsight::basefinder
