target_sources(eccel_objects PRIVATE digits.c fixed.c fixed_table.c multiples.c mul.c variable.c)
