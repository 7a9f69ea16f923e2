find_package(GTest REQUIRED)
include(GoogleTest)

# Tests spend their time in the product, so optimising them would only slow the build.
add_compile_options(-O0)

# Builders make inputs without GoogleTest, so that samples, benchmarks and fuzzers can use them.
wastefs_layer(wastefs_builders tests/builders wastefs_codec)

wastefs_layer(wastefs_test_support tests/support wastefs_builders wastefs_views GTest::gmock)
target_compile_definitions(wastefs_test_support PRIVATE
  WASTEFS_PROGRAM="$<TARGET_FILE:wastefs>" WASTEFS_CHECKOUT="${PROJECT_SOURCE_DIR}")

foreach(suite tree store cli mount fallout_save fallout_names fallout_data wasteland)
  add_executable(${suite}_tests)
  wastefs_sources(${suite}_tests tests/${suite})
  target_link_libraries(${suite}_tests PRIVATE wastefs_test_support GTest::gmock_main)
  add_dependencies(${suite}_tests wastefs)
  gtest_discover_tests(${suite}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 180)
endforeach()

add_executable(make_samples tools/make_samples.cc)
target_link_libraries(make_samples PRIVATE wastefs_builders)

# Linked as the program is, so that the two start equally fast.
add_executable(write_floor tools/write_floor.cc)
target_link_options(write_floor PRIVATE $<TARGET_PROPERTY:wastefs,LINK_OPTIONS>)

add_executable(bench)
wastefs_sources(bench tests/bench)
target_link_libraries(bench PRIVATE wastefs_test_support)
add_dependencies(bench wastefs write_floor)
