cmake_minimum_required(VERSION 3.20)
project(Starwright VERSION 0.3.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the Boost.Test suite" ON)
option(STARWRIGHT_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0) # With CMAKE_UNITY_BUILD, a target is compiled as one file.
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)

# Without -ffp-contract=off, Arm gives other last digits than x86.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -ffp-contract=off)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC 12 raises it wrongly inside std::string.
endif()
if(STARWRIGHT_WERROR)
  add_compile_options(-Werror)
endif()

include(cmake/dependencies.cmake)
add_subdirectory(src)

if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(extension)
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
if(BUILD_TESTING)
  add_subdirectory(tests/windows EXCLUDE_FROM_ALL)
endif()
