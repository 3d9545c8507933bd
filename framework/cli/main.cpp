#include "entry.hpp"
#include "system/process.hpp"

int main(int argc, char** argv) {
  const std::vector<std::string> arguments = mapsight::system::arguments_of(argc, argv);
  std::vector<const char*> pointers;
  pointers.reserve(arguments.size());
  for (const std::string& argument : arguments) pointers.push_back(argument.c_str());
  return mapsight_main(static_cast<int>(pointers.size()), pointers.data());
}
