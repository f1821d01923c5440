target_sources(eccel_objects PRIVATE arena.c modular.c status.c version.c work.c)
