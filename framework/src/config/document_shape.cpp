#include "config/document.hpp"

namespace mapsight {
namespace {

using Kind = Shape::Kind;

Shape mapping_of(Shape element) { return {.kind = Kind::mapping, .nullable = true, .element = {std::move(element)}}; }

Field optional_key(std::string name, std::string help, Shape shape) {
  return {.name = std::move(name), .help = std::move(help), .shape = std::move(shape), .fallback = Node{}};
}

}  // namespace

const Shape& document_shape() {
  static const Shape any{.nullable = true};
  static const Shape text{.kind = Kind::text};
  static const Shape stage{
      .kind = Kind::record,
      .fields = {optional_key("use", "The kind of stage: library.stage.", text),
                 optional_key("in", "Each input port's source: an input, a stage, or stage.port.", mapping_of(any)),
                 optional_key("with", "The stage's parameters.", mapping_of(any)),
                 optional_key("when", "One of its parameters, which must be true for the stage to take part.", text)}};
  static const Shape file{
      .kind = Kind::record,
      .fields = {
          {.name = "format",
           .help = "The version of the pipeline format.",
           .shape = {.kind = Kind::integer, .min = 1, .max = pipeline_format}},
          optional_key("extends", "Files to build on: paths from this one, or names of shipped pipelines.", any),
          optional_key("inputs", "Each input's type: image, file, view, board or evidence.", mapping_of(any)),
          optional_key("needs", "For a fragment: the type of each source that others must supply.", mapping_of(text)),
          optional_key("stages", "The steps, by name. Null removes an inherited one.", mapping_of(stage)),
          optional_key("names", "Short names for --set, each for a stage.parameter or a list.", mapping_of(any)),
          optional_key("outputs", "What is printed: a source for each name.", mapping_of(text)),
          optional_key("files", "What --out saves: a source for each file name.", mapping_of(text)),
          optional_key("maps", "Parameter sets for --map: map, then stage, then parameter.",
                       mapping_of(mapping_of(mapping_of(any))))}};
  return file;
}

}  // namespace mapsight
