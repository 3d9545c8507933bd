#pragma once

#include <mapsight/parameter.hpp>
#include <mapsight/port.hpp>
#include <span>

namespace mapsight {

/// One value that a gathering port received.
template <class T>
struct Gathered {
  std::string_view stage;  ///< the name that the pipeline gives its source
  const T& value;
};

/// What one stage sees of one run. It, and every reference that it returns, lasts until `Stage::run` returns.
class Frame {
 public:
  template <class T>
  const T& operator[](const Input<T>& port) const {
    return value(port, 0).template as<T>();
  }

  /// For a stage that runs without a result: null when the input was not made.
  template <class T>
  [[nodiscard]] const T* given(const Input<T>& port) const {
    return value(port, 0) ? &(*this)[port] : nullptr;
  }

  /// For such a stage: the cause for which an earlier one gave no result (refusal.hpp). Empty if none did.
  [[nodiscard]] virtual std::string cause() const = 0;

  /// Null when there is no value.
  template <class T, Port::Role role>
  const T* operator[](const InputPort<T, role>& port) const
      requires(role == Port::Role::optional || role == Port::Role::previous) {
    return count(port) > 0 && value(port, 0) ? &value(port, 0).template as<T>() : nullptr;
  }

  /// Whether this frame is one of a sequence, and the port is wired. That is so on the first frame too.
  template <class T>
  [[nodiscard]] bool in_sequence(const Previous<T>& port) const {
    return count(port) > 0;
  }

  template <class T>
  std::vector<Gathered<T>> operator[](const Gather<T>& port) const {
    std::vector<Gathered<T>> all;
    all.reserve(count(port));
    for (std::size_t i = 0; i < count(port); ++i) all.push_back({source(port, i), value(port, i).template as<T>()});
    return all;
  }

  /// The value passed with this frame, or else the pipeline's.
  template <class T>
  T operator[](const FrameParameter<T>& parameter) const {
    const Node* given = passed(parameter);
    return given != nullptr ? Codec<T>::read(*given, parameter.field().shape) : *parameter;
  }

  /// A stage sets each of its outputs that is wanted, unless it is an OptionalOutput.
  template <class T>
  void set(const Output<T>& port, std::type_identity_t<T> result) {
    store(port, Value::of<T>(std::move(result)));
  }

  /// False for an output that nothing reads in this run, which a stage need not compute.
  [[nodiscard]] virtual bool wanted(const Port& output) const = 0;

  /// Tells the user of something doubtful that does not stop the frame.
  virtual void warn(std::string message) = 0;

 protected:
  ~Frame() = default;

 private:
  [[nodiscard]] virtual std::size_t count(const Port& input) const = 0;
  [[nodiscard]] virtual const Value& value(const Port& input, std::size_t index) const = 0;
  [[nodiscard]] virtual std::string_view source(const Port& input, std::size_t index) const = 0;
  [[nodiscard]] virtual const Node* passed(const ParameterBase& parameter) const = 0;
  virtual void store(const Port& output, Value result) = 0;
};

}  // namespace mapsight
