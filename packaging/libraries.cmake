# The libraries of the Linux program.
include(CheckLinkerFlag)
include(CheckSourceCompiles)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(FUSE REQUIRED fuse3)
foreach(header fmt/format.h spdlog/logger.h nlohmann/json.hpp libdeflate.h xxhash.h utf8proc.h)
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

wastefs_library(deflate libdeflate_gzip_decompress)
wastefs_library(xxhash XXH64)
wastefs_library(utf8proc utf8proc_iterate)
# Newer ones need liburing and libnuma.
list(REMOVE_ITEM FUSE_STATIC_LIBRARIES fuse3)
wastefs_library(fuse3 fuse_session_mount ${FUSE_STATIC_LIBRARIES})

set(codec_libraries lib::deflate lib::xxhash lib::utf8proc)
