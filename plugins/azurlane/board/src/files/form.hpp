#pragma once

#include <functional>
#include <mapsight/board/board.hpp>
#include <span>

#include "files/table.hpp"

namespace mapsight::board {

/// Lets one function declare how a value is written in a file. Run with a Form, that function reads the value, writes
/// it as JSON, or gives the Shape that checks it, so the three cannot drift apart:
///
///     void declare(Form& form, Gate& gate) {
///       form.key("cells", gate.cells, {.help = "The cells that are shut."}, Form::required);
///     }
///
/// Only reading changes the value.
class Form {
 public:
  using Part = std::function<void(Form&)>;
  enum Use { usual, required, omitted };  ///< `omitted` is read like any other, but not written

  static Shape shape_of(const Part& part);
  static void write(Json& json, const Part& part);
  /// `node` has passed check_shape. Cells must be on `layout`, which the part itself may fill in first.
  static void read(const Node& node, const Grid<Tile>& layout, Findings& findings, const Part& part);

  [[nodiscard]] bool reading() const { return node_ != nullptr; }
  [[nodiscard]] bool describing() const { return shape_ != nullptr; }
  /// While reading: what is being read, and where its faults go.
  [[nodiscard]] const Node& node() const { return *node_; }
  [[nodiscard]] Findings& findings() const { return *findings_; }
  void error(std::string message) const { findings_->errors.push_back({node_->where, std::move(message)}); }
  void warn(std::string message) const { findings_->warnings.push_back({node_->where, std::move(message)}); }

  void value(bool& flag);
  void value(int& number);
  void value(double& number);
  void value(std::string& text);
  void value(CellIndex& cell);
  /// One of the choices in the key's Spec, by its place among them.
  void choice(int& index);
  /// Declares that the value may be null. True if there is one to go on with.
  bool unless_null(bool has_value);
  /// Rows of words. It writes `rows`; reading returns the words, or none after an error.
  Table table(const std::string& subject, const std::vector<std::string>& rows);

  /// A list of `size` items; of exactly so many if `fixed`. `item` is also given each one's place.
  void items(std::size_t size, bool fixed, const std::function<void(Form&, std::size_t)>& item);
  /// A mapping with any keys. `entry` is given each of `names`, or each key that is read.
  void entries(const std::vector<std::string>& names, const std::function<void(Form&, const std::string&)>& entry);
  /// One key of a mapping with fixed keys. Its default is what `part` writes for a value as constructed.
  void part(const std::string& name, const Spec& spec, Use use, const Part& part);

  template <class T>
  void key(const std::string& name, T& member, const Spec& spec = {}, Use use = usual) {
    part(name, spec, use, [&](Form& form) { declare(form, member); });
  }

  /// A key that is written only where it differs from `absent`.
  template <class T>
  void rare(const std::string& name, T& member, const Spec& spec = {}, const T& absent = {}) {
    key(name, member, spec, member == absent ? omitted : usual);
  }

  /// A list of any length, with a declaration of its own for the items.
  template <class T, class Item>
  void list(std::vector<T>& values, Item item) {
    if (reading()) values.resize(node_->items.size());
    T sample{};
    items(values.size(), false, [&](Form& form, std::size_t i) { item(form, describing() ? sample : values[i]); });
  }

  /// A list of rows, with a value for each cell of a grid.
  void rows(int columns, int rows, const std::function<void(Form&, CellIndex)>& cell);

 private:
  [[nodiscard]] Form child(const Node* node, Json* json, Shape* shape) const;

  const Node* node_ = nullptr;  ///< exactly one of these three is set
  Json* json_ = nullptr;
  Shape* shape_ = nullptr;
  const Spec* spec_ = nullptr;
  const Grid<Tile>* layout_ = nullptr;
  Findings* findings_ = nullptr;
};

inline Spec between(double min, double max) { return {.min = min, .max = max}; }
inline Spec one_of(std::span<const std::string_view> names) { return {.choices = {names.begin(), names.end()}}; }

template <class T>
requires requires(Form& form, T& value) { form.value(value); }
void declare(Form& form, T& value) { form.value(value); }

template <class T>
requires std::is_enum_v<T>
void declare(Form& form, T& value) {
  int index = static_cast<int>(value);
  form.choice(index);
  if (form.reading()) value = static_cast<T>(index);
}

/// Two values as a list.
template <class T>
void declare_pair(Form& form, T& first, T& second) {
  form.items(2, true, [&](Form& item, std::size_t i) { declare(item, i == 0 ? first : second); });
}

inline void declare(Form& form, cv::Point2d& point) { declare_pair(form, point.x, point.y); }
inline void declare(Form& form, Link& link) { declare_pair(form, link.from, link.to); }

template <class T>
void declare(Form& form, std::vector<T>& values) {
  form.list(values, [](Form& item, T& value) { declare(item, value); });
}

/// An optional value, with a declaration of its own.
template <class T, class Inner>
void declare_optional(Form& form, std::optional<T>& value, Inner inner) {
  if (!form.unless_null(value.has_value())) return;
  T sample{};
  if (form.reading()) value.emplace();
  inner(form, value ? *value : sample);
}

template <class T>
void declare(Form& form, std::optional<T>& value) {
  declare_optional(form, value, [](Form& same, T& inner) { declare(same, inner); });
}

/// The cell of that name, or else an error and A1.
CellIndex read_cell(const Located<std::string>& name, const Grid<Tile>& layout, Findings& findings);

}  // namespace mapsight::board
