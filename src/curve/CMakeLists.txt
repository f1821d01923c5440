target_sources(eccel_objects PRIVATE
  curve.c parameters.c builtin.c parse.c file.c pem.c key.c validate.c glv.c
  scalar.c group.c points.c encoding.c codec.c batch.c point.c
  prime/check.c prime/codec.c prime/family.c prime/subgroup.c
  binary/check.c binary/codec.c binary/family.c binary/isomorphism.c binary/ladder.c
  binary/subgroup.c huff/add.c huff/family.c huff/map.c)
