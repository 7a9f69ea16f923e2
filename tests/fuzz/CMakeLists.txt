find_package(GTest REQUIRED)
add_compile_options(-O0)

# Every build compiles the targets, so that they cannot fall behind the code.
wastefs_layer(wastefs_fuzz_targets tests/fuzz/targets wastefs_builders wastefs_source)

add_executable(damage_tests damage_test.cc seeds_test.cc)
target_link_libraries(damage_tests PRIVATE
  wastefs_fuzz_targets wastefs_test_support GTest::gmock_main)
gtest_discover_tests(damage_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 180)

if(WASTEFS_SANITIZE)
  add_executable(fuzzer fuzzer.cc)
  target_link_libraries(fuzzer PRIVATE wastefs_fuzz_targets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
