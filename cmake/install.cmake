# A tree that can be moved: everything in it finds the rest by relative paths.
# The component "runtime" is what running needs, "host" the program, and "development" what building a plugin needs.

include(CMakePackageConfigHelpers)
get_property(plugin_names GLOBAL PROPERTY MAPSIGHT_PLUGINS)

install(TARGETS mapsight grid_search EXPORT mapsight
  LIBRARY DESTINATION lib COMPONENT runtime
  RUNTIME DESTINATION bin COMPONENT runtime
  ARCHIVE DESTINATION lib COMPONENT development)
foreach(name IN LISTS plugin_names)
  if(TARGET ${name})
    install(TARGETS ${name} LIBRARY DESTINATION ${MAPSIGHT_PLUGIN_DIR} COMPONENT runtime)
  endif()
endforeach()
install(DIRECTORY pipelines DESTINATION ${MAPSIGHT_DATA_DIR} COMPONENT runtime)
install(FILES LICENSE DESTINATION share/doc/mapsight COMPONENT runtime)
# The manual lies beside the pipelines and the samples, as in the source, so that its links to them hold.
install(FILES CHANGELOG.md LICENSE README.md DESTINATION ${MAPSIGHT_DATA_DIR} COMPONENT runtime)
install(DIRECTORY docs DESTINATION ${MAPSIGHT_DATA_DIR} COMPONENT runtime)
install(TARGETS mapsight_commands
  LIBRARY DESTINATION lib COMPONENT host
  RUNTIME DESTINATION bin COMPONENT host
  ARCHIVE DESTINATION lib COMPONENT host EXCLUDE_FROM_ALL)
install(TARGETS host RUNTIME DESTINATION bin COMPONENT host)
install(DIRECTORY samples DESTINATION ${MAPSIGHT_DATA_DIR} COMPONENT host PATTERN __pycache__ EXCLUDE)

file(GLOB published ${PROJECT_SOURCE_DIR}/plugins/*/include/mapsight ${PROJECT_SOURCE_DIR}/plugins/azurlane/*/include/mapsight)
install(DIRECTORY framework/include/mapsight ${published} DESTINATION include COMPONENT development)
install(EXPORT mapsight NAMESPACE mapsight:: FILE mapsight-targets.cmake DESTINATION lib/cmake/mapsight COMPONENT development)

# The build tree is a package too, so a plugin can be built against it with nothing installed.
foreach(folder IN LISTS published)
  cmake_path(GET folder PARENT_PATH include)
  target_include_directories(mapsight INTERFACE $<BUILD_INTERFACE:${include}>)
endforeach()
set(package ${PROJECT_BINARY_DIR}/lib/cmake/mapsight)
export(EXPORT mapsight NAMESPACE mapsight:: FILE ${package}/mapsight-targets.cmake)
write_basic_package_version_file(${package}/mapsight-config-version.cmake COMPATIBILITY AnyNewerVersion)
configure_file(cmake/mapsight-config.cmake ${package} COPYONLY)
configure_file(cmake/mapsight_add_plugin.cmake ${package} COPYONLY)
configure_file(cmake/mapsight_plugin.def ${package} COPYONLY)
install(FILES cmake/mapsight-config.cmake cmake/mapsight_add_plugin.cmake cmake/mapsight_plugin.def
  ${package}/mapsight-config-version.cmake DESTINATION lib/cmake/mapsight COMPONENT development)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "the mapsight authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, libgtest-dev, libopencv-dev, nlohmann-json3-dev")
include(CPack)
