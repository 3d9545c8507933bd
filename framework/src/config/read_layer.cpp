#include "config/read_layer.hpp"

#include <map>
#include <mutex>

namespace mapsight {
namespace {

/// Roughly, the memory that a tree takes.
std::size_t bytes_in(const Node& node) {
  std::size_t bytes = sizeof(Node::Entry) + node.text.size() + 2 * node.where.file.size();
  for (const Node& item : node.items) bytes += bytes_in(item);
  for (const Node::Entry& entry : node.entries) bytes += entry.key.size() + bytes_in(entry.value);
  return bytes;
}

class ParsedFiles {
 public:
  std::optional<Node> find(const std::string& name, const std::string& text) {
    const std::scoped_lock lock(mutex_);
    const auto found = files_.find(name);
    return found != files_.end() && found->second.text == text ? std::optional(found->second.tree) : std::nullopt;
  }

  void keep(const std::string& name, std::string text, const Node& tree) {
    constexpr std::size_t most_bytes = 8 << 20;  // several chapters, with all that they extend
    const std::size_t bytes = text.size() + bytes_in(tree);
    if (bytes > most_bytes) return;
    const std::scoped_lock lock(mutex_);
    if ((bytes_ += bytes) > most_bytes) {
      files_.clear();
      bytes_ = bytes;
    }
    files_[name] = {std::move(text), tree};
  }

 private:
  struct Parsed {
    std::string text;
    Node tree;
  };

  std::mutex mutex_;
  std::map<std::string, Parsed> files_;
  std::size_t bytes_ = 0;  // of all that has been kept since `files_` was empty
};

}  // namespace

Node read_layer(const std::filesystem::path& file) {
  static auto* const parsed = new ParsedFiles;  // outlives any thread that is loading as the process ends
  const std::string name = file.string();
  std::string text = read_yaml_text(file);
  if (std::optional<Node> known = parsed->find(name, text)) return std::move(*known);
  Node tree = parse_yaml(text, name);
  parsed->keep(name, std::move(text), tree);
  return tree;
}

}  // namespace mapsight
