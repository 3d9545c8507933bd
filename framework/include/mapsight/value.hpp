#pragma once

#include <concepts>
#include <mapsight/record.hpp>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace mapsight {

class Canvas;
struct Hotspot;
struct Image;

/// A type that travels between stages has a declared name, `static constexpr std::string_view type_name`.
/// Names identify types because `typeid` is not reliable across libraries.
template <class T>
concept PortType = requires {
  { T::type_name } -> std::convertible_to<std::string_view>;
};

/// The forms of a port type. They are free functions beside it, of which one of the first two is required:
///
///     void describe(Record<T>&);                      // its keys (record.hpp), to write it as JSON and read it back
///     void to_json(Json&, const T&);                  // JSON written by hand; `describe` is then not used
///     std::string to_text(const T&);                  // for --format text; whole lines
///     void draw(Canvas&, const T&);                   // over the input picture
///     Image to_picture(const T&);                     // for a value that is a picture of its own
///     std::vector<Hotspot> hotspots(const T&);        // what a report shows on hover
///     void from_node(const Node&, T&);                // reads by hand, so that it can be kept in a file
struct Type {
  std::string_view name;
  std::size_t size = 0;
  void (*json)(Json&, const void*) = nullptr;
  std::string (*text)(const void*) = nullptr;
  void (*paint)(Canvas&, const void*) = nullptr;
  void (*picture)(Image&, const void*) = nullptr;
  void (*spots)(std::vector<Hotspot>&, const void*) = nullptr;
  std::shared_ptr<const void> (*load)(const Node&) = nullptr;
};

template <PortType T>
constexpr Type make_type() {
  Type type{T::type_name, sizeof(T)};
  if constexpr (requires(Json & json, const T& value) { to_json(json, value); }) {
    type.json = [](Json& json, const void* data) { to_json(json, *static_cast<const T*>(data)); };
  } else {
    static_assert(Described<T>, "a port type needs describe(Record<T>&) or to_json(Json&, const T&)");
    type.json = [](Json& json, const void* data) { write_json(json, *static_cast<const T*>(data)); };
    type.load = [](const Node& node) -> std::shared_ptr<const void> {
      std::string subject = "the " + std::string(T::type_name);
      std::ranges::replace(subject, '_', ' ');
      return std::make_shared<T>(read_node<T>(node, subject));
    };
  }
  if constexpr (requires(const T& value) { to_text(value); }) {
    type.text = [](const void* data) { return to_text(*static_cast<const T*>(data)); };
  }
  if constexpr (requires(Canvas & canvas, const T& value) { draw(canvas, value); }) {
    type.paint = [](Canvas& canvas, const void* data) { draw(canvas, *static_cast<const T*>(data)); };
  }
  if constexpr (requires(const T& value) { to_picture(value); }) {
    type.picture = [](Image& image, const void* data) { image = to_picture(*static_cast<const T*>(data)); };
  }
  if constexpr (requires(const T& value) { hotspots(value); }) {
    type.spots = [](std::vector<Hotspot>& spots, const void* data) { spots = hotspots(*static_cast<const T*>(data)); };
  }
  if constexpr (requires(const Node& node, T& value) { from_node(node, value); }) {
    type.load = [](const Node& node) -> std::shared_ptr<const void> {
      auto value = std::make_shared<T>();
      from_node(node, *value);
      return value;
    };
  }
  return type;
}

template <PortType T>
inline constexpr Type type_of = make_type<T>();

/// An immutable value of any port type, or nothing. Copies share the value.
class Value {
 public:
  Value() = default;
  Value(const Type& type, std::shared_ptr<const void> data) : type_(&type), data_(std::move(data)) {}

  template <PortType T>
  static Value of(T value) {
    return {type_of<T>, std::make_shared<const T>(std::move(value))};
  }

  explicit operator bool() const { return data_ != nullptr; }
  [[nodiscard]] const Type& type() const { return *type_; }
  [[nodiscard]] const void* data() const { return data_.get(); }

  template <PortType T>
  [[nodiscard]] bool is() const {
    return data_ && type_->name == T::type_name;
  }

  /// Throws Error when the value is missing or of another type.
  template <PortType T>
  [[nodiscard]] const T& as() const {
    require(T::type_name, sizeof(T));
    return *static_cast<const T*>(data_.get());
  }

 private:
  void require(std::string_view name, std::size_t size) const;

  const Type* type_ = nullptr;
  std::shared_ptr<const void> data_;
};

void to_json(Json& json, const Value& value);

/// Rounds to a number of decimals, so that JSON holds no more digits than were measured.
double rounded(double value, int decimals = 2);

}  // namespace mapsight
