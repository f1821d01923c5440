foreach(topic callers shortage)
  eccel_test(strain_${topic} test_${topic}.c errands.c)
  target_link_libraries(test_strain_${topic} PRIVATE PkgConfig::SECP256K1)
endforeach()

foreach(function malloc calloc realloc reallocarray aligned_alloc strdup strndup free pthread_create)
  target_link_options(test_strain_shortage PRIVATE LINKER:--wrap=${function})
endforeach()
