# conda-forge's GCC, which links against glibc 2.28. MAPSIGHT_COMPILER names the folder that it is installed in.
set(CMAKE_C_COMPILER $ENV{MAPSIGHT_COMPILER}/bin/x86_64-conda-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER $ENV{MAPSIGHT_COMPILER}/bin/x86_64-conda-linux-gnu-g++)
set(CMAKE_C_FLAGS_INIT "-ffunction-sections -fdata-sections")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})

# The oldest systems have a libstdc++ that is too old for C++20, and a bundled one would hide the newer one that
# someone's plugin needs. So each library holds a private copy of the parts that it uses.
foreach(kind EXE SHARED MODULE)
  set(CMAKE_${kind}_LINKER_FLAGS_INIT "-static-libstdc++ -Wl,--exclude-libs,ALL,--gc-sections,--as-needed")
endforeach()

# Nothing of the building system is found. MAPSIGHT_LIBRARIES holds a prefix for each bundled library.
file(GLOB mapsight_libraries $ENV{MAPSIGHT_LIBRARIES}/*)
set(CMAKE_FIND_ROOT_PATH ${mapsight_libraries} $ENV{MAPSIGHT_COMPILER}/x86_64-conda-linux-gnu/sysroot)
foreach(kind LIBRARY INCLUDE PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
