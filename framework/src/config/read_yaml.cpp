// The events of yaml-cpp's parser build our own tree, because its tree accepts duplicate keys, shares aliased nodes
// without bound and can hold cycles.

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>
#include <mapsight/files.hpp>
#include <mapsight/node.hpp>
#include <set>
#include <sstream>

namespace mapsight {
namespace {

constexpr std::size_t most_keys = 2000;  // in one mapping, whose keys are searched in order

/// What a subtree costs to copy, and how deep it goes.
struct Weight {
  std::size_t nodes = 0;
  std::size_t bytes = 0;
  std::size_t depth = 0;
};

Weight weigh(const Node& node) {
  Weight total{1, node.text.size(), 1};
  const auto add = [&](const Node& child) {
    const Weight part = weigh(child);
    total = {total.nodes + part.nodes, total.bytes + part.bytes, std::max(total.depth, part.depth + 1)};
  };
  for (const Node& item : node.items) add(item);
  for (const Node::Entry& entry : node.entries) {
    add(entry.value);
    total.bytes += entry.key.size();
  }
  return total;
}

std::string_view past_blanks(std::string_view text) {
  return text.substr(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
}

class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(std::string_view text, std::string name) : name_(std::move(name)) {
    for (std::size_t start = 0; start <= text.size(); start += lines_.back().size() + 1) {
      lines_.push_back(text.substr(start, text.find('\n', start) - start));
    }
  }

  Node root;

  [[nodiscard]] Location locate(const YAML::Mark& mark) const { return {name_, mark.line + 1, mark.column + 1}; }

  /// Blanks that look right and are not. yaml-cpp reads them in various wrong ways, none of which names them.
  [[nodiscard]] std::optional<Diagnostic> false_blank(bool parsing_failed) const {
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
      if (parsing_failed && line.find('\t') < text)
        return Diagnostic{at(line.find('\t')), "YAML is indented with spaces, and this is a tab"};
    }
    return std::nullopt;
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    // An empty second document is only a stray "---". The parser makes endless ones of a stray comma.
    if (++documents_ > 2) refuse_more(locate(mark));
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    // The mark of an empty value is that of the next token, so the key's is the better one.
    const bool after_key = !open_.empty() && open_.back().key;
    add({.where = after_key ? open_.back().key->where : locate(mark)}, anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    add({.kind = Node::Kind::scalar,
         .text = value,
         .quoted = tag != "?",
         .folded = is_folded(mark, value),
         .where = start_of_text(mark)},
        anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) throw PipelineError(locate(mark), "this alias is inside the value that it names");
    spend(weigh(found->second), locate(mark));
    add(found->second, YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    begin(Node::Kind::list, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    begin(Node::Kind::mapping, mark, anchor);
  }
  void OnSequenceEnd() override { end(); }
  void OnMapEnd() override { end(); }

 private:
  /// A list or mapping whose end has not come.
  struct Open {
    Node node;
    YAML::anchor_t anchor;
    std::optional<Node> key;  ///< waits for its value
    std::set<std::string> keys;
    std::vector<Node> merged;  ///< by `<<`
  };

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

  void spend(const Weight& weight, const Location& where) {
    nodes_ += weight.nodes;
    bytes_ += weight.bytes;
    if (nodes_ > limits::yaml_nodes || bytes_ > 4 * limits::yaml_bytes) {
      throw PipelineError(where, "with its aliases expanded, the file is past the limit of " +
                                     std::to_string(limits::yaml_nodes) + " values or " +
                                     std::to_string(4 * limits::yaml_bytes / limits::mebibyte) + " MiB of text");
    }
    if (open_.size() + weight.depth > limits::yaml_depth) {
      throw PipelineError(where, "this is nested past the limit of " + std::to_string(limits::yaml_depth) + " levels");
    }
  }

  void begin(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    spend({.depth = 1}, locate(mark));
    open_.push_back({{.kind = kind, .where = locate(mark)}, anchor});
  }

  void end() {
    Open done = std::move(open_.back());
    open_.pop_back();
    for (Node& source : done.merged) {
      if (source.kind != Node::Kind::mapping)
        throw PipelineError(source.where, "<< takes a mapping, or a list of them");
      for (Node::Entry& entry : source.entries) {
        if (done.keys.insert(entry.key).second) done.node.entries.push_back(std::move(entry));
      }
    }
    add(std::move(done.node), done.anchor);
  }

  void add(Node node, YAML::anchor_t anchor) {
    spend({1, node.text.size()}, node.where);
    if (anchor != YAML::NullAnchor) {
      spend(weigh(node), node.where);
      anchors_[anchor] = node;
    }
    if (open_.empty()) {
      if (documents_ > 1 && !node.is_null()) refuse_more(node.where);
      if (documents_ == 1) root = std::move(node);
    } else if (open_.back().node.kind == Node::Kind::list) {
      open_.back().node.items.push_back(std::move(node));
    } else {
      add_to_mapping(open_.back(), std::move(node));
    }
  }

  static void add_to_mapping(Open& mapping, Node node) {
    if (!mapping.key) {
      if (node.kind != Node::Kind::scalar) throw PipelineError(node.where, "a key must be plain text");
      if (!mapping.keys.insert(node.text).second) {
        throw PipelineError(node.where, "the key " + quote(node.text) + " is given twice; keep one");
      }
      if (mapping.keys.size() > most_keys) {
        throw PipelineError(node.where, "this mapping is past the limit of " + std::to_string(most_keys) + " keys");
      }
      mapping.key = std::move(node);
      return;
    }
    if (mapping.key->text == "<<" && !mapping.key->quoted) {
      mapping.merged = node.kind == Node::Kind::list ? std::move(node.items) : std::vector{std::move(node)};
    } else {
      mapping.node.entries.push_back({std::move(mapping.key->text), std::move(node), mapping.key->where});
    }
    mapping.key.reset();
  }

  std::string name_;
  std::vector<std::string_view> lines_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Node> anchors_;
  int documents_ = 0;
  std::size_t nodes_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

Node parse_yaml(std::string_view text, const std::string& name) {
  if (text.size() > limits::yaml_bytes) {
    throw PipelineError(
        {name}, "is larger than the limit of " + std::to_string(limits::yaml_bytes / limits::mebibyte) + " MiB");
  }
  TreeBuilder builder(text, name);
  builder.root.where = {name};
  std::istringstream stream{std::string(text)};
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& fault) {
    if (text.starts_with("\x89PNG") || text.starts_with("\xFF\xD8\xFF"))
      throw PipelineError({name}, "is a picture, where YAML or JSON is needed");
    if (const auto blank = builder.false_blank(true)) throw PipelineError(blank->where, blank->message);
    throw PipelineError(
        builder.locate(fault.mark),
        "this is not valid YAML: " + fault.msg +
            (fault.msg == YAML::ErrorMsg::UNKNOWN_TOKEN ? "; put quotes round text that starts with a symbol" : ""));
  }
  if (const auto blank = builder.false_blank(false)) throw PipelineError(blank->where, blank->message);
  return std::move(builder.root);
}

Node read_yaml(const std::filesystem::path& file) {
  std::string text;
  try {
    text = read_file(file, limits::yaml_bytes);
  } catch (const Error& fault) {
    throw PipelineError({}, fault.what());
  }
  return parse_yaml(text, file.string());
}

}  // namespace mapsight
