# These test the library's insides, which the libraries themselves do not export.
foreach(topic prime_kernels binary_kernels safegcd glv)
  eccel_test(field_${topic} test_${topic}.c)
  target_link_libraries(test_field_${topic} PRIVATE eccel_insides)
endforeach()
