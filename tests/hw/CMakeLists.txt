add_subdirectory(units)
