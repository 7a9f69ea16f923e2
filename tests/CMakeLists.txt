find_package(GTest REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
include(GoogleTest)

# Tests spend their time in the product, so optimising them would only slow the build.
add_compile_options(-O0)
if(WASTEFS_SANITIZE)
  # These are for the product. ASan stays, as the linker may give the product a test's template.
  add_compile_options(-fno-sanitize=undefined,fuzzer-no-link)
endif()

# Builders make inputs without GoogleTest, so that samples, benchmarks and fuzzers can use them.
wastefs_layer(wastefs_builders tests/builders wastefs_system)
target_link_libraries(wastefs_builders PRIVATE ZLIB::ZLIB)

wastefs_layer(wastefs_test_support tests/support wastefs_builders wastefs_source GTest::gmock)
target_compile_definitions(wastefs_test_support PRIVATE
  WASTEFS_PROGRAM="$<TARGET_FILE:wastefs>" WASTEFS_CHECKOUT="${PROJECT_SOURCE_DIR}")
if(WASTEFS_PRECOMPILE)
  target_precompile_headers(wastefs_test_support PRIVATE ${common_headers} <gmock/gmock.h>)
endif()

foreach(suite tree store cli mount fallout/save fallout/install fallout/names fallout/data wasteland)
  string(MAKE_C_IDENTIFIER ${suite}_tests target)
  add_executable(${target})
  wastefs_sources(${target} tests/${suite})
  target_link_libraries(${target} PRIVATE wastefs_test_support GTest::gmock_main)
  add_dependencies(${target} wastefs)
  if(WASTEFS_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM wastefs_test_support)
  endif()
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 180)
endforeach()
target_link_libraries(fallout_names_tests PRIVATE PNG::PNG)

add_library(lose_mount_point MODULE tools/lose_mount_point.cc)
target_compile_options(lose_mount_point PRIVATE -fno-sanitize=all)
add_dependencies(mount_tests lose_mount_point)
target_compile_definitions(mount_tests PRIVATE
  WASTEFS_LOSE_MOUNT_POINT="$<TARGET_FILE:lose_mount_point>")

add_executable(make_samples tools/make_samples.cc)
target_link_libraries(make_samples PRIVATE wastefs_builders)

# Linked as the program is, so that the two start equally fast.
add_executable(write_floor tools/write_floor.cc)
target_link_options(write_floor PRIVATE $<TARGET_PROPERTY:wastefs,LINK_OPTIONS>)

add_executable(bench)
wastefs_sources(bench tests/bench)
target_link_libraries(bench PRIVATE wastefs_test_support)
add_dependencies(bench wastefs write_floor)
