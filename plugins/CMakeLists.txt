# builtin_plugin(NAME LIBRARY...) builds NAME/src, the algorithms, into the static library NAME_core, which tests
# call directly, and adds NAME/stages to make the plugin. Plugins see each other's include/ folders and nothing more.
# What knows Azur Lane is in azurlane/NAME. A plugin may have a folder in both places.
file(GLOB published CONFIGURE_DEPENDS */include azurlane/*/include)
add_custom_target(plugins)

function(builtin_plugin name)
  file(GLOB_RECURSE algorithms CONFIGURE_DEPENDS ${name}/src/*.cpp azurlane/${name}/src/*.cpp)
  file(GLOB_RECURSE stages CONFIGURE_DEPENDS ${name}/stages/*.cpp azurlane/${name}/stages/*.cpp)
  file(GLOB folders ${name}/src azurlane/${name}/src)

  add_library(${name}_core STATIC ${algorithms})
  target_include_directories(${name}_core PUBLIC ${folders} ${published})
  target_link_libraries(${name}_core PUBLIC mapsight::mapsight ${ARGN})
  use_precompiled(common_headers ${name}_core)
  set_property(GLOBAL APPEND PROPERTY MAPSIGHT_PLUGINS ${name})

  # Highway compiles a file once for each instruction set, by including it again.
  list(FILTER algorithms INCLUDE REGEX "_simd\\.cpp$")
  set_source_files_properties(${algorithms} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

  if(stages)
    mapsight_add_plugin(${name} ${stages})
    target_link_libraries(${name} PRIVATE ${name}_core)
    use_precompiled(common_headers ${name})
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>) # stages only wire things up
    set_target_properties(${name} PROPERTIES
      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${MAPSIGHT_PLUGIN_DIR}
      INSTALL_RPATH "$ORIGIN/../..")
    add_dependencies(plugins ${name})
  endif()
endfunction()

# The grid search that pathfind's include/ folder declares. It is installed, so any plugin can link it.
add_library(grid_search STATIC pathfind/library/grid_graph.cpp)
target_link_libraries(grid_search PUBLIC mapsight::mapsight)
use_precompiled(common_headers grid_search)

builtin_plugin(io GraphicsMagick::GraphicsMagick lcms2::lcms2)
builtin_plugin(preprocess hwy::hwy)
builtin_plugin(lines hwy::hwy)
builtin_plugin(fit hwy::hwy Eigen3::Eigen)
builtin_plugin(cleanse Eigen3::Eigen)
builtin_plugin(crop)
builtin_plugin(classify hwy::hwy)
builtin_plugin(trained hwy::hwy Eigen3::Eigen)
builtin_plugin(board ZLIB::ZLIB)
builtin_plugin(pathfind grid_search)
builtin_plugin(basefinder grid_search hwy::hwy pugixml::pugixml ZLIB::ZLIB zstd::libzstd)
builtin_plugin(chapters)
builtin_plugin(tiles grid_search hwy::hwy pugixml::pugixml)
builtin_plugin(render)
builtin_plugin(pilot ZLIB::ZLIB)
