# The store's tests as a Windows program. Debian ships GoogleTest's source for such builds.
add_compile_options(-O0)
set(googletest /usr/src/googletest)
add_library(googletest STATIC EXCLUDE_FROM_ALL ${googletest}/googletest/src/gtest-all.cc
  ${googletest}/googlemock/src/gmock-all.cc ${googletest}/googlemock/src/gmock_main.cc)
target_compile_options(googletest PRIVATE -w)
target_include_directories(googletest SYSTEM PUBLIC ${googletest}/googletest/include
  ${googletest}/googlemock/include PRIVATE ${googletest}/googletest ${googletest}/googlemock)

add_executable(store_tests ${PROJECT_SOURCE_DIR}/tests/support/files.cc)
wastefs_sources(store_tests tests/store)
target_compile_definitions(store_tests PRIVATE WASTEFS_CHECKOUT="${PROJECT_SOURCE_DIR}")
target_link_libraries(store_tests PRIVATE wastefs_store googletest)
