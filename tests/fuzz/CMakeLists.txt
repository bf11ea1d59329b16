# For scripts/fuzz, which builds it with clang and the sanitizers.
file(GLOB sources CONFIGURE_DEPENDS *.cpp ../support/*.cpp)
add_executable(starwright_fuzz ${sources})
target_include_directories(starwright_fuzz PRIVATE ..)
target_compile_definitions(starwright_fuzz PRIVATE
  $<TARGET_PROPERTY:starwright_tests,COMPILE_DEFINITIONS>)
target_link_options(starwright_fuzz PRIVATE -fsanitize=fuzzer)
target_link_libraries(starwright_fuzz PRIVATE starwright_workbook "${BOOST_TEST_LIBRARY}")
