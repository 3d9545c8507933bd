#include "config/read_json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>

#include "config/tree_builder.hpp"

namespace mapsight {
namespace {

/// The library's events carry no places, so those come from how far it has read the stream.
class JsonEvents final : public Json::json_sax_t {
 public:
  JsonEvents(std::string_view text, const std::string& name)
      : text_(text), stream_(std::string(text)), where_{name, 1, 1} {}

  std::variant<Node, Diagnostic> parse() {
    if (!Json::sax_parse(stream_, this)) return fault_;
    return std::move(tree_.documents.front());
  }

  bool null() override {
    tree_.add_null(next_token());
    return true;
  }
  bool boolean(bool value) override { return add(Node::of_boolean(value)); }
  bool number_integer(number_integer_t value) override { return add({Node::Kind::scalar, std::to_string(value)}); }
  bool number_unsigned(number_unsigned_t value) override { return add({Node::Kind::scalar, std::to_string(value)}); }
  bool number_float(number_float_t /*value*/, const string_t& digits) override {
    Node number{Node::Kind::scalar, digits};
    std::ranges::replace(number.text, ',', '.');  // the library puts in the locale's decimal mark
    return add(std::move(number));
  }
  bool string(string_t& text) override { return add(Node::of_text(text)); }
  bool key(string_t& text) override { return string(text); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return begin(Node::Kind::mapping); }
  bool start_array(std::size_t /*size*/) override { return begin(Node::Kind::list); }
  bool end_object() override { return end(); }
  bool end_array() override { return end(); }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& fault) override {
    std::string_view cause = fault.what();  // "[id] place: context - cause; last read: 'token'"
    if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos) cause.remove_prefix(dash + 3);
    fault_ = {next_token(), "this is not valid JSON: " + std::string(cause.substr(0, cause.find("; last read")))};
    return false;
  }

 private:
  /// Where the token that was just read starts.
  Location next_token() {
    const std::size_t start = std::min(text_.size(), text_.find_first_not_of(" \t\r\n,:\xEF\xBB\xBF", read_));
    for (; located_ < start; ++located_) {
      ++where_.column;
      if (text_[located_] == '\n') where_ = {where_.file, where_.line + 1, 1};
    }
    read_ = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    return where_;
  }

  bool add(Node scalar) {
    scalar.where = next_token();
    tree_.add(std::move(scalar));
    return true;
  }

  bool begin(Node::Kind kind) {
    tree_.begin(kind, next_token());
    return true;
  }

  bool end() {
    next_token();
    tree_.end();
    return true;
  }

  std::string_view text_;
  std::istringstream stream_;
  std::size_t read_ = 0;     ///< the end of the token before
  std::size_t located_ = 0;  ///< the offset of `where_`
  Location where_;
  TreeBuilder tree_;
  Diagnostic fault_;
};

}  // namespace

std::variant<Node, Diagnostic> parse_json(std::string_view text, const std::string& name) {
  return JsonEvents(text, name).parse();
}

Json to_json_value(const Node& node) {
  if (const std::optional<double> number = node.number()) {
    const bool whole = *number == std::floor(*number) && std::abs(*number) < 1e15;
    return whole ? Json(static_cast<std::int64_t>(*number)) : Json(*number);
  }
  if (const std::optional<bool> truth = node.boolean()) return *truth;
  if (node.is_null()) return {};
  if (node.kind == Node::Kind::scalar) return node.text;
  Json json = node.kind == Node::Kind::list ? Json::array() : Json::object();
  for (const Node& item : node.items) json.push_back(to_json_value(item));
  for (const Node::Entry& entry : node.entries) json[entry.key] = to_json_value(entry.value);
  return json;
}

}  // namespace mapsight
