#pragma once

#include <mapsight/detail/keys.hpp>

namespace mapsight {

/// Declares a plain struct as a mapping with fixed keys. It can then be a parameter, a port's value or a file's
/// content: the one declaration reads it, checks it, writes it and describes it. Beside the struct, write:
///
///     void describe(Record<Cue>& cue) {
///       cue.required("colour", &Cue::colour, {.help = "Red, green and blue.", .min = 0, .max = 255});
///       cue.field("share", &Cue::share, {.help = "The least share of the box to fill.", .min = 0, .max = 1});
///     }
///
/// Keys are read and written in the order of their declaration.
template <class T>
class Record : detail::Keys {
 public:
  /// A key that must be given.
  template <class Member>
  void required(std::string name, Member T::*member, const Spec& spec = {}) {
    field(std::move(name), member, spec, Presence::required);
  }

  /// A key whose default is the member's own initial value.
  template <class Member>
  void field(std::string name, Member T::*member, const Spec& spec = {}, Presence presence = Presence::usual) {
    add(std::move(name), spec, Codec<Member>::shape(spec), presence, offset_of(member), &read_member<Member>,
        &write_member<Member>);
  }

  /// A key that is no member. `get(const T&)` gives its value, of any type that has a Codec, and
  /// `set(T&, value, const Node&)` takes one that was read. It may throw PipelineError.
  template <class Get, class Set>
  void derived(std::string name, Get get, Set set, const Spec& spec = {}, Presence presence = Presence::usual) {
    using Value = std::remove_cvref_t<std::invoke_result_t<Get, const T&>>;
    add(
        std::move(name), spec, Codec<Value>::shape(spec), presence, 0,
        [set](void* record, const Node& node, const Shape& shape) {
          set(*static_cast<T*>(record), Codec<Value>::read(node, shape), node);
        },
        [get](Json& json, const void* record, const Shape& shape) {
          detail::put_value<Value>(json, std::invoke(get, *static_cast<const T*>(record)), shape);
        });
  }

  /// A key that is written from `get(const T&)`, and passed over when it is read.
  template <class Get>
  void printed(std::string name, Get get) {
    add(std::move(name), {}, {.nullable = true}, Presence::usual, 0, nullptr,
        [get](Json& json, const void* record, const Shape&) { json = get(*static_cast<const T*>(record)); });
  }

  /// The keys of a member, as keys of this record.
  template <class Member>
  void include(Member T::*member, void (*declare)(Record<Member>&)) {
    add_keys(Record<Member>(declare), offset_of(member));
  }

  /// More keys of this record, in a mapping under one key.
  void group(std::string name, void (*declare)(Record&), Presence presence = Presence::usual) {
    const auto inner = std::make_shared<const Record>(declare);
    add_group(std::move(name), presence, {inner, static_cast<const Keys*>(inner.get())});
  }

  /// Runs `step` with the whole mapping once the keys above are read, to check them together or to fill in what
  /// follows from them. If it throws PipelineError, the keys below are not read.
  void then(void (*step)(T&, const Node&)) {
    add_step([step](void* record, const Node& node, const Shape&) { step(*static_cast<T*>(record), node); });
  }

  /// Passes over unknown keys, for what a later release may write more of.
  void open() { shape_.open = true; }

  /// The same, where `write` adds keys of its own to the mapping at this place. A step can read them.
  void open(void (*write)(Json&, const T&)) {
    open();
    add_step(nullptr,
             [write](Json& json, const void* record, const Shape&) { write(json, *static_cast<const T*>(record)); });
  }

  explicit Record(void (*declare)(Record&)) {
    declare(*this);
    finish(&blank());
  }

 private:
  template <class>
  friend class Record;
  friend struct Codec<T>;

  static const T& blank() {
    static const T value{};
    return value;
  }

  template <class Member>
  static std::ptrdiff_t offset_of(Member T::*member) {
    return reinterpret_cast<const char*>(&(blank().*member)) - reinterpret_cast<const char*>(&blank());
  }

  template <class Member>
  static void read_member(void* member, const Node& node, const Shape& shape) {
    *static_cast<Member*>(member) = Codec<Member>::read(node, shape);
  }

  template <class Member>
  static void write_member(Json& json, const void* member, const Shape& shape) {
    detail::put_value(json, *static_cast<const Member*>(member), shape);
  }
};

template <class T>
concept Described = std::is_class_v<T> && requires(Record<T>& record) {
  describe(record);
};

template <Described T>
struct Codec<T> {
  using Declared = T;

  static const detail::Keys& keys() {
    static const Record<T> described([](Record<T>& record) { describe(record); });
    return described;
  }

  static Shape shape(const Spec& /*spec*/) { return keys().shape(); }
  static Node write(const T& value, const Shape& /*shape*/) { return keys().write(&value); }
  static T read(const Node& node, const Shape& /*shape*/) {
    T value{};
    keys().read(node, &value);
    return value;
  }
};

/// Writes a value of any type that has a Codec, in the form that read_node() reads.
template <class T>
void write_json(Json& json, const T& value) {
  static const Shape shape = Codec<T>::shape({});
  detail::put_value(json, value, shape);
}

}  // namespace mapsight
