# The libraries of wastefs.exe. packaging/build-windows has put conda-forge's into the build folder.
set(conda ${PROJECT_BINARY_DIR}/conda)
set(headers ${PROJECT_BINARY_DIR}/include)
include_directories(SYSTEM ${headers} ${conda}/Library/include fs/system/windows/text)
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN FMT_HEADER_ONLY XXH_INLINE_ALL
  UTF8PROC_STATIC)
# This libstdc++ has type_info::operator== both in its header and in its archive.
add_link_options(-Wl,--allow-multiple-definition)
# As much stack as on Linux.
add_link_options(-static -fstack-protector-strong -Wl,--stack,8388608,--no-insert-timestamp)

# These are headers alone, and the same on every system.
file(MAKE_DIRECTORY ${headers})
foreach(name fmt nlohmann xxhash.h utf8proc.h)
  file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()

file(COPY ${conda}/Library/bin/deflate.dll ${conda}/vcruntime140.dll
  DESTINATION ${PROJECT_BINARY_DIR})

# Windows has its own tables of code pages and of Unicode.
add_library(wastefs_windows_text STATIC
  fs/system/windows/text/iconv.cc fs/system/windows/text/utf8proc.cc)
target_link_libraries(wastefs_windows_text PUBLIC normaliz)

set(codec_libraries wastefs_windows_text ${conda}/Library/lib/deflate.lib)
