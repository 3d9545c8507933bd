#include "batch/value_lines.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <mapsight/limits.hpp>

#include "config/settings.hpp"
#include "interrupt.hpp"

namespace mapsight::cli {

// Opening without blocking lets a bot open its two pipes in either order.
ValueLines::ValueLines(std::filesystem::path file)
    : file_(std::move(file)), descriptor_(open(file_.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
  if (descriptor_ < 0) throw PipelineError({file_}, "cannot be read: " + std::generic_category().message(errno));
}

ValueLines::~ValueLines() { close(descriptor_); }

Named<Node> ValueLines::next() {
  std::string text;
  for (char letter = 0; text.size() <= limits::yaml_bytes && read_interruptibly(descriptor_, {&letter, 1}) == 1;) {
    text += letter;
    if (letter == '\n') break;
  }
  const std::string place = to_string(Location{file_, ++line_});
  const Node line = parse_argument(text, place);
  if (!line.is_null() && line.kind != Node::Kind::mapping) {
    throw PipelineError({place}, "a line of values must be a mapping, such as {goal: D6}");
  }
  Named<Node> values;
  for (const Node::Entry& entry : line.entries) values.emplace_back(entry.key, entry.value);
  return values;
}

}  // namespace mapsight::cli
