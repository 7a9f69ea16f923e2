cmake_minimum_required(VERSION 3.22)
project(wastefs VERSION 0.2.0 LANGUAGES CXX)

option(WASTEFS_TESTS "Build the tests" ON)
option(WASTEFS_UNITY "Compile each folder as one unit, which makes a full build faster" ON)
option(WASTEFS_PRECOMPILE "Precompile the libraries' headers, which makes clang faster" OFF)
option(WASTEFS_SANITIZE "Build everything under ASan and UBSan, and the fuzzer; needs clang" OFF)
option(WASTEFS_STATIC "Put the libraries, but for the C library, into the program" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_options(-Wall -Wextra -Wconversion -fstack-protector-strong)
include_directories(${PROJECT_SOURCE_DIR})
if(WASTEFS_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
    -D_GLIBCXX_ASSERTIONS -U_FORTIFY_SOURCE)
  add_link_options(-fsanitize=address,undefined)
endif()

if(WIN32)
  set(other_system linux)
  include(packaging/windows/libraries.cmake)
else()
  set(other_system windows)
  include(packaging/libraries.cmake)
  add_compile_options($<$<CONFIG:Release>:-ffunction-sections>) # For packaging/start_order.ld.
endif()

# Gives a target every source file below a folder, but for those of the other system.
function(wastefs_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cc)
  list(FILTER sources EXCLUDE REGEX "/${folder}/(${other_system}|windows/text)/")
  target_sources(${target} PRIVATE ${sources} ${PROJECT_SOURCE_DIR}/codec/io/error.h)
  set_target_properties(${target} PROPERTIES
    LINKER_LANGUAGE CXX UNITY_BUILD ${WASTEFS_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    get_filename_component(parent ${source} DIRECTORY)
    file(RELATIVE_PATH group ${PROJECT_SOURCE_DIR} ${parent})
    string(MAKE_C_IDENTIFIER ${group} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

function(wastefs_layer name folder)
  add_library(${name} STATIC)
  wastefs_sources(${name} ${folder})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

wastefs_layer(wastefs_codec codec ${codec_libraries})
wastefs_layer(wastefs_tree fs/tree wastefs_codec)
wastefs_layer(wastefs_system fs/system wastefs_codec)
wastefs_layer(wastefs_store fs/store wastefs_system)
wastefs_layer(wastefs_fallout fs/fallout wastefs_tree wastefs_store)
wastefs_layer(wastefs_wasteland fs/wasteland wastefs_tree wastefs_store)
wastefs_layer(wastefs_source fs/source wastefs_fallout wastefs_wasteland)
wastefs_layer(wastefs_cli fs/cli wastefs_source)
target_compile_definitions(wastefs_cli PRIVATE WASTEFS_VERSION="${PROJECT_VERSION}")

# g++ stops inlining once a unit has grown by 40%, and these large units hold the loops of a dump.
foreach(layer tree fallout)
  target_compile_options(wastefs_${layer} PRIVATE
    $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:--param=inline-unit-growth=150>)
endforeach()

# Debian has no static fmt or spdlog, so these two files compile them from their headers.
set_source_files_properties(codec/io/fmt_runtime.cc fs/fuse/log.cc PROPERTIES
  COMPILE_DEFINITIONS "FMT_HEADER_ONLY;SPDLOG_FMT_EXTERNAL" SKIP_PRECOMPILE_HEADERS ON)

set(common_headers <algorithm> <chrono> <functional> <map> <memory> <optional> <set> <span> <string>
  <unordered_map> <variant> <vector> <fmt/format.h>)
if(WASTEFS_PRECOMPILE OR WIN32)
  target_precompile_headers(wastefs_codec PRIVATE ${common_headers})
  foreach(layer tree store fallout wasteland source cli)
    target_precompile_headers(wastefs_${layer} REUSE_FROM wastefs_codec)
  endforeach()
endif()

# The one program that is tested, timed and installed. Its C library stays shared: a static one
# finds the system's code pages only on the release that it was built with.
add_executable(wastefs codec/io/error.h)
set_target_properties(wastefs PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(wastefs PRIVATE wastefs_cli)

if(WIN32)
  if(WASTEFS_TESTS)
    add_subdirectory(tests/store/windows)
  endif()
  return()
endif()

wastefs_layer(wastefs_fuse fs/fuse wastefs_tree wastefs_system lib::fuse3 Threads::Threads)
target_include_directories(wastefs_fuse SYSTEM PUBLIC ${FUSE_INCLUDE_DIRS})
target_link_libraries(wastefs_cli PUBLIC wastefs_fuse)
target_link_options(wastefs PRIVATE -Wl,--as-needed,-z,relro,-z,now)
if(WASTEFS_STATIC)
  set(start_order ${PROJECT_SOURCE_DIR}/packaging/start_order.ld)
  set_target_properties(wastefs PROPERTIES LINK_DEPENDS ${start_order})
  foreach(flag -static-libstdc++ -static-libgcc -Wl,--gc-sections -Wl,-z,pack-relative-relocs
      -T${start_order})
    string(MAKE_C_IDENTIFIER ${flag} name)
    check_linker_flag(CXX "${flag};-Wl,--fatal-warnings" WASTEFS${name})
    if(WASTEFS${name})
      target_link_options(wastefs PRIVATE ${flag})
    endif()
  endforeach()
endif()

add_subdirectory(packaging)

if(WASTEFS_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(tests/fuzz)
endif()
