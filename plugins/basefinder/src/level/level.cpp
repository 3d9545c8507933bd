#include "level/level.hpp"

#include <mapsight/pictures.hpp>
#include <opencv2/imgproc.hpp>
#include <set>

#include "maze/colours.hpp"
#include "maze/moving_ai.hpp"
#include "wording.hpp"

namespace mapsight::basefinder {
namespace {

bool wants_all(const LevelOptions& options) { return options.every_level && options.level.value_or("all") == "all"; }

void require_options_fit(const File& file, const LevelOptions& options, std::optional<LevelFormat> format,
                         bool picture) {
  const auto refuse = [&](const std::string& setting, const std::string& kind) {
    throw Error({file.name}, setting + " is for " + kind + ", which this is not");
  };
  const std::string tile_maps = "a Tiled map or an LDtk project";
  if (options.walls && !format) refuse("\"walls\"", tile_maps);
  if (options.empty_cells != EmptyCells::automatic && !format) refuse("\"empty_cells\"", tile_maps);
  if (options.level && !wants_all(options) && format != LevelFormat::ldtk) refuse("\"level\"", "an LDtk project");
  for (const Terrain& terrain : options.terrains) {
    if (terrain.colour && !picture) refuse("a terrain's \"colour\"", "a picture");
    if (terrain.layer && !format) refuse("a terrain's \"layer\"", tile_maps);
  }
}

Level picture_level(const File& file, const LevelOptions& options) {
  const Image image = decode_picture(file.bytes, file.name, Alpha::keep);
  Level level{.picture = image.pixels};
  if (!image.alpha.empty()) fill_transparent(level.picture, image.alpha);
  if (options.terrains.empty()) return level;

  // A pixel within the tolerance of two colours goes to the nearer.
  cv::Mat1b terrain(level.picture.size(), 0);
  const auto gap = [&](cv::Point pixel, std::size_t kind) {
    return cv::norm(
        cv::Vec3i(level.picture(pixel)) - cv::Vec3i(bgr_of(options.terrains[kind].colour.value_or(Colour{}))),
        cv::NORM_L1);
  };
  for (std::size_t kind = 0; kind < options.terrains.size(); ++kind) {
    const cv::Vec3b bgr = bgr_of(options.terrains[kind].colour.value_or(Colour{}));
    cv::Mat1b matches = pixels_near(level.picture, bgr, options.tolerance);
    if (cv::countNonZero(matches) == 0) {
      level.warnings.push_back("no pixel has the terrain's colour " + bracketed_rgb(bgr) +
                               "; check it, or allow for a difference with --set tolerance=N");
    }
    std::vector<cv::Point> disputed;
    cv::findNonZero(cv::Mat(matches & terrain), disputed);
    for (const cv::Point pixel : disputed) {
      if (gap(pixel, terrain(pixel) - 1) < gap(pixel, kind)) matches(pixel) = 0;
    }
    terrain.setTo(static_cast<int>(kind + 1), matches);
  }
  level.open = terrain != 0;
  set_costs(level, terrain, options.terrains);
  return level;
}

Level moving_ai_level(const File& file) {
  const MovingAiMap map = parse_map(file.bytes, file.name);
  return {.open = map.land, .water = map.water, .in_tiles = true};
}

Level editor_level(const File& file, LevelFormat format, const LevelOptions& options) {
  std::vector<Level> levels;
  Allowance cells(max_level_tiles, file.name,
                  "its levels are past the limit of " + std::to_string(max_level_tiles) + " cells in all");
  for_each_tile_map(file, format, {options.level, wants_all(options)}, [&](const TileMap& map) {
    cells.spend(levels.emplace_back(level_of(map, options, file.name)).open.size().area());
  });
  Level first = std::move(levels.front());
  first.others.assign(std::make_move_iterator(levels.begin() + 1), std::make_move_iterator(levels.end()));
  return first;
}

/// The colours or tiles of the walls that touch the ground round some cells, as text. Those that touch the most pieces
/// of that ground come first, and then the commonest.
std::vector<std::string> bordering(const Level& level, const cv::Mat1b& open, std::span<const cv::Point> cells) {
  cv::Mat1i pieces;
  std::vector<bool> wanted(cv::connectedComponents(open, pieces, 4));
  for (const cv::Point cell : cells) wanted[pieces(cell)] = true;

  struct Contact {
    std::set<int> pieces;
    int length = 0;
    cv::Point example;
  };
  std::map<int, Contact> contacts;
  const auto touch = [&](cv::Point wall, int piece) {
    const cv::Vec3b bgr = level.picture.empty() ? cv::Vec3b() : level.picture(wall);
    Contact& contact = contacts[level.picture.empty() ? level.tiles(wall) : bgr[0] << 16 | bgr[1] << 8 | bgr[2]];
    contact.pieces.insert(piece);
    contact.example = wall;
    ++contact.length;
  };
  for (int y = 0; y < open.rows; ++y) {
    for (int x = 0; x < open.cols; ++x) {
      if (open(y, x) == 0 || !wanted[pieces(y, x)]) continue;
      for (const Step step : all_steps) {
        const cv::Point beside = cv::Point(x, y) + offset(step);
        if (inside(open.size(), beside) && open(beside) == 0) touch(beside, pieces(y, x));
      }
    }
  }

  std::vector<Contact> ranked;
  ranked.reserve(contacts.size());
  for (auto& [key, contact] : contacts) ranked.push_back(std::move(contact));
  std::ranges::stable_sort(ranked, std::greater{},
                           [](const Contact& one) { return std::pair(one.pieces.size(), one.length); });
  constexpr std::size_t most = 6;
  std::vector<std::string> names;
  for (const Contact& contact : std::span(ranked).first(std::min(most, ranked.size()))) {
    const cv::Point wall = contact.example;
    names.push_back((level.picture.empty() ? std::to_string(level.tiles(wall)) : bracketed_rgb(level.picture(wall))) +
                    " at " + bracketed(wall + level.origin));
  }
  return names;
}

}  // namespace

void describe(Record<Terrain>& terrain) {
  terrain.field("colour", &Terrain::colour, colour_spec("In a picture: its red, green and blue."));
  terrain.field("layer", &Terrain::layer, {.help = "In a Tiled map or LDtk project: the layer that holds it."});
  terrain.field("tiles", &Terrain::tiles,
                {.help = "The numbers of its tiles in that layer. By default, all but 0, which is an empty cell.",
                 .min = 0,
                 .max = 1U << 28U});
  terrain.field("cost", &Terrain::cost,
                {.help = "What it costs to cross one cell.", .min = least_cost, .max = greatest_cost});
}

Level read_level(const File& file, const LevelOptions& options) {
  const std::optional<LevelFormat> format = level_format(file);
  const bool picture = !format && !is_map(file.bytes, file.name);
  require_options_fit(file, options, format, picture);
  Level level;
  if (format) {
    level = editor_level(file, *format, options);
  } else {
    level = picture ? picture_level(file, options) : moving_ai_level(file);
  }
  level.file = file.name;
  return level;
}

void set_costs(Level& level, const cv::Mat1b& terrain, std::span<const Terrain> terrains) {
  if (std::ranges::all_of(terrains, [](const Terrain& kind) { return kind.cost == 1; })) return;
  level.metric = {.terrain = terrain, .costs{1}};
  for (const Terrain& kind : terrains) level.metric.costs.push_back(kind.cost);
}

std::string describe_bordering_walls(const Level& level, const cv::Mat1b& open, std::span<const cv::Point> cells) {
  const bool picture = level.picture.size() == open.size();
  if (!picture && level.tiles.size() != open.size()) return "";
  return (picture ? "These colours" : "These tiles of the layer " + quote(level.tiles_layer)) +
         " border the ground and were taken for wall: " + listed(bordering(level, open, cells)) +
         ". List all that can be walked on with " +
         (picture ? "--set 'terrains=[{colour: [r,g,b]}, {colour: [r,g,b], cost: 2}]'" : "the terrains' \"tiles\"");
}

}  // namespace mapsight::basefinder
