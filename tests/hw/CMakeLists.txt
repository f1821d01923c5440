add_subdirectory(units)
add_subdirectory(edwards)
