#include "console.hpp"
#include "describe/describe.hpp"
#include "words.hpp"

namespace mapsight::cli {
namespace {

/// One port, parameter or key of a parameter.
struct Fact {
  std::string name;
  std::string takes;
  std::string fallback;
  std::string help;
};

Fact port_fact(const Port& port) {
  constexpr std::array roles{"", ", optional", ", gathered", ", of the previous frame", ""};  // by Port::Role
  return {port.name, std::string(port.type_name) + roles.at(static_cast<std::size_t>(port.role)), "", port.help};
}

void add_field(std::vector<Fact>& facts, const std::string& name, const Field& field, bool per_frame) {
  const std::string unit = field.unit.empty() ? "" : " (" + field.unit + ')';
  facts.push_back({name, to_string(field.shape) + unit + (per_frame ? "; may change with each frame" : ""),
                   field.fallback ? to_yaml(*field.fallback) : "", field.help});
  std::string prefix = name;
  const Shape* inner = &field.shape;
  for (; !inner->element.empty(); inner = &inner->element.front())
    prefix += inner->kind == Shape::Kind::list ? "[]" : ".*";
  for (const Field& key : inner->fields) add_field(facts, prefix + '.' + key.name, key, false);
}

struct StageFacts {
  std::vector<Fact> inputs;
  std::vector<Fact> outputs;
  std::vector<Fact> parameters;

  explicit StageFacts(const StageKind& kind) {
    const std::unique_ptr<Stage> stage = kind.create();
    for (const Port* port : stage->input_ports()) inputs.push_back(port_fact(*port));
    for (const Port* port : stage->output_ports()) outputs.push_back(port_fact(*port));
    for (const ParameterBase* parameter : stage->parameters()) {
      add_field(parameters, parameter->field().name, parameter->field(), parameter->per_frame());
    }
  }
};

std::string text_section(const std::string& title, const std::vector<Fact>& facts, bool defaults) {
  std::string text = facts.empty() ? "" : '\n' + title + ":\n";
  for (const Fact& fact : facts) {
    text += "  " + fact.name + ": " + fact.takes;
    if (defaults) text += fact.fallback.empty() ? "; required" : "; default " + fact.fallback;
    text += "\n      " + fact.help + '\n';
  }
  return text;
}

std::string table_row(const std::vector<std::string>& cells) {
  std::string row = "|";
  for (const std::string& cell : cells) {
    row += ' ';
    for (const char letter : cell) row += letter == '|' ? "\\|" : std::string(1, letter == '\n' ? ' ' : letter);
    row += " |";
  }
  return row + '\n';
}

std::string code(const std::string& text) { return '`' + text + '`'; }

}  // namespace

std::string stage_as_text(const StageKind& kind) {
  const StageFacts facts(kind);
  return kind.name + ": " + kind.summary + "\nLibrary: " + kind.library.string() + '\n' +
         text_section("Inputs", facts.inputs, false) + text_section("Outputs", facts.outputs, false) +
         text_section("Parameters", facts.parameters, true);
}

std::string stages_as_markdown(std::span<const StageKind> kinds) {
  std::string page =
      "# Stage reference\n\nWritten by `mapsight inspect --markdown` from the stages' declarations. `make docs` renews "
      "it.\n";
  for (const StageKind& kind : kinds) {
    const StageFacts facts(kind);
    page += "\n## " + kind.name + "\n\n" + kind.summary + "\n\n| | Port | Type | |\n|---|---|---|---|\n";
    for (const Fact& fact : facts.inputs) page += table_row({"in", code(fact.name), fact.takes, fact.help});
    for (const Fact& fact : facts.outputs) page += table_row({"out", code(fact.name), fact.takes, fact.help});
    if (!facts.parameters.empty()) page += "\n| Parameter | Takes | Default | |\n|---|---|---|---|\n";
    for (const Fact& fact : facts.parameters) {
      page +=
          table_row({code(fact.name), fact.takes, fact.fallback.empty() ? "required" : code(fact.fallback), fact.help});
    }
  }
  return page;
}

std::vector<StageKind> all_stages(const std::vector<std::filesystem::path>& plugin_path) {
  InstalledPlugins plugins = installed_plugins(plugin_path);
  for (const std::string& failure : plugins.failures) log_warning(failure);
  return std::move(plugins.stages);
}

}  // namespace mapsight::cli
