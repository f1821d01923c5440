target_sources(eccel_objects PRIVATE arena.c status.c version.c work.c)
