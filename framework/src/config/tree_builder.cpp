#include "config/tree_builder.hpp"

#include <algorithm>
#include <mapsight/limits.hpp>

namespace mapsight {

constexpr std::size_t most_keys = 2000;  // in one mapping, whose keys are searched in order

TreeBuilder::Weight TreeBuilder::weigh(const Node& node) {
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

void TreeBuilder::spend(const Weight& weight, const Location& where) {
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

void TreeBuilder::begin(Node::Kind kind, const Location& where, Anchor anchor) {
  spend({.depth = 1}, where);
  open_.push_back({{.kind = kind, .where = where}, anchor});
}

void TreeBuilder::end() {
  Open done = std::move(open_.back());
  open_.pop_back();
  for (Node& source : done.merged) {
    if (source.kind != Node::Kind::mapping) throw PipelineError(source.where, "<< takes a mapping, or a list of them");
    for (Node::Entry& entry : source.entries) {
      if (done.keys.insert(entry.key).second) done.node.entries.push_back(std::move(entry));
    }
  }
  add(std::move(done.node), done.anchor);
}

void TreeBuilder::add(Node node, Anchor anchor) {
  spend({1, node.text.size()}, node.where);
  if (anchor != 0) {
    spend(weigh(node), node.where);
    anchors_[anchor] = node;
  }
  if (open_.empty()) {
    documents.push_back(std::move(node));
  } else if (open_.back().node.kind == Node::Kind::list) {
    open_.back().node.items.push_back(std::move(node));
  } else {
    add_to_mapping(open_.back(), std::move(node));
  }
}

void TreeBuilder::add_to_mapping(Open& mapping, Node node) {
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
    mapping.merged = std::move(node.items);
    if (node.kind != Node::Kind::list) mapping.merged.push_back(std::move(node));
  } else {
    mapping.node.entries.push_back({std::move(mapping.key->text), std::move(node), std::move(mapping.key->where)});
  }
  mapping.key.reset();
}

void TreeBuilder::add_null(const Location& where, Anchor anchor) {
  // The place of an empty value is that of the next token, so the key's is the better one.
  const bool after_key = !open_.empty() && open_.back().key;
  add({.where = after_key ? open_.back().key->where : where}, anchor);
}

void TreeBuilder::add_alias(Anchor anchor, const Location& where) {
  const auto found = anchors_.find(anchor);
  if (found == anchors_.end()) throw PipelineError(where, "this alias is inside the value that it names");
  spend(weigh(found->second), where);
  add(found->second);
}

}  // namespace mapsight
