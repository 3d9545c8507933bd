#include "files/form.hpp"

#include <nlohmann/json.hpp>

namespace mapsight::board {
namespace {

Node node_of(const Json& json) {
  if (json.is_boolean()) return Node::of_boolean(json.get<bool>());
  if (json.is_number()) return Node::of_number(json.get<double>());
  if (json.is_string()) return Node::of_text(json.get<std::string>());
  if (json.is_null()) return {};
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

/// Sets a shape, which may already have been declared nullable.
void set_shape(Shape& shape, Shape given) {
  given.nullable = given.nullable || shape.nullable;
  shape = std::move(given);
}

template <class T>
void plain_value(T& value, const Node* node, Json* json, Shape* shape, const Spec& spec) {
  if (node != nullptr) value = Codec<T>::read(*node, {});
  if (json != nullptr) *json = value;
  if (shape != nullptr) set_shape(*shape, Codec<T>::shape(spec));
}

}  // namespace

Form Form::child(const Node* node, Json* json, Shape* shape) const {
  Form form = *this;
  form.node_ = node;
  form.json_ = json;
  form.shape_ = shape;
  return form;
}

Shape Form::shape_of(const Part& part) {
  Shape shape;
  Form form = Form().child(nullptr, nullptr, &shape);
  part(form);
  return shape;
}

void Form::write(Json& json, const Part& part) {
  json = Json();
  Form form = Form().child(nullptr, &json, nullptr);
  part(form);
}

void Form::read(const Node& node, const Grid<Tile>& layout, Findings& findings, const Part& part) {
  Form form = Form().child(&node, nullptr, nullptr);
  form.layout_ = &layout;
  form.findings_ = &findings;
  part(form);
}

void Form::value(bool& flag) { plain_value(flag, node_, json_, shape_, *spec_); }
void Form::value(int& number) { plain_value(number, node_, json_, shape_, *spec_); }
void Form::value(double& number) { plain_value(number, node_, json_, shape_, *spec_); }
void Form::value(std::string& text) { plain_value(text, node_, json_, shape_, *spec_); }

void Form::value(CellIndex& cell) {
  std::string name = cell_name(cell);
  plain_value(name, node_, json_, shape_, {});
  if (reading()) cell = read_cell({name, node_->where}, *layout_, *findings_);
}

void Form::choice(int& index) {
  std::string name = spec_->choices.at(index);
  value(name);
  index = static_cast<int>(std::ranges::find(spec_->choices, name) - spec_->choices.begin());
}

bool Form::unless_null(bool has_value) {
  if (describing()) shape_->nullable = true;
  return describing() || (reading() ? !node_->is_null() : has_value);
}

Table Form::table(const std::string& subject, const std::vector<std::string>& rows) {
  if (describing()) shape_->nullable = true;
  if (json_ != nullptr && !rows.empty()) *json_ = rows;
  return reading() ? read_table(*node_, subject, *findings_) : Table();
}

void Form::items(std::size_t size, bool fixed, const std::function<void(Form&, std::size_t)>& item) {
  if (describing()) {
    set_shape(*shape_, {.kind = Shape::Kind::list, .element = {Shape{}}});
    if (fixed) shape_->length = size;
    Form form = child(nullptr, nullptr, &shape_->element.front());
    item(form, 0);
    return;
  }
  if (json_ != nullptr) *json_ = Json::array();
  for (std::size_t i = 0; i < size; ++i) {
    Form form = reading() ? child(&node_->items[i], nullptr, nullptr) : child(nullptr, &json_->emplace_back(), nullptr);
    item(form, i);
  }
}

void Form::rows(int columns, int rows, const std::function<void(Form&, CellIndex)>& cell) {
  if (!unless_null(rows > 0)) return;
  const auto fits = [&](const Node& row) { return std::ssize(row.items) == columns; };
  if (reading() && (std::ssize(node_->items) != rows || !std::ranges::all_of(node_->items, fits))) {
    error("this must have " + std::to_string(rows) + " rows of " + std::to_string(columns) + ", as the layout does");
    return;
  }
  items(rows, false, [&](Form& line, std::size_t row) {
    line.items(columns, false, [&](Form& form, std::size_t col) {
      cell(form, {static_cast<int>(col), static_cast<int>(row)});
    });
  });
}

void Form::entries(const std::vector<std::string>& names, const std::function<void(Form&, const std::string&)>& entry) {
  if (describing()) {
    set_shape(*shape_, {.kind = Shape::Kind::mapping, .element = {Shape{}}});
    Form form = child(nullptr, nullptr, &shape_->element.front());
    entry(form, "");
  } else if (reading()) {
    for (const Node::Entry& given : node_->entries) {
      Form form = child(&given.value, nullptr, nullptr);
      if (!given.value.is_null()) entry(form, given.key);
    }
  } else {
    *json_ = Json::object();
    for (const std::string& name : names) {
      Form form = child(nullptr, &(*json_)[name], nullptr);
      entry(form, name);
    }
  }
}

void Form::part(const std::string& name, const Spec& spec, Use use, const Part& part) {
  const auto run = [&](const Node* node, Json* json, Shape* shape) {
    Form form = child(node, json, shape);
    form.spec_ = &spec;
    part(form);
  };
  if (reading()) {
    if (const Node* given = node_->find(name)) run(given, nullptr, nullptr);
  } else if (describing()) {
    shape_->kind = Shape::Kind::record;
    Field& field = shape_->fields.emplace_back(Field{name, spec.help, spec.unit});
    run(nullptr, nullptr, &field.shape);
    if (use == required) return;
    Json fallback;
    run(nullptr, &fallback, nullptr);
    field.fallback = node_of(fallback);
  } else if (use != omitted) {
    run(nullptr, &(*json_)[name], nullptr);
  }
}

CellIndex read_cell(const Located<std::string>& name, const Grid<Tile>& layout, Findings& findings) {
  const std::optional<CellIndex> cell = parse_cell_name(name.value);
  if (cell && layout.contains(*cell)) return *cell;
  findings.errors.push_back({name.where, quote(name.value) + " is no cell of this map, which runs from A1 to " +
                                             cell_name({layout.columns() - 1, layout.rows() - 1})});
  return {};
}

}  // namespace mapsight::board
