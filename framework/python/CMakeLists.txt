# The extension mapsight._native. In a wheel, the package's folder is the installation prefix.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind REQUIRED CONFIG HINTS ${Python_SITELIB})

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(_native NOMINSIZE NB_SUPPRESS_WARNINGS NB_DOMAIN mapsight ${sources})
target_compile_options(_native PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_definitions(_native PRIVATE MAPSIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(_native PRIVATE mapsight)
set_target_properties(_native PROPERTIES INSTALL_RPATH "$ORIGIN/lib")
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF) # not ours to lint
install(TARGETS _native LIBRARY DESTINATION . COMPONENT python)
