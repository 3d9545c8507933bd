// From the bytes of a file to the value of a pipeline's input.

#include "runtime/inputs.hpp"

#include <mapsight/files.hpp>
#include <mapsight/installation.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/pipeline.hpp>
#include <mapsight/types/file.hpp>
#include <mapsight/types/view.hpp>
#include <mutex>

namespace mapsight {
namespace {

/// Libraries are never unloaded, so the pointers stay good.
std::map<std::string_view, const Type*> readable_types{{View::type_name, &type_of<View>},
                                                       {Evidence::type_name, &type_of<Evidence>}};
std::mutex readable_types_mutex;

const Type* noted_type(std::string_view name) {
  const std::scoped_lock lock(readable_types_mutex);
  const auto found = readable_types.find(name);
  return found != readable_types.end() ? found->second : nullptr;
}

/// A pipeline that is given a board need not have a stage that makes one, so every plugin is asked at last.
const Type& readable_type(const PipelineInput& input) {
  if (noted_type(input.type) == nullptr) {
    for (const StageKind& kind : installed_plugins().stages) {
      const std::unique_ptr<Stage> stage = kind.create();
      for (const Port* port : stage->output_ports()) note_readable_type(*port->type);
    }
  }
  if (const Type* type = noted_type(input.type)) return *type;
  throw Error("the input " + quote(input.name) + " is of type " + input.type +
              ", which cannot be read from a file; an image, a file, a view, a board or evidence can");
}

/// The part of a JSON document that holds the input: all of it or, in a line of `--format json`, one of its outputs.
const Node& form_for(const PipelineInput& input, const Node& document) {
  const Node* outputs = document.find("outputs");
  if (outputs == nullptr || document.find("status") == nullptr) return document;
  for (const std::string& name : {input.name, input.type}) {
    if (const Node* output = outputs->find(name)) return *output;
  }
  const Node* reason = document.find("reason");
  throw Error({document.where.file},
              "this result has no output " + quote(input.name) + (reason != nullptr ? ": " + reason->text : ""));
}

}  // namespace

void note_readable_type(const Type& type) {
  const std::scoped_lock lock(readable_types_mutex);
  if (type.load != nullptr) readable_types.try_emplace(type.name, &type);
}

Value decode_input(const PipelineInput& input, std::string bytes, const std::string& name) {
  if (input.type == Image::type_name)
    return Value::of(decode_picture(bytes, name, input.alpha ? Alpha::keep : Alpha::drop));
  if (input.type == File::type_name) return Value::of(File{name, std::move(bytes)});
  const Type& type = readable_type(input);
  const Node document = parse_yaml(bytes, name);
  return {type, type.load(form_for(input, document))};
}

Value read_input(const PipelineInput& input, const std::filesystem::path& file) {
  return decode_input(input, read_file(file), file.string());
}

}  // namespace mapsight
