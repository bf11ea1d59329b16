# Compiles with zig for one platform. Give -DZIG=<the program> and -DPLATFORM=<a name below>.
set(zig_linux_x86_64 x86_64-linux-gnu.2.17 Linux x86_64)
set(zig_linux_aarch64 aarch64-linux-gnu.2.17 Linux aarch64)
set(zig_windows_x86_64 x86_64-windows-gnu Windows x86_64)
set(zig_windows_aarch64 aarch64-windows-gnu Windows aarch64)
set(zig_macosx_x86_64 x86_64-macos.10.13 Darwin x86_64)
set(zig_macosx_aarch64 aarch64-macos.11.0 Darwin aarch64)
list(POP_FRONT zig_${PLATFORM} ZIG_TARGET CMAKE_SYSTEM_NAME CMAKE_SYSTEM_PROCESSOR)

set(CMAKE_CXX_COMPILER "${ZIG}" c++ -target ${ZIG_TARGET})
set(CMAKE_CXX_ARCHIVE_CREATE "\"${ZIG}\" ar qcs <TARGET> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_FINISH "")
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ZIG PLATFORM)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

# To identify the compiler, CMake would link a program, for which zig would spend minutes building a
# debug copy of its runtime. That step reads CXXFLAGS; with the cache entry set, nothing else does.
set(CMAKE_CXX_FLAGS "" CACHE STRING "Flags for every build type")
set(ENV{CXXFLAGS} -c)
