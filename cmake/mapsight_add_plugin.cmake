# mapsight_add_plugin(NAME SOURCE...) builds the plugin library NAME.so, whose stages are called NAME.something.
function(mapsight_add_plugin name)
  add_library(${name} MODULE ${ARGN})
  target_link_libraries(${name} PRIVATE mapsight::mapsight)
  set_target_properties(${name} PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endfunction()
