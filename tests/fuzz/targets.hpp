#pragma once

#include <functional>
#include <map>
#include <string>

namespace mapsight::fuzz {

/// Feeds bytes to one parser, and what it accepts to the stages that follow. Returns whether it accepted them.
/// A refusal is fine; it throws std::logic_error for any other failure.
using Target = std::function<bool(const std::string& bytes)>;

/// By the name of the folder of seeds in corpus/.
const std::map<std::string, Target>& targets();

}  // namespace mapsight::fuzz
