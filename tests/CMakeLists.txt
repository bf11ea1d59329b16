find_library(BOOST_TEST_LIBRARY boost_unit_test_framework REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
list(FILTER sources EXCLUDE REGEX "^(bench|fuzz|uno|windows)/")
add_executable(starwright_tests ${sources})
target_include_directories(starwright_tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(starwright_tests PRIVATE
  BOOST_TEST_DYN_LINK "TEST_DATA=\"${CMAKE_CURRENT_SOURCE_DIR}/data\"")
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(starwright_tests PRIVATE -O0) # They compile slowly and run quickly.
# In a unity build, GCC takes each test file for a header, whose fixtures should not be anonymous.
target_compile_options(starwright_tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
target_link_libraries(starwright_tests PRIVATE starwright_workbook "${BOOST_TEST_LIBRARY}")

add_test(NAME rules COMMAND starwright_tests --report_level=short --run_test=!caps)
add_test(NAME caps COMMAND starwright_tests --report_level=short --run_test=caps)

# Of two copies of an inline function, the linker keeps the first. With the layers put before the
# tests, that is the optimised one, and the suite is nearly three times as fast under the sanitizers.
get_property(layers GLOBAL PROPERTY STARWRIGHT_LAYERS)
foreach(layer IN LISTS layers)
  target_link_options(starwright_tests PRIVATE
    "-Wl,--whole-archive,$<TARGET_FILE:${layer}>,--no-whole-archive")
endforeach()

if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/uno/CMakeLists.txt")
  add_subdirectory(uno)
endif()
add_custom_target(test_programs DEPENDS starwright_tests $<TARGET_NAME_IF_EXISTS:starwright_uno_tests>)

add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(fuzz EXCLUDE_FROM_ALL)
