# What scripts/test-wine runs: the unit tests built for Windows, and a host for the Windows library.

if(NOT WIN32)
  # Never built. It tells clang-tidy how to read these files.
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(windows_sources OBJECT ${sources})
  target_include_directories(windows_sources PRIVATE ..)
  target_compile_definitions(windows_sources PRIVATE "TYPE_LIST=\"\"")
  target_link_libraries(windows_sources PRIVATE starwright_workbook uno_sdk)
  return()
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/wine")
include_directories(..)
# The tests compile slowly and run quickly. At -O0, zig would turn UBSan on.
add_compile_options(-O0 -fno-sanitize=undefined)

# Debian has no Boost.Test library for Windows, so it is compiled from its headers.
file(CONFIGURE OUTPUT runner.cpp CONTENT
  "#define BOOST_TEST_MODULE starwright\n#include <boost/test/included/unit_test.hpp>\n")
add_library(test_support OBJECT "${CMAKE_CURRENT_BINARY_DIR}/runner.cpp" ../support/call.cpp)
set_target_properties(test_support PROPERTIES UNITY_BUILD OFF)
target_compile_definitions(test_support PUBLIC
  BOOST_TEST_NO_LIB "TEST_DATA=\"${PROJECT_SOURCE_DIR}/tests/data\"")
target_link_libraries(test_support PUBLIC starwright_workbook)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tests/*.cpp")
list(FILTER sources EXCLUDE REGEX
  "/tests/((bench|fuzz|limits|uno|windows)/[^/]*|main\\.cpp|support/call\\.cpp)$")
add_library(test_cases OBJECT ${sources})
target_link_libraries(test_cases PRIVATE test_support)
# The layers go first, so that the linker keeps their optimised copy of each inline function.
get_property(layers GLOBAL PROPERTY STARWRIGHT_LAYERS)
list(TRANSFORM layers REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
add_executable(unit_tests ${layers})
target_link_libraries(unit_tests PRIVATE test_cases test_support)

# Stand-ins for LibreOffice's sal3.dll and cppu3.dll.
list(APPEND sal_calls rtl_allocateMemory rtl_freeMemory rtl_uString_acquire stand_in_live_blocks)
foreach(library sal cppu)
  list(REMOVE_DUPLICATES ${library}_calls)
  list(JOIN ${library}_calls "\n" calls)
  file(CONFIGURE OUTPUT ${library}.def CONTENT "EXPORTS\n${calls}\n")
  add_library(${library}3 SHARED ${library}.cpp "${CMAKE_CURRENT_BINARY_DIR}/${library}.def")
  set_target_properties(${library}3 PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET default)
  target_link_libraries(${library}3 PRIVATE starwright_base uno_sdk)
endforeach()
target_link_libraries(cppu3 PRIVATE sal3)

set(type_list "${CMAKE_CURRENT_BINARY_DIR}/types.txt")
add_custom_command(OUTPUT "${type_list}"
  COMMAND /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/list_types.py" "${LIBREOFFICE_HOME}"
          "${type_list}"
  DEPENDS list_types.py
  VERBATIM)
target_sources(cppu3 PRIVATE typelib.cpp "${type_list}")
target_compile_definitions(cppu3 PRIVATE "TYPE_LIST=\"${type_list}\"")

file(GLOB sources CONFIGURE_DEPENDS ../uno/*.cpp)
list(FILTER sources EXCLUDE REGEX "/real_uno\\.cpp$")
add_executable(host_tests ${sources} library_test.cpp ../support/fake_host.cpp)
target_link_libraries(host_tests PRIVATE test_support uno_sdk sal3 cppu3)

add_custom_target(wine_tests DEPENDS unit_tests host_tests)
