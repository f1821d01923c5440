pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
pkg_check_modules(SECP256K1 REQUIRED IMPORTED_TARGET libsecp256k1)

add_subdirectory(support)

# eccel_test(NAME SOURCE...) builds the cmocka program test_NAME, which CTest runs as NAME.
function(eccel_test name)
  add_executable(test_${name} ${ARGN})
  target_link_libraries(test_${name} PRIVATE eccel_test_support)
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()

foreach(folder api cli constant_time dlog field fuzz hw msm strain verify)
  add_subdirectory(${folder})
endforeach()

# install/check builds this against an installed copy. Here it is only compiled and linted.
add_library(install_consumer OBJECT install/consumer.c)
target_link_libraries(install_consumer PRIVATE eccel_static eccel_flags)
