# Each folder depends only on those before it.
add_subdirectory(support)
add_subdirectory(machine)
add_subdirectory(compiler)
add_subdirectory(model)
add_subdirectory(host)
add_subdirectory(rtl)
add_subdirectory(tools)
add_subdirectory(link)
add_subdirectory(tiles)

file(GLOB_RECURSE embedded RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/kernels/*.kernel ${PROJECT_SOURCE_DIR}/rtl/*.sv
  ${PROJECT_SOURCE_DIR}/rtl/*.cpp ${PROJECT_SOURCE_DIR}/rtl/flow/Makefile ${PROJECT_SOURCE_DIR}/rtl/flow/*.ys
  ${PROJECT_SOURCE_DIR}/rtl/flow/*.py ${PROJECT_SOURCE_DIR}/rtl/flow/*.txt
  ${PROJECT_SOURCE_DIR}/rtl/flow/*.tcl ${PROJECT_SOURCE_DIR}/rtl/boards/*.board
  ${PROJECT_SOURCE_DIR}/rtl/driver/*.c ${PROJECT_SOURCE_DIR}/rtl/driver/*.h)
list(APPEND embedded src/hw/machine/device.h src/hw/machine/uart_device.h)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
set(table ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.c)
add_custom_command(OUTPUT ${table}
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}" -DOUTPUT=${table}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/support/embed.cmake
  DEPENDS support/embed.cmake ${embedded_paths}
  VERBATIM)
add_library(eccel_embedded OBJECT ${table})
target_link_libraries(eccel_embedded PRIVATE eccel_internal)
