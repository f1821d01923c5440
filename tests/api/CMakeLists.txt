foreach(topic batches curve_files encodings fixed_base generic_primes options refusals secp256k1
              subgroups tiny_curves binary_curves binary_files huff pem tiny_binary)
  eccel_test(api_${topic} test_${topic}.c)
endforeach()
target_link_libraries(test_api_secp256k1 PRIVATE PkgConfig::SECP256K1)

add_test(NAME api_exports COMMAND ${CMAKE_COMMAND}
  -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:eccel_shared> -DHEADERS=${PROJECT_SOURCE_DIR}/include
  -P ${CMAKE_CURRENT_SOURCE_DIR}/exports.cmake)
