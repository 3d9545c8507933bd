#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <mapsight/files.hpp>
#include <mapsight/node.hpp>
#include <sstream>

#include "config/read_json.hpp"
#include "config/read_layer.hpp"
#include "config/tree_builder.hpp"

namespace mapsight {
namespace {

std::string_view past_blanks(std::string_view text) {
  return text.substr(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
}

class YamlEvents final : public YAML::EventHandler {
 public:
  YamlEvents(std::string_view text, std::string name) : name_(std::move(name)) {
    for (std::size_t start = 0; start <= text.size(); start += lines_.back().size() + 1) {
      lines_.push_back(text.substr(start, text.find('\n', start) - start));
    }
  }

  [[nodiscard]] Node root() { return tree_.documents.empty() ? Node{.where = {name_}} : std::move(tree_.documents[0]); }

  [[nodiscard]] Location locate(const YAML::Mark& mark) const { return {name_, mark.line + 1, mark.column + 1}; }

  /// Characters that come with copied text. yaml-cpp reads them in various wrong ways, none of which names them.
  [[nodiscard]] std::optional<Diagnostic> stray_character(bool parsing_failed) const {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      const std::string_view line = lines_[index];
      const auto at = [&](std::size_t column) {
        return Location{name_, static_cast<int>(index) + 1, static_cast<int>(column) + 1};
      };
      const std::size_t text = line.find_first_not_of(" \t\r");
      if (text == std::string_view::npos) continue;
      if (line.substr(text).starts_with(no_break_space))
        return Diagnostic{at(text), "YAML is indented with plain spaces, and this is a no-break space"};
      if (lines_.size() == 1 && line.find('\r') < line.find_last_not_of('\r'))
        return Diagnostic{at(line.find('\r')), "lines end in CR alone; save the file with LF or CRLF"};
      if (const std::size_t colon = line.find(":\xC2\xA0"); parsing_failed && colon != std::string_view::npos)
        return Diagnostic{at(colon + 1), "a plain space must follow a key's colon, and this is a no-break space"};
      if (parsing_failed && line.starts_with("```"))
        return Diagnostic{at(0), "this line is the fence of a Markdown code block; remove it"};
      if (parsing_failed && line.find('\t') < text)
        return Diagnostic{at(line.find('\t')), "YAML is indented with spaces, and this is a tab"};
    }
    return std::nullopt;
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    // An empty second document is only a stray "---". The parser makes endless ones of a stray comma.
    if (++documents_ > 2) refuse_more(locate(mark));
  }
  void OnDocumentEnd() override {
    if (tree_.documents.size() > 1 && !tree_.documents.back().is_null()) refuse_more(tree_.documents.back().where);
  }

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { tree_.add_null(locate(mark), anchor); }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    tree_.add({.kind = Node::Kind::scalar,
               .text = value,
               .quoted = tag != "?",
               .folded = is_folded(mark, value),
               .where = start_of_text(mark)},
              anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override { tree_.add_alias(anchor, locate(mark)); }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    tree_.begin(Node::Kind::list, locate(mark), anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    tree_.begin(Node::Kind::mapping, locate(mark), anchor);
  }
  void OnSequenceEnd() override { tree_.end(); }
  void OnMapEnd() override { tree_.end(); }

 private:
  /// A `|` block is marked at the bar; its text starts on the next line.
  [[nodiscard]] Location start_of_text(const YAML::Mark& mark) const {
    const auto line = static_cast<std::size_t>(mark.line);
    const auto column = static_cast<std::size_t>(mark.column);
    if (line >= lines_.size() || column >= lines_[line].size() || lines_[line][column] != '|') return locate(mark);
    for (std::size_t next = line + 1; next < lines_.size(); ++next) {
      const std::size_t indent = lines_[next].find_first_not_of(" \r");
      if (indent != std::string_view::npos) return {name_, mark.line + 2, static_cast<int>(indent) + 1};
    }
    return locate(mark);
  }

  /// Whether a scalar's first line goes on past the end of the line that it starts on, as in every style but `|`.
  [[nodiscard]] bool is_folded(const YAML::Mark& mark, std::string_view value) const {
    auto line = static_cast<std::size_t>(mark.line);
    const auto column = static_cast<std::size_t>(mark.column);
    if (line >= lines_.size() || column >= lines_[line].size()) return false;
    std::string_view written = lines_[line].substr(column);
    if (written.starts_with('>')) written = {};
    if (written.starts_with('"') || written.starts_with('\'')) written.remove_prefix(1);
    while (past_blanks(written).empty() && ++line < lines_.size()) written = lines_[line];
    written = past_blanks(written);
    value = past_blanks(value);
    value = value.substr(0, value.find('\n'));
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(written, value).in1 - written.begin());
    return past_blanks(written.substr(shared)).empty() && !past_blanks(value.substr(shared)).empty();
  }

  [[noreturn]] static void refuse_more(const Location& where) {
    throw PipelineError(where, "there is more here after the end of the YAML document");
  }

  std::string name_;
  std::vector<std::string_view> lines_;
  TreeBuilder tree_;
  int documents_ = 0;
};

}  // namespace

Node parse_yaml(std::string_view text, const std::string& name) {
  if (text.size() > limits::yaml_bytes) {
    throw PipelineError(
        {name}, "is larger than the limit of " + std::to_string(limits::yaml_bytes / limits::mebibyte) + " MiB");
  }
  std::variant<Node, Diagnostic> json = parse_json(text, name);
  if (Node* document = std::get_if<Node>(&json)) return std::move(*document);

  YamlEvents builder(text, name);
  std::istringstream stream{std::string(text)};
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& fault) {
    if (text.starts_with("\x89PNG") || text.starts_with("\xFF\xD8\xFF"))
      throw PipelineError({name}, "is a picture, where YAML or JSON is needed");
    if (name.ends_with(".json") && text.find('\0') == std::string_view::npos)  // UTF-16 is read only as YAML
      throw PipelineError(std::vector{std::get<Diagnostic>(json)});
    if (const auto stray = builder.stray_character(true)) throw PipelineError(stray->where, stray->message);
    throw PipelineError(
        builder.locate(fault.mark),
        "this is not valid YAML: " + fault.msg +
            (fault.msg == YAML::ErrorMsg::UNKNOWN_TOKEN ? "; put quotes round text that starts with a symbol" : ""));
  }
  if (const auto stray = builder.stray_character(false)) throw PipelineError(stray->where, stray->message);
  return builder.root();
}

std::string read_yaml_text(const std::filesystem::path& file) {
  try {
    return read_file(file, limits::yaml_bytes);
  } catch (const Error& fault) {
    throw PipelineError({}, fault.what());
  }
}

Node read_yaml(const std::filesystem::path& file) { return parse_yaml(read_yaml_text(file), file.string()); }

}  // namespace mapsight
