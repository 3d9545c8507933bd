// The only file that knows CLI11. The host's commands are declared as a plugin's are, and their flags come from that.

#include "arguments.hpp"

#include <CLI/CLI.hpp>
#include <iostream>
#include <list>
#include <mapsight/installation.hpp>
#include <mapsight/plugin.hpp>
#include <mapsight/process.hpp>
#include <mapsight/settings.hpp>

#include "console.hpp"
#include "words.hpp"

namespace mapsight::cli {
namespace {

constexpr const char* overview =
    "Examples:\n"
    "  mapsight run pipeline.yaml shot.png --out results\n"
    "  mapsight list                  the stages and the shipped pipelines\n"
    "  mapsight run --help            a command's flags and examples\n\n"
    "Exit status: 0 success; 1 an input failed or gave no result; 2 bad usage or pipeline.";

/// CLI11 splits an argument such as "[a,b]" into a list. One that starts with a bracket is hidden from it behind a
/// NUL, which no real argument holds.
std::string shielded(const std::string& argument) { return argument.starts_with('[') ? '\0' + argument : argument; }

std::vector<std::string> results_of(const CLI::Option& option) {
  return names_of(option.results(),
                  [](const std::string& text) { return text.substr(text.starts_with('\0') ? 1 : 0); });
}

bool is_literal(const Shape& shape) { return shape.kind == Shape::Kind::text || shape.kind == Shape::Kind::path; }
bool is_repeated(const Shape& shape) { return shape.kind == Shape::Kind::list && is_literal(shape.element.front()); }

std::string flag_name(const ParameterBase& parameter) {
  std::string name = parameter.field().name;
  if (parameter.positional()) {
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::toupper(letter); });
    return name;
  }
  std::ranges::replace(name, '_', '-');
  return "--" + name;
}

/// How --help shows a flag's value: its choices, its unit, or else its kind.
std::string value_name(const Field& field) {
  const Shape& shape = is_repeated(field.shape) ? field.shape.element.front() : field.shape;
  if (!shape.choices.empty()) return join(shape.choices, "|");
  if (shape.kind == Shape::Kind::integer || shape.kind == Shape::Kind::number) return "N";
  if (!field.unit.empty()) return field.unit;
  return shape.kind == Shape::Kind::path ? "PATH" : (shape.kind == Shape::Kind::text ? "TEXT" : "YAML");
}

CLI::Option* add_option(CLI::App& app, const ParameterBase& parameter) {
  const Field& field = parameter.field();
  if (field.shape.kind == Shape::Kind::boolean) return app.add_flag(flag_name(parameter))->description(field.help);
  CLI::Option* option = app.add_option(flag_name(parameter))->description(field.help)->required(!field.fallback);
  if (!parameter.positional()) option->type_name(value_name(field));
  if (field.fallback && !field.fallback->text.empty())
    option->description(field.help + " Default: " + field.fallback->text + '.');
  if (is_repeated(field.shape)) option->take_all();
  if (is_repeated(field.shape) && parameter.positional()) option->expected(1, -1)->allow_extra_args();
  return option;
}

Node value_of(const CLI::Option& option, const ParameterBase& parameter) {
  const Shape& shape = parameter.field().shape;
  const Location where{flag_name(parameter)};
  if (!is_repeated(shape) && !is_literal(shape)) return parse_argument(results_of(option).back(), where.file);
  Node list{.kind = Node::Kind::list, .where = where};
  for (const std::string& text : results_of(option)) {
    list.items.push_back({.kind = Node::Kind::scalar, .text = text, .quoted = true, .where = where});
  }
  return is_repeated(shape) ? list : list.items.back();
}

/// A command and the part of the parser that is its own.
struct Offer {
  std::unique_ptr<Command> command;
  CLI::App* app = nullptr;
  std::vector<CLI::Option*> options;  ///< one for each parameter

  Offer(CLI::App& host, const Factory<Command>& factory) : command(factory.create()) {
    const std::string summary(factory.about.summary);
    const std::size_t gap = summary.find("\n\n");
    app = host.add_subcommand(std::string(factory.about.name), summary.substr(0, gap));
    app->footer(gap == std::string::npos ? "" : summary.substr(gap + 2))
        ->group("Commands")
        ->allow_windows_style_options(false);
    for (const ParameterBase* parameter : command->parameters()) options.push_back(add_option(*app, *parameter));
    app->add_option("--plugin-path")
        ->description("A folder to search for plugins first. May be repeated.")
        ->type_name("DIR")
        ->take_all();
  }

  [[nodiscard]] int run(const Invocation& invocation) const {
    Node values = Node::of_mapping({});
    for (std::size_t i = 0; i < options.size(); ++i) {
      const ParameterBase& parameter = *command->parameters()[i];
      if (options[i]->count() > 0) values.entries.push_back({parameter.field().name, value_of(*options[i], parameter)});
    }
    log_warnings(set_parameters(*command, values, app->get_name()));
    const int status = command->run(invocation);
    print("");  // reports a failure to write what the command sent to the stream
    return status;
  }
};

/// Needed before the real parse, since the folders may hold commands.
std::vector<std::filesystem::path> plugin_path_in(std::vector<std::string> reversed) {
  CLI::App scan;
  scan.allow_windows_style_options(false);
  scan.allow_extras()->set_help_flag();
  const CLI::Option* option = scan.add_option("--plugin-path")->take_all();
  scan.parse(reversed);
  const std::vector<std::string> folders = results_of(*option);
  return {folders.begin(), folders.end()};
}

/// The host's commands and, unless one of those is named, the plugins' too.
std::vector<Factory<Command>> commands_for(const std::string& name,
                                           const std::vector<std::filesystem::path>& plugin_path) {
  std::vector<Factory<Command>> all = detail::registry().commands;
  const auto name_of = [](const Factory<Command>& factory) { return factory.about.name; };
  if (std::ranges::count(all, name, name_of) > 0 || name == "--version") return all;

  const InstalledPlugins plugins = installed_plugins(plugin_path);
  for (const Factory<Command>& factory : plugins.commands) {
    if (std::ranges::count(all, factory.about.name, name_of) == 0) all.push_back(factory);
  }
  std::ranges::sort(all, {}, name_of);
  if (!name.starts_with('-') && std::ranges::count(all, name, name_of) == 0) {
    std::string message = "there is no command " + quote(name) + suggest(name, names_of(all, name_of));
    for (const std::string& failure : plugins.failures) message += "\n  failed: " + failure;
    throw PipelineError({}, message);
  }
  return all;
}

}  // namespace

int dispatch(const std::vector<std::string>& arguments) {
  CLI::App host("Reads game maps from pictures, and plans on them.", "mapsight");
  host.set_version_flag("--version", "mapsight " MAPSIGHT_VERSION ", plugin ABI " + std::to_string(MAPSIGHT_ABI));
  host.allow_windows_style_options(false);  // or else a path such as /shots/1.png would be taken for a flag
  host.footer(overview)->require_subcommand(1);
  std::vector<std::string> reversed = names_of(arguments, shielded);
  std::ranges::reverse(reversed);  // as CLI11 takes them
  if (reversed.empty()) reversed.emplace_back("--help");
  std::list<Offer> offers;
  try {
    const Invocation invocation{plugin_path_in(reversed), std::cout};
    set_picture_plugin_path(invocation.plugin_path);
    for (const Factory<Command>& factory : commands_for(reversed.back(), invocation.plugin_path))
      offers.emplace_back(host, factory);
    host.parse(reversed);
    return std::ranges::find_if(offers, [](const Offer& offer) { return offer.app->parsed(); })->run(invocation);
  } catch (const CLI::ParseError& stop) {
    return host.exit(stop) == 0 && !arguments.empty() ? exit_ok : exit_usage;
  }
}

}  // namespace mapsight::cli
