#include "run.hpp"

#include <algorithm>
#include <mapsight/pictures.hpp>
#include <mapsight/saving.hpp>
#include <mapsight/settings.hpp>
#include <mapsight/types/file.hpp>

namespace mapsight::python {
namespace {

Value read_source(const PipelineInput& input, const Source& source, Order order, bool copy) {
  if (const auto* file = std::get_if<std::filesystem::path>(&source)) return read_input(input, *file);
  if (const auto* bytes = std::get_if<std::string>(&source)) return decode_input(input, *bytes, "<bytes>");

  const auto& array = std::get<Array>(source);
  if (input.type != Image::type_name && input.type != File::type_name)
    throw Error("the input " + quote(input.name) + " is of type " + input.type + ", so it cannot be an array");
  check_picture(array);
  if (input.type == File::type_name) {
    return Value::of(File{"<array>", encode_picture(image_of(array, order, Alpha::keep), "array.png")});
  }
  Image image = image_of(array, order, input.alpha ? Alpha::keep : Alpha::drop);
  if (copy) image.pixels = image.pixels.clone();
  return Value::of(std::move(image));
}

Named<Node> read_values(const std::string& yaml) {
  Named<Node> values;
  if (yaml.empty()) return values;
  for (Node::Entry& entry : parse_argument(yaml, "values").entries) {
    values.emplace_back(std::move(entry.key), std::move(entry.value));
  }
  return values;
}

void read_inputs(Request& request, const Pipeline& pipeline, const Call& call, bool in_sequence) {
  std::vector<std::string> given;
  given.reserve(call.inputs.size());
  for (const auto& [name, source] : call.inputs) given.push_back(name);
  const Preview preview = pipeline.preview(request, given, in_sequence);
  if (preview.computes_nothing) {
    throw PipelineError({pipeline.sources().back().string()},
                        "has no outputs; add some, or name a stage in outputs=[...]");
  }

  for (const auto& [name, source] : call.inputs) {
    const PipelineInput& input = *std::ranges::find(pipeline.inputs(), name, &PipelineInput::name);
    request.inputs.emplace_back(name, read_source(input, source, call.order, preview.keeps_pixels));
  }
}

}  // namespace

Run run(const Pipeline& pipeline, Sequence* sequence, const Call& call) {
  Request request{.values = read_values(call.values), .outputs = call.outputs, .files = call.files};
  const auto start = std::chrono::steady_clock::now();
  try {
    read_inputs(request, pipeline, call, sequence != nullptr);
  } catch (...) {
    if (sequence != nullptr) sequence->skip(request.values);
    throw;
  }
  const std::chrono::duration<double, std::milli> reading = std::chrono::steady_clock::now() - start;

  Run done{sequence != nullptr ? sequence->run(request) : pipeline.run(request), reading.count()};
  for (const auto& [name, value] : std::exchange(done.result.files, {})) {
    done.files.emplace_back(name, file_bytes(name, value, backdrop_of(request.inputs)));
  }
  return done;
}

}  // namespace mapsight::python
