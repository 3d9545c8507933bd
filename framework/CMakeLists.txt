# A shared library, so that plugins resolve its symbols whichever program loaded them.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(mapsight SHARED ${sources})
add_library(mapsight::mapsight ALIAS mapsight)
target_compile_features(mapsight PUBLIC cxx_std_20)
target_compile_options(mapsight PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_definitions(mapsight PRIVATE BOOST_DLL_USE_STD_FS)
target_include_directories(mapsight
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
  PRIVATE src)
target_link_libraries(mapsight
  PUBLIC opencv_core opencv_imgproc nlohmann_json::nlohmann_json
  PRIVATE Boost::headers yaml-cpp Threads::Threads ${CMAKE_DL_LIBS})
