#pragma once

#include <functional>
#include <mapsight/codec.hpp>

namespace mapsight {

/// Makes a plain struct usable in parameters, as a YAML mapping with fixed keys. Beside the struct, write:
///
///     void describe(Record<Cue>& cue) {
///       cue.required("colour", &Cue::colour, {.help = "Red, green and blue.", .min = 0, .max = 255});
///       cue.field("share", &Cue::share, {.help = "The least share of the box to fill.", .min = 0, .max = 1});
///     }
template <class T>
class Record {
 public:
  /// A key that must be given.
  template <class Member>
  void required(std::string name, Member T::*member, const Spec& spec) {
    fields_.push_back({std::move(name), spec.help, spec.unit, Codec<Member>::shape(spec)});
    readers_.push_back([member](T& record, const Node& node, const Shape& shape) {
      record.*member = Codec<Member>::read(node, shape);
    });
    writers_.push_back(
        [member](const T& record, const Shape& shape) { return Codec<Member>::write(record.*member, shape); });
  }

  /// A key whose default is the member's own initial value.
  template <class Member>
  void field(std::string name, Member T::*member, const Spec& spec) {
    required(std::move(name), member, spec);
    fields_.back().fallback = writers_.back()(T{}, fields_.back().shape);
  }

 private:
  friend struct Codec<T>;
  std::vector<Field> fields_;
  std::vector<std::function<void(T&, const Node&, const Shape&)>> readers_;
  std::vector<std::function<Node(const T&, const Shape&)>> writers_;
};

template <class T>
concept Described = std::is_class_v<T> && requires(Record<T>& record) {
  describe(record);
};

template <Described T>
struct Codec<T> {
  static Shape shape(const Spec& /*spec*/) { return {.kind = Shape::Kind::record, .fields = record().fields_}; }

  static T read(const Node& node, const Shape& shape) {
    T value{};
    for (std::size_t i = 0; i < shape.fields.size(); ++i) {
      const Field& field = shape.fields[i];
      if (const Node* given = node.find(field.name)) record().readers_[i](value, *given, field.shape);
    }
    return value;
  }

  static Node write(const T& value, const Shape& shape) {
    Node mapping = Node::of_mapping({});
    for (std::size_t i = 0; i < shape.fields.size(); ++i) {
      mapping.entries.push_back({shape.fields[i].name, record().writers_[i](value, shape.fields[i].shape)});
    }
    return mapping;
  }

 private:
  static const Record<T>& record() {
    static const Record<T> described = [] {
      Record<T> empty;
      describe(empty);
      return empty;
    }();
    return described;
  }
};

}  // namespace mapsight
