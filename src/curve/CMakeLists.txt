target_sources(eccel_objects PRIVATE
  curve.c parameters.c builtin.c parse.c file.c pem.c validate.c glv.c
  scalar.c group.c points.c subgroup.c encoding.c codec.c batch.c point.c)
