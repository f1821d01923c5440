target_sources(eccel_objects PRIVATE edwards.c ring.c tool.c trouble.c units.c)
add_subdirectory(synth)
add_subdirectory(tiles)
