# Each group law has one source, instance.c, that is compiled once for every pair of a field and a
# set of lane primitives. instances.inc lists the results for backend.c.

set(lane_sets portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
  list(APPEND lane_sets avx2 avx2_fma avx2_vpclmul avx512)
  set(avx2_options -mavx2 -mpclmul)
  set(avx2_fma_options ${avx2_options} -mfma -fno-fast-math -DFLOATING)
  set(avx2_fma_needs PROCESSOR_FMA)
  set(avx2_vpclmul_options ${avx2_options} -mvpclmulqdq)
  set(avx2_vpclmul_needs PROCESSOR_VPCLMULQDQ)
  set(avx512_options -mavx512ifma -mavx512dq -mavx512bw -mavx512vl -mvpclmulqdq)
endif()

# Left to itself, GCC moves every product of a column ahead of the sums, and spills them.
set(instance_options $<$<C_COMPILER_ID:GNU>:-fno-tree-ter -fno-tree-reassoc>)

# eccel_instances(LAW LANE_SET DEFINITION...), with one definition for each field
function(eccel_instances law lanes)
  if(NOT lanes IN_LIST lane_sets)
    return()
  endif()
  string(REGEX REPLACE "_.*" "" header ${lanes})
  string(TOUPPER ECCEL_BACKEND_${header} backend)
  set(needs 0)
  if(DEFINED ${lanes}_needs)
    set(needs ${${lanes}_needs})
  endif()
  foreach(definition IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER "${law}_${definition}_${lanes}" name)
    string(TOLOWER ${name} name)
    add_library(${name} OBJECT ${law}/instance.c)
    target_link_libraries(${name} PRIVATE eccel_internal)
    target_compile_definitions(${name} PRIVATE
      ${definition} INSTANCE=${name} LANES_HEADER="field/lanes/${header}.h")
    target_compile_options(${name} PRIVATE ${instance_options} ${${lanes}_options})
    set_property(GLOBAL APPEND PROPERTY eccel_instance_objects $<TARGET_OBJECTS:${name}>)
    string(APPEND instances "INSTANCE(${name}, ${backend}, ${needs})\n")
  endforeach()
  set(instances "${instances}" PARENT_SCOPE)
endfunction()

set(named_primes FIELD_SECP256K1 FIELD_SECP112R1 FIELD_P256 FIELD_25519)
foreach(lanes portable avx512)
  eccel_instances(weierstrass ${lanes} ${named_primes}
    LIMBS=1 LIMBS=2 LIMBS=3 LIMBS=4 LIMBS=5 LIMBS=8 LIMBS=11)
endforeach()
eccel_instances(weierstrass portable LIMBS=12) # for the scalars of the largest binary curves
eccel_instances(weierstrass avx2_fma FIELD_SECP256K1 FIELD_25519)
eccel_instances(weierstrass avx2 ${named_primes} FIELD_BLS12_377 FIELD_P384 FIELD_P521
  LIMBS=2 LIMBS=3 LIMBS=5 LIMBS=7 LIMBS=9 LIMBS=14 LIMBS=19)

# For G2, over the quadratic extensions of primes with 254 and with up to 384 bits.
eccel_instances(twist portable BASE_LIMBS=5 BASE_LIMBS=8)
eccel_instances(twist avx512 BASE_LIMBS=5 BASE_LIMBS=8)
eccel_instances(twist avx2 BASE_LIMBS=9 BASE_LIMBS=14)

foreach(lanes avx512 avx2_vpclmul avx2 portable)
  eccel_instances(binary ${lanes} DEGREE=163 DEGREE=233 DEGREE=283 DEGREE=409 DEGREE=571
    LIMBS=2 LIMBS=3 LIMBS=5 LIMBS=9)
endforeach()
file(CONFIGURE OUTPUT instances.inc CONTENT "${instances}")

target_include_directories(eccel_core_objects PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_sources(eccel_core_objects PRIVATE backend.c glv.c group.c points.c setup.c
  weierstrass/family.c weierstrass/psi.c weierstrass/subgroup.c
  binary/family.c binary/isomorphism.c binary/ladder.c binary/subgroup.c
  huff/add.c huff/family.c huff/map.c edwards/edwards.c)
