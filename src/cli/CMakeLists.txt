add_executable(eccel_cli
    main.c arguments.c armour.c settings.c curve_option.c
    add.c bench.c convert.c curves.c msm.c mul.c recover.c verify.c signed.c
    dlog.c dlog_estimate.c dlog_merge.c dlog_range.c dlog_ranks.c
    hw_design.c hw_elements.c hw_list.c hw_report.c hw_rtl.c hw_sim.c hw_synth.c
    hw_sweep.c sweep_plot.c sweep_table.c hw_tiles.c
    stream.c pairs.c products.c targets.c records.c lines.c fields.c header.c
    points.c algebra.c formats.c numbers.c hex.c
    interrupt.c output.c progress.c report.c side_file.c)
target_link_libraries(eccel_cli PRIVATE eccel_static eccel_flags PkgConfig::GMP PkgConfig::JANSSON m)
if(ECCEL_MPI AND MPI_C_FOUND)
  target_link_libraries(eccel_cli PRIVATE MPI::MPI_C)
  set_source_files_properties(dlog_ranks.c PROPERTIES COMPILE_DEFINITIONS WITH_MPI)
endif()
set_target_properties(eccel_cli PROPERTIES
    OUTPUT_NAME eccel
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Its loops are written for the vectoriser, which GCC holds back below -O3.
set_source_files_properties(hex.c PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3>)
