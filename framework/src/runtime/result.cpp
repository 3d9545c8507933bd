#include <mapsight/detail/keys.hpp>
#include <mapsight/refusal.hpp>
#include <mapsight/saving.hpp>
#include <nlohmann/json.hpp>

#include "words.hpp"

namespace mapsight {

std::string Result::cause() const {
  if (status != Status::no_result) return {};
  return refusal.empty() ? std::string(causes::nothing_found) : refusal;
}

std::string to_string(Status status) {
  if (status == Status::ok) return "ok";
  return status == Status::no_result ? "no_result" : "error";
}

const Value& Result::output(std::string_view name) const {
  if (const Value* value = value_under(outputs, name)) return *value;
  throw Error("the result has no output " + quote(name) +
              (status == Status::ok ? suggest(name, keys_of(outputs)) : ": " + reason));
}

std::string json_text(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string json_text(const Value& value, int indent) {
  Json json;
  to_json(json, value);
  return json_text(json, indent);
}

Json result_json(const Result& result, const std::string& input, double read_milliseconds) {
  constexpr int format = 1;
  constexpr int decimals = 3;
  constexpr std::size_t most_keys = 10;  // with a caller's own; a full mapping is copied whole when a key is added
  Json json;
  detail::start_mapping(json, most_keys);
  json["format"] = format;
  json["input"] = input;
  json["status"] = to_string(result.status);
  if (result.status != Status::ok) json["reason"] = result.reason;
  if (result.status == Status::no_result) json["cause"] = result.cause();
  if (!result.stopped_at.empty()) json["stopped_at"] = result.stopped_at;
  if (!result.warnings.empty()) json["warnings"] = result.warnings;
  detail::start_mapping(json["outputs"], result.outputs.size());
  for (const auto& [name, value] : result.outputs) to_json(json["outputs"][name], value);
  Json::object_t stages;
  stages.reserve(result.stages.size());
  for (const StageRun& stage : result.stages) stages.emplace_back(stage.name, rounded(stage.milliseconds, decimals));
  json["timing_ms"] = {{"read", rounded(read_milliseconds + result.decoding_milliseconds, decimals)},
                       {"pipeline", rounded(result.milliseconds, decimals)},
                       {"stages", std::move(stages)}};
  return json;
}

std::string to_json_line(const Result& result, const std::string& input, double read_milliseconds) {
  return json_text(result_json(result, input, read_milliseconds));
}

std::string to_text(const Result& result) {
  std::vector<std::string> parts;
  for (const auto& [name, value] : result.outputs) {
    std::string text = value.type().text != nullptr ? value.type().text(value.data()) : json_text(value);
    if (!text.ends_with('\n')) text += '\n';
    if (result.outputs.size() > 1) text.insert(0, name + ":\n");
    parts.push_back(std::move(text));
  }
  if (result.status != Status::ok)
    parts.push_back((result.status == Status::error ? "error: " : "no result: ") + result.reason + '\n');
  return join(parts, "\n");
}

}  // namespace mapsight
