eccel_test(hw_tiles test_tiles.c)
eccel_test(hw_tile_kernels test_kernels.c)
target_link_libraries(test_hw_tile_kernels PRIVATE eccel_insides)
