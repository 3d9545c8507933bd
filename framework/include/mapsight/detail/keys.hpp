#pragma once

#include <cstdint>
#include <functional>
#include <mapsight/codec.hpp>
#include <memory>
#include <nlohmann/json_fwd.hpp>

namespace mapsight {

using Json = nlohmann::ordered_json;

/// Whether a record's key must be given, may be left out, or is also not written while it has its default.
enum class Presence : std::uint8_t { required, usual, rare };

}  // namespace mapsight

/// What Record is made of. Most of it knows no type, so that it is compiled once, and without the JSON library.
namespace mapsight::detail {

void put(Json& json, bool value);
void put(Json& json, std::int64_t value);
void put(Json& json, double value);
void put(Json& json, const std::string& value);
void put(Json& json, const Node& value, const Shape& shape);
void start_list(Json& json, std::size_t size);
Json& add_item(Json& list);
void start_mapping(Json& json, std::size_t size);
Json& add_entry(Json& mapping, const std::string& key);

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;
template <class T>
inline constexpr bool is_list = false;
template <class T>
inline constexpr bool is_list<std::vector<T>> = true;
template <class T, std::size_t N>
inline constexpr bool is_list<std::array<T, N>> = true;
template <class T>
inline constexpr bool is_named = false;
template <class T>
inline constexpr bool is_named<Named<T>> = true;

/// Gives a null `json` what Codec<T>::write gives. The common types go there with no Node between, which is far
/// quicker.
template <class T>
void put_value(Json& json, const T& value, const Shape& shape) {
  if constexpr (std::same_as<T, bool> || std::same_as<T, double> || std::same_as<T, std::string>) {
    put(json, value);
  } else if constexpr (std::integral<T>) {
    put(json, static_cast<std::int64_t>(value));
  } else if constexpr (is_optional<T>) {
    if (value) put_value(json, *value, shape);
  } else if constexpr (is_named<T>) {
    start_mapping(json, value.size());
    for (const auto& [key, item] : value) put_value(add_entry(json, key), item, shape.element.front());
  } else if constexpr (is_list<T>) {
    start_list(json, value.size());
    for (const typename T::value_type& item : value) put_value(add_item(json), item, shape.element.front());
  } else if constexpr (requires { requires std::same_as<typename Codec<T>::Declared, T>; }) {
    Codec<T>::keys().write(json, &value);
  } else {
    put(json, Codec<T>::write(value, shape), shape);
  }
}

/// The keys of a record, and the steps between them, in the order of their declaration.
class Keys {
 public:
  using Read = std::function<void(void*, const Node&, const Shape&)>;
  using Write = std::function<void(Json&, const void*, const Shape&)>;

  Keys();
  Keys(const Keys&) = delete;
  Keys& operator=(const Keys&) = delete;
  ~Keys();

  [[nodiscard]] const Shape& shape() const { return shape_; }
  void read(const Node& node, void* record) const;
  void write(Json& json, const void* record) const;
  [[nodiscard]] Node write(const void* record) const;

 protected:
  /// `read` and `write` are given what lies at `offset` in the record.
  void add(std::string name, const Spec& spec, Shape shape, Presence presence, std::ptrdiff_t offset, Read read,
           Write write);
  void add_step(Read read, Write write = nullptr);
  void add_keys(const Keys& others, std::ptrdiff_t offset);
  void add_group(std::string name, Presence presence, const std::shared_ptr<const Keys>& group);
  /// Takes the defaults from a record as constructed.
  void finish(const void* blank);

  Shape shape_;

 private:
  struct Key;
  std::vector<Key> keys_;
};

}  // namespace mapsight::detail
