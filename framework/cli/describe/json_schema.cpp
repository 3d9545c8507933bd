#include <cmath>
#include <mapsight/saving.hpp>
#include <nlohmann/json.hpp>

#include "describe/describe.hpp"

namespace mapsight::cli {
namespace {

using Kind = Shape::Kind;

Json json_number(double number) { return number == std::floor(number) ? Json(std::llround(number)) : Json(number); }

Json json_of_node(const Node& node) {
  if (node.is_null()) return nullptr;
  if (const auto number = node.number()) return json_number(*number);
  if (const auto boolean = node.boolean()) return *boolean;
  if (node.kind == Node::Kind::scalar) return node.text;
  Json json = node.kind == Node::Kind::list ? Json::array() : Json::object();
  for (const Node& item : node.items) json.push_back(json_of_node(item));
  for (const Node::Entry& entry : node.entries) json[entry.key] = json_of_node(entry.value);
  return json;
}

Json closed_object(Json properties) {
  return {{"type", Json::array({"object", "null"})},
          {"properties", std::move(properties)},
          {"additionalProperties", false}};
}

Json schema_of(const Shape& shape, bool whole);

Json schema_of(const Field& field, bool whole) {
  Json schema{{"description", field.help + (field.unit.empty() ? "" : " (" + field.unit + ')')}};
  schema.update(schema_of(field.shape, whole));
  if (field.fallback && field.fallback->kind == Node::Kind::scalar) schema["default"] = json_of_node(*field.fallback);
  return schema;
}

void add_contents(Json& schema, const Shape& shape, bool whole) {
  if (shape.kind == Kind::list) {
    schema["items"] = schema_of(shape.element.front(), true);
    if (shape.length) schema["minItems"] = schema["maxItems"] = *shape.length;
  } else if (shape.kind == Kind::mapping) {
    Shape removable = shape.element.front();
    removable.nullable = true;
    schema["additionalProperties"] = schema_of(removable, whole);
  } else if (shape.kind == Kind::record) {
    schema["additionalProperties"] = false;
    for (const Field& field : shape.fields) {
      schema["properties"][field.name] = schema_of(field, whole);
      if (whole && !field.fallback) schema["required"].push_back(field.name);
    }
  }
}

/// Mappings merge across layers, so one file must hold the `whole` of a record only inside a list.
Json schema_of(const Shape& shape, bool whole) {
  constexpr std::array types{"",       "boolean", "integer", "number", "string",
                             "string", "array",   "object",  "object"};  // by Kind
  Json schema = Json::object();
  if (shape.kind == Kind::any) return schema;
  Json allowed = Json::array({types.at(static_cast<std::size_t>(shape.kind))});
  if (shape.kind == Kind::text) allowed.push_back("number");  // any scalar reads as text
  if (shape.nullable) allowed.push_back("null");
  schema["type"] = allowed.size() == 1 ? allowed.front() : allowed;
  if (shape.min) schema["minimum"] = json_number(*shape.min);
  if (shape.max) schema["maximum"] = json_number(*shape.max);
  if (!shape.choices.empty()) {
    schema["enum"] = shape.choices;
    if (shape.nullable) schema["enum"].push_back(nullptr);
  }
  add_contents(schema, shape, whole);
  return schema;
}

Json reference(const std::string& path) { return {{"$ref", "#/definitions/" + path}}; }

}  // namespace

std::string pipeline_schema(std::span<const StageKind> kinds) {
  Json definitions = Json::object();
  Json uses = Json::array();
  Json rules = Json::array();
  // Under `maps`, or where a stage is inherited, one file cannot tell its kind: any stage's parameters will do.
  Json any_parameter = Json::object();
  Json any_port = Json::object();
  for (const StageKind& kind : kinds) {
    const std::unique_ptr<Stage> stage = kind.create();
    Json ports = Json::object();
    Json parameters = Json::object();
    for (const Port* port : stage->input_ports()) {
      ports[port->name] = {{"description", port->help + " (" + std::string(port->type_name) + ')'}};
      any_port[port->name] = Json::object();
    }
    for (const ParameterBase* parameter : stage->parameters()) {
      const std::string& name = parameter->field().name;
      parameters[name] = schema_of(parameter->field(), false);
      any_parameter[name]["anyOf"].push_back(reference(kind.name + "/properties/with/properties/" + name));
    }
    definitions[kind.name] = {{"description", kind.summary},
                              {"properties", {{"in", closed_object(ports)}, {"with", closed_object(parameters)}}}};
    uses.push_back(kind.name);
    const Json is_used{{"required", Json::array({"use"})}, {"properties", {{"use", {{"const", kind.name}}}}}};
    rules.push_back({{"if", is_used}, {"then", reference(kind.name)}});
  }
  definitions["parameters"] = closed_object(any_parameter);

  Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "mapsight pipeline"}};
  schema.update(schema_of(document_shape(), true));
  Json& stage = schema["properties"]["stages"]["additionalProperties"];
  const Json in_python{{"type", "string"}, {"pattern", ":"}};
  stage["properties"]["use"]["anyOf"] = Json::array({Json{{"enum", uses}}, in_python});
  stage["properties"]["in"].update(closed_object(any_port));
  rules.push_back({{"if", {{"required", Json::array({"use"})}, {"properties", {{"use", in_python}}}}},
                   {"else", {{"properties", {{"with", reference("parameters")}}}}}});
  stage["allOf"] = rules;
  schema["properties"]["maps"]["additionalProperties"]["additionalProperties"] = reference("parameters");
  schema["definitions"] = definitions;
  return json_text(schema, 1) + '\n';
}

}  // namespace mapsight::cli
