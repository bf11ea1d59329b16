# src/uno against LibreOffice's own uno_sal, uno_cppu and types, with stand-ins for its objects.
# tests/windows runs the same tests on the Windows library.

find_program(CPPUMAKER cppumaker REQUIRED HINTS "${LIBREOFFICE_HOME}/sdk/bin")
find_library(CPPUHELPER libuno_cppuhelpergcc3.so.3 REQUIRED HINTS "${LIBREOFFICE_HOME}/program")
set(headers "${CMAKE_CURRENT_BINARY_DIR}/include")
set(program "${LIBREOFFICE_HOME}/program")
execute_process(COMMAND "${CPPUMAKER}" -Gc -O "${headers}" "${program}/types.rdb"
  COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT unorc CONTENT "[Bootstrap]\nUNO_SERVICES=\nUNO_TYPES=\
file://${program}/types.rdb file://${program}/types/offapi.rdb\n")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(starwright_uno_tests ../main.cpp ${sources} ../support/call.cpp ../support/fake_host.cpp)
set_source_files_properties(../main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(starwright_uno_tests PRIVATE ..)
target_include_directories(starwright_uno_tests SYSTEM PRIVATE "${headers}")
target_compile_definitions(starwright_uno_tests PRIVATE
  $<TARGET_PROPERTY:starwright_tests,COMPILE_DEFINITIONS>
  "UNO_SETTINGS=\"${CMAKE_CURRENT_BINARY_DIR}/unorc\"")
set_target_properties(starwright_uno_tests PROPERTIES BUILD_RPATH "${program}")
target_compile_options(starwright_uno_tests PRIVATE -O0)
target_link_libraries(starwright_uno_tests PRIVATE
  starwright_uno "${CPPUHELPER}" "${BOOST_TEST_LIBRARY}")

add_test(NAME uno COMMAND starwright_uno_tests --report_level=short)
