target_sources(eccel_objects PRIVATE
  edwards.c ring.c units.c isa.c machine.c
  embedded.c files.c setting.c tool.c trouble.c
  kernel/tokens.c kernel/parser.c kernel/build.c kernel/symbols.c kernel/arithmetic.c
  kernel/powers.c kernel/expressions.c kernel/statements.c kernel/records.c
  kernel/simplify.c kernel/gaps.c kernel/overlap.c kernel/schedule.c kernel/allocate.c
  kernel/assemble.c kernel/compile.c kernel/listing.c
  model/core.c model/wrappers.c model/model.c
  sim/bench.c sim/trace.c sim/verilator.c
  designs.c parameters.c firmware.c accelerator.c attach.c sample.c
  host/driver.c host/coordinates.c host/points.c host/evaluate.c host/walks.c host/dlog.c
  export/sources.c export/export.c)
add_subdirectory(synth)
add_subdirectory(tiles)

file(GLOB_RECURSE embedded RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/kernels/*.kernel ${PROJECT_SOURCE_DIR}/rtl/*.sv
  ${PROJECT_SOURCE_DIR}/rtl/*.cpp ${PROJECT_SOURCE_DIR}/rtl/Makefile)
list(APPEND embedded src/hw/device.h)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
set(table ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.c)
add_custom_command(OUTPUT ${table}
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}" -DOUTPUT=${table}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS embed.cmake ${embedded_paths}
  VERBATIM)
add_library(eccel_embedded OBJECT ${table})
target_link_libraries(eccel_embedded PRIVATE eccel_internal)
set_property(GLOBAL APPEND PROPERTY eccel_kernel_objects $<TARGET_OBJECTS:eccel_embedded>)
