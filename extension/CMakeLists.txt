# Generates the IDL and the Function Wizard's help from the catalog, and packs starwright.oxt.

find_program(UNOIDL_WRITE unoidl-write REQUIRED HINTS "${LIBREOFFICE_HOME}/sdk/bin")

set(generated "${PROJECT_BINARY_DIR}/generated")
add_custom_command(
  OUTPUT "${generated}/catalog.json"
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${generated}/package" "${generated}/source"
  COMMAND starwright_generate "${generated}"
  COMMAND "${UNOIDL_WRITE}" "${LIBREOFFICE_HOME}/program/types.rdb"
          "${LIBREOFFICE_HOME}/program/types/offapi.rdb"
          "${generated}/source/idl/starwright.idl" "${generated}/package/starwright.rdb"
  DEPENDS starwright_generate
  VERBATIM)

file(GLOB_RECURSE pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*")
add_custom_command(
  OUTPUT "${generated}/manual/index.html"
  COMMAND "${SYSTEM_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/manual.py" "${generated}"
          "${generated}/manual"
  DEPENDS manual.py manual.css ${pages} "${PROJECT_SOURCE_DIR}/README.md"
          "${PROJECT_SOURCE_DIR}/CHANGELOG.md"
          "${generated}/catalog.json"
  VERBATIM)

file(GLOB inputs CONFIGURE_DEPENDS *.* "${PROJECT_SOURCE_DIR}/samples/*.ods"
  "${PROJECT_SOURCE_DIR}/samples/templates/*.ots")
set(pack "${CMAKE_COMMAND}" "-DVERSION=${PROJECT_VERSION}" "-DGENERATED=${generated}")
add_custom_command(
  OUTPUT "${PROJECT_BINARY_DIR}/starwright.oxt"
  COMMAND ${pack} "-DLIBRARIES=${PROJECT_BINARY_DIR}/lib"
          "-DPACKAGE=${PROJECT_BINARY_DIR}/starwright.oxt"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/pack.cmake"
  DEPENDS starwright "${generated}/manual/index.html" "${PROJECT_SOURCE_DIR}/LICENSE" ${inputs}
  VERBATIM)
add_custom_target(oxt ALL DEPENDS "${PROJECT_BINARY_DIR}/starwright.oxt")

# For scripts/release, which first builds a library for each platform into cross/lib.
add_custom_target(cross_oxt
  COMMAND ${pack} "-DLIBRARIES=${PROJECT_BINARY_DIR}/cross/lib"
          "-DPACKAGE=${PROJECT_BINARY_DIR}/cross/starwright.oxt"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/pack.cmake"
  VERBATIM)
add_dependencies(cross_oxt oxt)

# Rewrites the committed copies. A test fails while they are stale.
add_custom_target(regenerate
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${generated}/source" "${PROJECT_SOURCE_DIR}"
  VERBATIM)
add_dependencies(regenerate oxt)
