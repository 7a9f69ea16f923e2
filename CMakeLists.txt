cmake_minimum_required(VERSION 3.22)
project(wastefs VERSION 0.1.0 LANGUAGES CXX)

option(WASTEFS_TESTS "Build the tests" ON)
option(WASTEFS_UNITY "Compile each folder as one unit, which makes a full build faster" ON)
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

include(CheckLinkerFlag)
include(CheckSourceCompiles)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(FUSE REQUIRED fuse3)
foreach(header fmt/format.h spdlog/logger.h nlohmann/json.hpp png.h zlib.h libdeflate.h xxhash.h
    utf8proc.h)
  string(MAKE_C_IDENTIFIER ${header} name)
  find_path(WASTEFS_${name} ${header} REQUIRED)
  include_directories(SYSTEM ${WASTEFS_${name}})
endforeach()

# Loading shared libraries takes longer than most commands. So the target lib::NAME is the static
# library, if there is one and a call of `symbol` links with it and the further arguments.
function(wastefs_library name symbol)
  find_library(WASTEFS_lib${name} ${name} HINTS ${FUSE_LIBRARY_DIRS} REQUIRED)
  cmake_path(REPLACE_EXTENSION WASTEFS_lib${name} .a OUTPUT_VARIABLE archive)
  set(CMAKE_REQUIRED_LIBRARIES ${archive} ${ARGN})
  if(WASTEFS_STATIC AND EXISTS ${archive})
    check_source_compiles(CXX "extern \"C\" void ${symbol}(); int main() { ${symbol}(); }"
      WASTEFS_lib${name}_links_statically)
  endif()
  add_library(lib::${name} INTERFACE IMPORTED)
  if(WASTEFS_STATIC AND WASTEFS_lib${name}_links_statically)
    target_link_libraries(lib::${name} INTERFACE ${CMAKE_REQUIRED_LIBRARIES})
  else()
    target_link_libraries(lib::${name} INTERFACE ${WASTEFS_lib${name}})
  endif()
endfunction()

wastefs_library(z inflate)
wastefs_library(png png_image_write_to_memory lib::z)
wastefs_library(deflate libdeflate_gzip_decompress)
wastefs_library(xxhash XXH64)
wastefs_library(utf8proc utf8proc_iterate)
# Newer ones need liburing and libnuma.
list(REMOVE_ITEM FUSE_STATIC_LIBRARIES fuse3)
wastefs_library(fuse3 fuse_session_mount ${FUSE_STATIC_LIBRARIES})

# Gives a target every source file below a folder.
function(wastefs_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cc)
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

wastefs_layer(wastefs_codec codec lib::png lib::z lib::deflate lib::xxhash lib::utf8proc)
wastefs_layer(wastefs_tree fs/tree wastefs_codec)
wastefs_layer(wastefs_system fs/system wastefs_codec)
wastefs_layer(wastefs_store fs/store wastefs_system)
wastefs_layer(wastefs_fallout fs/fallout wastefs_tree wastefs_store)
wastefs_layer(wastefs_wasteland fs/wasteland wastefs_tree wastefs_store)
wastefs_layer(wastefs_source fs/source wastefs_fallout wastefs_wasteland)
wastefs_layer(wastefs_fuse fs/fuse wastefs_tree wastefs_system lib::fuse3 Threads::Threads)
wastefs_layer(wastefs_cli fs/cli wastefs_fuse wastefs_source)
target_include_directories(wastefs_fuse SYSTEM PUBLIC ${FUSE_INCLUDE_DIRS})
target_compile_definitions(wastefs_cli PRIVATE WASTEFS_VERSION="${PROJECT_VERSION}")

# Debian has no static fmt or spdlog, so these two files compile them from their headers.
set_source_files_properties(codec/io/fmt_runtime.cc fs/fuse/log.cc PROPERTIES
  COMPILE_DEFINITIONS "FMT_HEADER_ONLY;SPDLOG_FMT_EXTERNAL")

# The one program that is tested, timed and installed. Its C library stays shared: a static one
# finds the system's code pages only on the release that it was built with.
add_executable(wastefs codec/io/error.h)
set_target_properties(wastefs PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(wastefs PRIVATE wastefs_cli)
target_link_options(wastefs PRIVATE -Wl,--as-needed,-z,relro,-z,now)
if(WASTEFS_STATIC)
  foreach(flag -static-libstdc++ -static-libgcc -Wl,--gc-sections -Wl,-z,pack-relative-relocs)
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
