# Each family of fields has one source, instance.c, that is compiled once for every pair of a field
# and a set of lane primitives. FAMILY_instances.inc lists the results for the family's setup.c.

set(lane_sets portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
  list(APPEND lane_sets avx2 avx2_vpclmul avx512)
  set(avx2_options -mavx2 -mpclmul)
  set(avx2_vpclmul_options ${avx2_options} -mvpclmulqdq)
  set(avx512_options -mavx512ifma -mavx512dq -mavx512bw -mavx512vl -mvpclmulqdq)
endif()

# Left to itself, GCC moves every product of a column ahead of the sums, and spills them.
set(kernel_options $<$<C_COMPILER_ID:GNU>:-fno-tree-ter -fno-tree-reassoc>)

# eccel_instances(FAMILY LANE_SET DEFINITION...), with one definition for each field
function(eccel_instances family lanes)
  if(NOT lanes IN_LIST lane_sets)
    return()
  endif()
  string(REGEX REPLACE "_.*" "" header ${lanes})
  string(TOUPPER ECCEL_BACKEND_${header} backend)
  foreach(definition IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER "${family}_${definition}_${lanes}" name)
    string(TOLOWER ${name} name)
    add_library(${name} OBJECT ${family}/instance.c)
    target_link_libraries(${name} PRIVATE eccel_internal)
    target_compile_definitions(${name} PRIVATE
      ${definition} INSTANCE=${name} LANES_HEADER="field/lanes/${header}.h")
    target_compile_options(${name} PRIVATE ${kernel_options} ${${lanes}_options})
    set_property(GLOBAL APPEND PROPERTY eccel_kernel_objects $<TARGET_OBJECTS:${name}>)
    string(APPEND ${family}_instances "INSTANCE(${name}, ${backend})\n")
  endforeach()
  set(${family}_instances "${${family}_instances}" PARENT_SCOPE)
endfunction()

set(named_primes FIELD_SECP256K1 FIELD_SECP112R1 FIELD_P256)
foreach(lanes portable avx512)
  eccel_instances(prime ${lanes} ${named_primes}
    LIMBS=1 LIMBS=2 LIMBS=3 LIMBS=4 LIMBS=5 LIMBS=8 LIMBS=11)
endforeach()
eccel_instances(prime avx2 ${named_primes} FIELD_BLS12_377
  LIMBS=2 LIMBS=3 LIMBS=5 LIMBS=7 LIMBS=9 LIMBS=14 LIMBS=19)
file(CONFIGURE OUTPUT prime_instances.inc CONTENT "${prime_instances}")

foreach(lanes avx512 avx2_vpclmul avx2 portable)
  eccel_instances(binary ${lanes} DEGREE=163 DEGREE=233 DEGREE=283 DEGREE=409 DEGREE=571
    LIMBS=2 LIMBS=3 LIMBS=5 LIMBS=9)
endforeach()
file(CONFIGURE OUTPUT binary_instances.inc CONTENT "${binary_instances}")

target_include_directories(eccel_objects PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_sources(eccel_objects PRIVATE backend.c field.c prime/safegcd.c prime/setup.c prime/sqrt.c
  binary/polynomial.c binary/quadratic.c binary/setup.c)
