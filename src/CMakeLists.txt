if(CMAKE_CROSSCOMPILING)
  # The release is compiled for size, but for these, which every square of a ship passes through.
  set(hot_sources input/table.cpp sheet/ship_argument.cpp grid/text/drawing_reader.cpp
    grid/text/notation.cpp grid/model/parts.cpp grid/model/ship.cpp grid/model/stats.cpp
    grid/model/chains.cpp grid/rules/legality.cpp grid/rules/pieces.cpp grid/rules/symmetry.cpp)
endif()

# Each folder is a layer, and may use only the layers that it links to.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${name}/*.cpp")
  list(REMOVE_ITEM sources ${hot_sources})
  add_library(starwright_${name} STATIC ${sources})
  target_link_libraries(starwright_${name} PUBLIC ${ARGN})
  set_property(GLOBAL APPEND PROPERTY STARWRIGHT_LAYERS starwright_${name})
endfunction()

add_layer(base)
target_include_directories(starwright_base PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(starwright_base SYSTEM PUBLIC "${BOOST_HEADERS}")
target_include_directories(starwright_base SYSTEM PRIVATE "${FMT_HEADERS}")
add_layer(input starwright_base) # `messages`, between the two, has only headers.

# The names of HTML's entities, as " amp=#38 lt=#60 ", from the table that Python's library keeps.
execute_process(COMMAND "${SYSTEM_PYTHON}" -c "from html.entities import name2codepoint as codes
print(*(f'{name}=#{code}' for name, code in sorted(codes.items())), end='')"
  OUTPUT_VARIABLE entities COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT entities/html_entities.hpp CONTENT "#include <string_view>
inline constexpr std::string_view html_entities = \" ${entities} apos=#39 \";\n")
target_include_directories(starwright_input SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/entities")

add_layer(expstr starwright_input)
add_layer(grid starwright_input)
add_layer(report starwright_expstr starwright_grid)
add_layer(picture starwright_report)
add_layer(sheet starwright_picture)
add_layer(workbook starwright_sheet)
if(CMAKE_UNITY_BUILD)
  target_compile_definitions(starwright_sheet PRIVATE "STARWRIGHT_VERSION=\"${PROJECT_VERSION}\"")
else()
  set_source_files_properties(sheet/functions/general.cpp PROPERTIES
    COMPILE_DEFINITIONS "STARWRIGHT_VERSION=\"${PROJECT_VERSION}\"")
endif()

# The library that Calc loads. It exports one symbol, and finds UNO in the office that loads it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS uno/*.cpp)
add_library(starwright_uno OBJECT ${sources})
target_link_libraries(starwright_uno PUBLIC starwright_workbook uno_sdk)
add_library(starwright MODULE)
target_link_libraries(starwright PRIVATE starwright_uno)
set_target_properties(starwright PROPERTIES
  PREFIX "" SKIP_BUILD_RPATH ON
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/${STARWRIGHT_PLATFORM}")
if(APPLE)
  set_target_properties(starwright PROPERTIES SUFFIX .dylib)
elseif(NOT WIN32)
  target_link_options(starwright PRIVATE
    "LINKER:--version-script,${CMAKE_CURRENT_SOURCE_DIR}/uno/exports.map")
endif()

if(CMAKE_CROSSCOMPILING)
  target_sources(starwright PRIVATE "${PROJECT_SOURCE_DIR}/cmake/cross/no_demangler.cpp")
  # For size alone, but for the rules. zig takes a plain -Oz for -Os.
  foreach(layer input report picture sheet workbook uno)
    target_compile_options(starwright_${layer} PRIVATE "SHELL:-Xclang -Oz")
  endforeach()
  set_source_files_properties(uno/invoke.cpp uno/values.cpp PROPERTIES COMPILE_OPTIONS "-Xclang;-O2")
  add_library(starwright_hot STATIC ${hot_sources})
  target_compile_options(starwright_hot PRIVATE "SHELL:-Xclang -O2")
  target_link_libraries(starwright_hot PRIVATE starwright_sheet)
  target_link_libraries(starwright_sheet INTERFACE starwright_hot)
  # It goes first, so that the linker keeps its copy of each inline function.
  target_sources(starwright PRIVATE $<TARGET_OBJECTS:starwright_hot>)
else()
  file(GLOB sources CONFIGURE_DEPENDS generate/*.cpp)
  add_executable(starwright_generate ${sources})
  find_path(JSON_HEADERS nlohmann/json.hpp REQUIRED)
  target_include_directories(starwright_generate SYSTEM PRIVATE "${JSON_HEADERS}")
  target_link_libraries(starwright_generate PRIVATE starwright_workbook)
endif()
