#include <cmath>
#include <mapsight/detail/keys.hpp>
#include <nlohmann/json.hpp>

namespace mapsight::detail {
namespace {

Node node_of(const Json& json) {
  if (json.is_null()) return {};
  if (json.is_boolean()) return Node::of_boolean(json.get<bool>());
  if (json.is_number()) return Node::of_number(json.get<double>());
  if (json.is_string()) return Node::of_text(json.get<std::string>());
  Node node = json.is_array() ? Node::of_list({}) : Node::of_mapping({});
  for (auto item = json.begin(); item != json.end(); ++item) {
    if (json.is_array()) {
      node.items.push_back(node_of(*item));
    } else {
      node.entries.push_back({item.key(), node_of(*item)});
    }
  }
  return node;
}

/// The shape of a list's items, or of what stands under a key.
const Shape& inner_shape(const Shape& shape, const std::string& key = "") {
  static const Shape any;
  const auto field = std::ranges::find(shape.fields, key, &Field::name);
  if (field != shape.fields.end()) return field->shape;
  return shape.element.empty() ? any : shape.element.front();
}

}  // namespace

void put(Json& json, bool value) { json = value; }
void put(Json& json, std::int64_t value) { json = value; }
void put(Json& json, double value) { json = value; }
void put(Json& json, const std::string& value) { json = value; }

void put(Json& json, const Node& value, const Shape& shape) {
  if (value.kind == Node::Kind::list) {
    start_list(json, value.items.size());
    for (const Node& item : value.items) put(add_item(json), item, inner_shape(shape));
  } else if (value.kind == Node::Kind::mapping) {
    start_mapping(json, value.entries.size());
    for (const auto& [key, item, where] : value.entries) put(add_entry(json, key), item, inner_shape(shape, key));
  } else if (const std::optional<double> number = value.number()) {
    const bool whole = shape.kind != Shape::Kind::number && *number == std::floor(*number) && std::abs(*number) < 1e18;
    json = whole ? Json(static_cast<std::int64_t>(*number)) : Json(*number);
  } else if (const std::optional<bool> flag = value.boolean()) {
    json = *flag;
  } else if (!value.is_null()) {
    json = value.text;
  }
}

void start_list(Json& json, std::size_t size) { (json = Json::array()).get_ref<Json::array_t&>().reserve(size); }
Json& add_item(Json& list) { return list.get_ref<Json::array_t&>().emplace_back(); }
void start_mapping(Json& json, std::size_t size) { (json = Json::object()).get_ref<Json::object_t&>().reserve(size); }
Json& add_entry(Json& mapping, const std::string& key) { return mapping[key]; }

struct Keys::Key {
  Field field;
  Presence presence = Presence::usual;
  std::ptrdiff_t offset = 0;
  Read read;
  Write write;
  bool step = false;  ///< it has no name, and works on the whole mapping
  Json fallback;
};

Keys::Keys() : shape_{.kind = Shape::Kind::record} {}
Keys::~Keys() = default;

void Keys::add(std::string name, const Spec& spec, Shape shape, Presence presence, std::ptrdiff_t offset, Read read,
               Write write) {
  keys_.push_back(
      {{std::move(name), spec.help, spec.unit, std::move(shape)}, presence, offset, std::move(read), std::move(write)});
}

void Keys::add_step(Read read, Write write) {
  keys_.push_back({.read = std::move(read), .write = std::move(write), .step = true});
}

void Keys::add_keys(const Keys& others, std::ptrdiff_t offset) {
  for (const Key& key : others.keys_) keys_.emplace_back(key).offset += offset;
}

void Keys::add_group(std::string name, Presence presence, const std::shared_ptr<const Keys>& group) {
  add(
      std::move(name), {}, group->shape(), presence, 0,
      [group](void* record, const Node& node, const Shape&) { group->read(node, record); },
      [group](Json& json, const void* record, const Shape&) { group->write(json, record); });
}

void Keys::finish(const void* blank) {
  for (Key& key : keys_) {
    if (key.step) continue;
    if (key.presence != Presence::required) {
      key.fallback = nullptr;
      key.write(key.fallback, static_cast<const char*>(blank) + key.offset, key.field.shape);
      key.field.fallback = node_of(key.fallback);
    }
    shape_.fields.push_back(key.field);
  }
}

void Keys::read(const Node& node, void* record) const {
  std::vector<Diagnostic> faults;
  for (const Key& key : keys_) {
    const Node* given = key.step ? &node : node.find(key.field.name);
    try {
      if (given != nullptr && key.read) key.read(static_cast<char*>(record) + key.offset, *given, key.field.shape);
    } catch (const PipelineError& error) {
      faults.insert(faults.end(), error.faults().begin(), error.faults().end());
      if (key.step) break;
    }
  }
  if (!faults.empty()) throw PipelineError(std::move(faults));
}

void Keys::write(Json& json, const void* record) const {
  start_mapping(json, keys_.size());  // room to grow: a full mapping is copied when a key is added
  auto& entries = json.get_ref<Json::object_t&>();
  for (const Key& key : keys_) {
    if (!key.write) continue;
    Json& value = key.step ? json : entries.emplace_back(key.field.name, nullptr).second;
    key.write(value, static_cast<const char*>(record) + key.offset, key.field.shape);
    if (key.presence == Presence::rare && value == key.fallback) entries.pop_back();
  }
}

Node Keys::write(const void* record) const {
  Json json;
  write(json, record);
  return node_of(json);
}

}  // namespace mapsight::detail
