#include <mapsight/stage.hpp>

namespace mapsight {

Configurable::~Configurable() = default;

ParameterBase::ParameterBase(Configurable* owner, std::string name, const Spec& spec, Shape shape)
    : field_{std::move(name), spec.help, spec.unit, std::move(shape)}, positional_(spec.positional) {
  owner->parameters_.push_back(this);
}

ParameterBase::~ParameterBase() = default;

void ParameterBase::set_fallback(Node fallback) { field_.fallback = std::move(fallback); }

void ParameterBase::assign(const Node* value, const Location& owner) {
  where_ = value != nullptr ? value->where : owner;
  if (value != nullptr) read(*value);
}

Port::Port(Stage* owner, std::string port_name, std::string port_help, Role port_role, std::string_view name_of_type,
           const Type* forms)
    : name(std::move(port_name)), help(std::move(port_help)), role(port_role), type_name(name_of_type), type(forms) {
  auto& ports = role == Role::output ? owner->output_ports_ : owner->input_ports_;
  index = ports.size();
  ports.push_back(this);
}

Port::~Port() = default;

void Stage::prepare(Setup& /*setup*/) {}

}  // namespace mapsight
