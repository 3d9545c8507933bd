#pragma once

/// The whole command line, as a library. The program `mapsight` calls it, and so does the Python package's command,
/// in whose process stages can be written in Python. `arguments` are UTF-8, without the program's name.
extern "C" [[gnu::visibility("default")]] int mapsight_main(int count, const char* const* arguments);

/// Tells --watch of a file that a stage is about to read, such as a Python module. The path is UTF-8.
extern "C" [[gnu::visibility("default")]] void mapsight_watch_file(const char* file);
