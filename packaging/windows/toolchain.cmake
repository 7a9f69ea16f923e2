# The headers and libraries are those of Debian's mingw-w64. Its assembler and linker take minutes
# over this many sections, so LLVM's tools do the work.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_CXX_COMPILER clang++)
set(CMAKE_CXX_COMPILER_TARGET x86_64-w64-mingw32)

execute_process(COMMAND x86_64-w64-mingw32-g++-posix -print-libgcc-file-name OUTPUT_VARIABLE libgcc)
cmake_path(GET libgcc PARENT_PATH runtime)
set(CMAKE_CXX_FLAGS_INIT "-femulated-tls -nostdlibinc -isystem ${runtime}/include/c++ \
-isystem ${runtime}/include/c++/x86_64-w64-mingw32 -isystem /usr/x86_64-w64-mingw32/include")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-fuse-ld=lld -L${runtime} -pthread -Qunused-arguments")
