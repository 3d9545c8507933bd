# Included in OpenCV's build, which will not precompile its headers with ccache or when cross-compiling.
function(precompile_opencv_headers)
  foreach(module core imgproc)
    target_precompile_headers(opencv_${module} PRIVATE ${CMAKE_SOURCE_DIR}/modules/${module}/src/precomp.hpp)
    get_target_property(sources opencv_${module} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.(avx|sse)[0-9_]*\\.cpp$") # these have flags of their own
    set_source_files_properties(${sources} TARGET_DIRECTORY opencv_${module} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
  endforeach()
endfunction()
cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL precompile_opencv_headers)
