#include <algorithm>
#include <utility>

#include "writing/chapter.hpp"

namespace mapsight::chapters {
namespace {

constexpr std::size_t line_width = 120;

std::string comment_line(const std::string& indent, std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char letter) { return letter < ' '; }, ' ');
  return text.empty() ? text : indent + "# " + text + '\n';
}

/// Whether a `|` block gives this text back, as it does a layout.
bool is_rows(const std::string& text) {
  const auto plain = [](char letter) { return letter == '\n' || (letter >= ' ' && letter <= '~'); };
  return text.ends_with('\n') && text.front() > ' ' && !text.ends_with("\n\n") && std::ranges::all_of(text, plain);
}

bool is_list_of_records(const Node& node) {
  return std::ranges::count(node.items, Node::Kind::mapping, &Node::kind) > 0;
}

/// Rows and lists of records get a line each, however short they are.
bool needs_lines(const Node& node) {
  return is_rows(node.text) || is_list_of_records(node) ||
         std::ranges::any_of(node.entries, needs_lines, &Node::Entry::value);
}

std::string rows_block(const std::string& rows, const std::string& indent) {
  std::string text = " |\n";
  for (const char letter : rows) text += (text.back() == '\n' ? indent : "") + letter;
  return text;
}

std::string wrapped_list(const Node& list, const std::string& indent) {
  std::string text = " [\n";
  std::string line = indent;
  for (const Node& item : list.items) {
    const std::string bracketed = to_yaml(Node::of_list({item}));  // more needs quotes within brackets than outside
    const std::string word = bracketed.substr(1, bracketed.size() - 2);
    if (line != indent) line += ',';
    if (line != indent && line.size() + word.size() + 2 > line_width) text += std::exchange(line, indent) + '\n';
    line += (line == indent ? "" : " ") + word;
  }
  return text + line + "]\n";
}

/// Each comment is taken out of `comments` at the first key of its name.
std::string key_lines(const std::string& key, const Node& value, const std::string& indent, Comments& comments) {
  std::string text = indent + to_yaml(Node::of_text(key)) + ':';
  const std::string inner = indent + "  ";
  if (!needs_lines(value)) {
    const std::string line = text + ' ' + to_yaml(value);
    if (line.size() <= line_width || (value.items.empty() && value.entries.empty())) return line + '\n';
  }
  if (is_rows(value.text)) return text + rows_block(value.text, inner);
  if (!value.items.empty() && !is_list_of_records(value)) return text + wrapped_list(value, inner);
  text += '\n';
  for (const Node& item : value.items) text += inner + "- " + to_yaml(item) + '\n';
  for (const Node::Entry& entry : value.entries) {
    if (const auto comment = comments.extract(entry.key)) text += comment_line(inner, comment.mapped());
    text += key_lines(entry.key, entry.value, inner, comments);
  }
  return text;
}

}  // namespace

ChapterText chapter_text(const Chapter& chapter) {
  ChapterText text{comment_line("", chapter.comment)};
  Comments comments;
  for (const Node::Entry& entry : chapter.head.entries) text.yaml += key_lines(entry.key, entry.value, "", comments);
  text.yaml += "\nmaps:";
  auto lines = std::ranges::count(text.yaml, '\n');
  for (const Entry& map : chapter.maps) {
    comments = map.comments;
    const std::string part = '\n' + comment_line("  ", map.title) + key_lines(map.name, map.stages, "  ", comments);
    text.first_lines.push_back(static_cast<int>(lines) + 2);
    lines += std::ranges::count(part, '\n');
    text.yaml += part;
  }
  return text;
}

}  // namespace mapsight::chapters
