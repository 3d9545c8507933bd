#pragma once

#include <mapsight/record.hpp>

namespace mapsight {

class ParameterBase;

/// A stage or a command: something whose members declare its parameters.
class Configurable {
 public:
  Configurable() = default;
  Configurable(const Configurable&) = delete;
  Configurable& operator=(const Configurable&) = delete;
  virtual ~Configurable();

  [[nodiscard]] const std::vector<ParameterBase*>& parameters() const { return parameters_; }

  /// Rewrites the values of a stored file, before they are checked, where parameters have changed since.
  virtual void upgrade(Node& /*values*/) const {}

 private:
  friend class ParameterBase;
  std::vector<ParameterBase*> parameters_;
};

/// A parameter as the host sees it.
class ParameterBase {
 public:
  ParameterBase(const ParameterBase&) = delete;
  ParameterBase& operator=(const ParameterBase&) = delete;

  [[nodiscard]] const Field& field() const { return field_; }
  /// Where the value was set or, for a default, where the stage was named.
  [[nodiscard]] const Location& where() const { return where_; }
  [[nodiscard]] bool positional() const { return positional_; }
  [[nodiscard]] virtual bool per_frame() const { return false; }
  /// What the value means to other stages, which find it by `Setup::values_in_role`.
  [[nodiscard]] virtual std::string_view role() const { return {}; }

  /// These three are for a ReportParameter.
  [[nodiscard]] virtual bool is_report() const { return false; }
  [[nodiscard]] virtual Node combine_nodes(const Node& /*earlier*/, const Node& later) const { return later; }
  /// Whether a held value no longer counts once `later`, of the same stage, is reported.
  [[nodiscard]] virtual bool outdated_by(const ParameterBase& /*later*/) const { return false; }

  /// Takes a value that has passed check_shape; with none, keeps the default.
  void assign(const Node* value, const Location& owner);

 protected:
  ParameterBase(Configurable* owner, std::string name, const Spec& spec, Shape shape);
  virtual ~ParameterBase();
  void set_fallback(Node fallback);

 private:
  virtual void read(const Node& value) = 0;

  Field field_;
  Location where_;
  bool positional_;
};

/// A setting, fixed once the pipeline is loaded. Read it as `*name` or `name->member`. See Codec for the types.
template <class T>
class Parameter : public ParameterBase {
 public:
  /// A parameter that must be given.
  Parameter(Configurable* owner, std::string name, const Spec& spec)
      : ParameterBase(owner, std::move(name), spec, Codec<T>::shape(spec)) {}

  Parameter(Configurable* owner, std::string name, T fallback, const Spec& spec)
      : ParameterBase(owner, std::move(name), spec, Codec<T>::shape(spec)), value_(std::move(fallback)) {
    set_fallback(Codec<T>::write(value_, field().shape));
  }

  const T& operator*() const { return value_; }
  const T* operator->() const { return &value_; }

 private:
  void read(const Node& value) override { value_ = Codec<T>::read(value, field().shape); }

  T value_{};
};

/// A setting that a caller may also pass with each frame, such as a goal. While running, read it as `frame[name]`.
template <class T>
class FrameParameter : public Parameter<T> {
 public:
  using Parameter<T>::Parameter;
  [[nodiscard]] bool per_frame() const override { return true; }
};

/// A frame's value that tells what happened since the frame before, such as a move. If its frame gives no result, a
/// sequence holds it for the next.
template <class T>
class ReportParameter : public FrameParameter<std::optional<T>> {
 public:
  using Value = T;

  ReportParameter(Configurable* owner, std::string name, const Spec& spec)
      : FrameParameter<std::optional<T>>(owner, std::move(name), std::nullopt, spec) {}

  /// One report that tells what two in a row do.
  [[nodiscard]] virtual T combine(const T& earlier, const T& later) const = 0;

  [[nodiscard]] bool is_report() const final { return true; }
  [[nodiscard]] Node combine_nodes(const Node& earlier, const Node& later) const final {
    const Shape& shape = this->field().shape;
    return Codec<T>::write(combine(Codec<T>::read(earlier, shape), Codec<T>::read(later, shape)), shape);
  }
};

}  // namespace mapsight
