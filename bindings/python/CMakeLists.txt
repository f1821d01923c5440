# The extension module and the command, for a wheel. With ECCEL_USE_INSTALLED, pyproject.toml starts
# the build from this folder, and both come from an installed eccel.
cmake_minimum_required(VERSION 3.21)
project(eccel_python LANGUAGES C)
if(PROJECT_IS_TOP_LEVEL)
  find_package(eccel ${SKBUILD_PROJECT_VERSION} EXACT REQUIRED COMPONENTS static)
endif()
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})

file(GLOB headers ../../include/eccel/*.h)
add_custom_command(OUTPUT _native.c
  COMMAND Python::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/generate.py _native.c
  DEPENDS generate.py ${headers}
  VERBATIM)

if(SKBUILD_SABI_VERSION)
  set(stable_abi USE_SABI ${SKBUILD_SABI_VERSION})
endif()
python_add_library(eccel_python MODULE WITH_SOABI ${stable_abi} _native.c)
target_include_directories(eccel_python PRIVATE .)
target_link_libraries(eccel_python PRIVATE eccel::static)
# Another copy of eccel in the process must not take over this one's calls.
target_link_options(eccel_python PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(eccel_python PROPERTIES OUTPUT_NAME _native)
add_dependencies(eccel_python eccel::command)

install(TARGETS eccel_python DESTINATION eccel COMPONENT python)
install(PROGRAMS $<TARGET_FILE:eccel::command> DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python)
