# What scripts/bench needs besides the package. None of it is shipped.

# floor.oxt, an add-in that does nothing.
set(stage "${CMAKE_CURRENT_BINARY_DIR}/floor")
add_library(floor MODULE floor.cpp)
target_link_libraries(floor PRIVATE uno_sdk)
set_target_properties(floor PROPERTIES
  PREFIX "" SKIP_BUILD_RPATH ON LIBRARY_OUTPUT_DIRECTORY "${stage}")
add_custom_target(floor_oxt
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${CMAKE_CURRENT_SOURCE_DIR}/floor" "${stage}"
  COMMAND "${UNOIDL_WRITE}" "${LIBREOFFICE_HOME}/program/types.rdb"
          "${stage}/floor.idl" "${stage}/floor.rdb"
  COMMAND "${CMAKE_COMMAND}" -E chdir "${stage}" "${CMAKE_COMMAND}" -E tar cf ../floor.oxt
          --format=zip -- META-INF/manifest.xml floor.components floor.rdb floor.so floor.xcu
  DEPENDS floor
  VERBATIM)

file(GLOB sources CONFIGURE_DEPENDS ../limits/*loads.cpp ../support/*.cpp)
add_executable(growth growth.cpp ${sources})
target_include_directories(growth PRIVATE ..)
target_compile_definitions(growth PRIVATE $<TARGET_PROPERTY:starwright_tests,COMPILE_DEFINITIONS>)
target_link_libraries(growth PRIVATE starwright_workbook "${BOOST_TEST_LIBRARY}")
