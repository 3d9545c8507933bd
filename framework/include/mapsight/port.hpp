#pragma once

#include <mapsight/value.hpp>

namespace mapsight {

class Stage;

/// One of a stage's inputs or outputs, as the host sees it.
class Port {
 public:
  enum class Role { input, optional, gather, previous, output };

  Port(const Port&) = delete;
  Port& operator=(const Port&) = delete;

  std::string name;
  std::string help;
  Role role;
  std::string_view type_name;
  const Type* type;           ///< known for outputs only, so that reading a type does not need its forms
  std::size_t index;          ///< among the stage's inputs, or among its outputs
  bool may_be_unset = false;  ///< an output that some runs do not give

 protected:
  Port(Stage* owner, std::string port_name, std::string port_help, Role port_role, std::string_view name_of_type,
       const Type* forms);
  ~Port();
};

template <PortType T, Port::Role kind>
struct InputPort : Port {
  InputPort(Stage* owner, std::string port_name, std::string port_help)
      : Port(owner, std::move(port_name), std::move(port_help), kind, T::type_name, nullptr) {}
};

/// An input that must be wired.
template <PortType T>
using Input = InputPort<T, Port::Role::input>;

/// An input that may be left unwired, or be wired to an optional input of the pipeline.
template <PortType T>
using OptionalInput = InputPort<T, Port::Role::optional>;

/// Every output of this type in the pipeline, in the order of the stages, or those that a list names.
template <PortType T>
using Gather = InputPort<T, Port::Role::gather>;

/// What an output held after the sequence's last frame that gave a result. It may be wired to any stage, even a
/// later one or its own. It is empty when unwired, on a first frame, and outside a sequence.
template <PortType T>
using Previous = InputPort<T, Port::Role::previous>;

template <PortType T>
struct Output : Port {
  Output(Stage* owner, std::string port_name, std::string port_help)
      : Port(owner, std::move(port_name), std::move(port_help), Role::output, T::type_name, &type_of<T>) {}
};

/// An output that a stage may leave unset. The result then lacks it. It cannot feed an input that needs a value.
template <PortType T>
struct OptionalOutput : Output<T> {
  OptionalOutput(Stage* owner, std::string port_name, std::string port_help)
      : Output<T>(owner, std::move(port_name), std::move(port_help)) {
    this->may_be_unset = true;
  }
};

}  // namespace mapsight
