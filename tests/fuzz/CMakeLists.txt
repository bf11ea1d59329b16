# For scripts/fuzz, which builds it with clang and the sanitizers.
add_executable(starwright_fuzz
  main.cpp catalog.cpp readers.cpp ../support/call.cpp)
target_include_directories(starwright_fuzz PRIVATE ..)
target_compile_definitions(starwright_fuzz PRIVATE
  $<TARGET_PROPERTY:starwright_tests,COMPILE_DEFINITIONS>)
target_link_options(starwright_fuzz PRIVATE -fsanitize=fuzzer)
target_link_libraries(starwright_fuzz PRIVATE starwright_sheet "${BOOST_TEST_LIBRARY}")
