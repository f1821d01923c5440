target_sources(eccel_objects PRIVATE ring.c tool.c trouble.c units.c)
