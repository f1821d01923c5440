add_subdirectory(units)
add_subdirectory(edwards)
add_subdirectory(synth)
add_subdirectory(tiles)
