#include "targets.hpp"

#include <fstream>
#include <mapsight/files.hpp>
#include <mapsight/picture_stream.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/pipeline.hpp>
#include <mapsight/replay.hpp>
#include <mapsight/saving.hpp>
#include <mapsight/types/file.hpp>
#include <mapsight/types/verdict.hpp>
#include <sstream>

#include "chapters/src/tables/import.hpp"
#include "evaluate/expectation.hpp"
#include "pilot/src/journal/replayable.hpp"
#include "support/paths.hpp"
#include "trained/src/model_file.hpp"

namespace mapsight::fuzz {
namespace {

void insist(bool holds, const std::string& otherwise) {
  if (!holds) throw std::logic_error(otherwise);
}

void insist_on_a_meant_refusal(const std::string& message) {
  insist(message.find("failed unexpectedly:") == std::string::npos, message);
}

Result run_on(const Pipeline& pipeline, const std::vector<std::string>& files, Request request = {}) {
  for (std::size_t i = 0; i < files.size(); ++i)
    request.inputs.emplace_back(pipeline.inputs()[i].name, Value::of(File{"input", files[i]}));
  Result result = pipeline.run(request);
  insist_on_a_meant_refusal(result.reason);
  insist(!to_json_line(result, "").empty() && !to_text(result).empty(), "the result cannot be printed");
  return result;
}

std::string seed(const std::string& name) { return read_file(test::source_path("tests/fuzz/corpus/" + name)); }

bool pipeline_file(const std::string& bytes) {
  static const test::Scratch scratch;
  const std::filesystem::path file = scratch.path() / "input.yaml";
  std::filesystem::remove(file);  // replacing a file waits for the disk
  write_file(file, bytes);
  try {
    Pipeline::check(file);
    return true;
  } catch (const PipelineError& refusal) {
    insist_on_a_meant_refusal(refusal.what());
    return false;
  }
}

bool board_file(const std::string& bytes) {
  static const Pipeline pipeline = Pipeline::load("azurlane/plan");
  const Result result = run_on(pipeline, {bytes});
  if (result.status != Status::ok) return false;
  const Result again = run_on(pipeline, {json_text(result.output("board"))});
  insist(again.status == Status::ok, "a saved board does not load: " + again.reason);
  return true;
}

bool routes(const std::string& map, const std::string& scenario) {
  static const Pipeline pipeline = Pipeline::load("basefinder/scenario");
  return run_on(pipeline, {map, scenario}).status == Status::ok;
}

bool map_file(const std::string& bytes) {
  static const std::string scenario = seed("scenario/rooms.scen");
  return routes(bytes, scenario);
}

bool scenario_file(const std::string& bytes) {
  static const std::string map = seed("map/rooms.map");
  return routes(map, bytes);
}

/// A Tiled map or an LDtk project, which is told by its content. The copy of one that is accepted must be so too.
bool level_file(const std::string& bytes) {
  static const Pipeline pipeline = Pipeline::load("basefinder/balance", {.settings = {"bases=[spawn]"}});
  const Result result = run_on(pipeline, {bytes}, {.outputs = {"balance", "copy.tmx", "copy.tmj"}});
  if (result.status != Status::ok) return false;
  const std::string copy = result.get<File>("copy.tmx").bytes + result.get<File>("copy.tmj").bytes;
  if (copy.empty()) return true;
  const Result again = run_on(pipeline, {copy});
  insist(again.status == Status::ok, "the copy of a map does not load: " + again.reason);
  return true;
}

/// A map and the files that it names, each after a line "== NAME". The map comes first, and has no such line.
bool level_folder(const std::string& bytes) {
  static const test::Scratch scratch;
  static const Pipeline pipeline = Pipeline::load("basefinder/check", {.settings = {"bases=[spawn]"}});
  const std::string all = "\n== level\n" + bytes;
  for (const std::string name : {"level", "a.tsx", "a.tsj", "a.tx", "a.tj", "a.ldtkl"}) {
    std::filesystem::remove(scratch.path() / name);
    const std::size_t heading = all.find("\n== " + name + '\n');
    if (heading == std::string::npos) continue;
    const std::size_t start = heading + name.size() + 5;
    std::ofstream(scratch.path() / name, std::ios::binary) << all.substr(start, all.find("\n== ", start) - start);
  }
  const Result result = pipeline.run(read_input(pipeline.inputs().front(), scratch.path() / "level"));
  insist_on_a_meant_refusal(result.reason);
  insist(!to_json_line(result, "").empty() && !to_text(result).empty(), "the result cannot be printed");
  return result.status == Status::ok && result.warnings.empty() && result.get<Verdict>("check").passed();
}

bool scene_file(const std::string& bytes) {
  static const Pipeline pipeline = Pipeline::load("azurlane/render");
  return run_on(pipeline, {bytes}).status == Status::ok;
}

/// A view as a pipeline's input, which is then placed on a map and planned on.
bool view_file(const std::string& bytes) {
  static const Pipeline pipeline = Pipeline::load(test::source_path("tests/fuzz/from-view.yaml"), {.map = "small"});
  try {
    const Result result = pipeline.run(decode_input(pipeline.inputs().front(), bytes, "input"));
    insist_on_a_meant_refusal(result.reason);
    insist(!to_json_line(result, "").empty() && !to_text(result).empty(), "the result cannot be printed");
    return result.status == Status::ok;
  } catch (const Error&) {
    return false;
  }
}

/// Pictures in a row, as on a pipe that gives a few bytes at a time.
bool picture_stream(const std::string& bytes) {
  std::size_t given = 0;
  PictureStream stream([&](std::span<char> room) {
    const std::size_t count = bytes.copy(room.data(), std::min<std::size_t>(room.size(), 7), given);
    given += count;
    return count;
  });
  std::size_t pictures = 0;
  bool all_read = true;
  while (const std::optional<std::string> picture = stream.next()) {
    insist(++pictures <= bytes.size() + 1, "a stream does not end");
    try {
      insist(decode_picture(*picture, "input").pixels.type() == CV_8UC3, "a picture is not BGR");
    } catch (const Error&) {
      all_read = false;
    }
  }
  return all_read;
}

bool grid_file(const std::string& bytes) {
  try {
    const GridText grid = parse_grid_text(bytes, "input");
    insist(cli::compare(grid, grid).differences.empty(), "a grid differs from itself");
    return true;
  } catch (const PipelineError&) {
    return false;
  }
}

bool model_file(const std::string& bytes) {
  try {
    const trained::Model model = trained::parse_model(bytes, "input");
    cv::Mat3b picture(64, 64);
    cv::RNG(1).fill(picture, cv::RNG::UNIFORM, 0, 256);
    for (const double half_width : {3.0, 90.0}) {
      for (const auto& [code, probability] : trained::read_cell(model, {picture, {20, 40}, half_width}))
        insist(trained::is_whole_code(code) && probability >= 0 && probability <= 1, "a model gave a bad guess");
    }
    return true;
  } catch (const PipelineError&) {
    return false;
  }
}

/// Azur Lane's tables, one on each line.
bool game_tables(const std::string& bytes) {
  std::istringstream lines(bytes);
  const auto next_line = [&](const std::filesystem::path& /*file*/) {
    std::string line;
    std::getline(lines, line);
    return line;
  };
  chapters::Import imports;
  try {
    imports = chapters::import_tables(chapters::read_tables("input", next_line), std::nullopt);
  } catch (const Error&) {
    return false;
  }
  insist(!chapters::report_of(imports).empty(), "there is no report");
  return std::ranges::all_of(imports,
                             [](const auto& file) { return pipeline_file(chapter_text(file.second.chapter).yaml); });
}

bool recording_file(const std::string& bytes) {
  Timeline timeline;
  try {
    replay(bytes, "input", {.stages = pilot::replayable_stages(), .timeline = &timeline});
  } catch (const PipelineError& fault) {
    insist_on_a_meant_refusal(fault.what());
    return false;
  }
  insist_on_a_meant_refusal(timeline.page("", ""));
  return true;
}

}  // namespace

const std::map<std::string, Target>& targets() {
  static const std::map<std::string, Target> all{
      {"pipeline", pipeline_file},  {"board", board_file}, {"map", map_file},       {"scenario", scenario_file},
      {"scene", scene_file},        {"grid", grid_file},   {"level", level_file},   {"level_folder", level_folder},
      {"model", model_file},        {"view", view_file},   {"tables", game_tables}, {"pictures", picture_stream},
      {"recording", recording_file}};
  return all;
}

}  // namespace mapsight::fuzz
