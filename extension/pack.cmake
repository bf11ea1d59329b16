# Packs an .oxt. Run with cmake -P, and these variables:
#   VERSION    the extension's version
#   GENERATED  the generator's folder, with package/ and manual/
#   LIBRARIES  a folder with one subfolder for each platform, named as LibreOffice names it
#   PACKAGE    the file to write
# If the environment's STARWRIGHT_ADDRESS is the page of the latest release, the package names an
# update feed under it, and that feed is written beside the package.
cmake_minimum_required(VERSION 3.20)

set(source "${CMAKE_CURRENT_LIST_DIR}")
set(stage "${PACKAGE}.contents")
file(REMOVE_RECURSE "${stage}" "${PACKAGE}")

file(GLOB libraries RELATIVE "${LIBRARIES}"
  "${LIBRARIES}/*/starwright.so" "${LIBRARIES}/*/starwright.dll" "${LIBRARIES}/*/starwright.dylib")
if(NOT libraries)
  message(FATAL_ERROR "There is no library to pack in ${LIBRARIES}")
endif()

foreach(library IN LISTS libraries)
  cmake_path(GET library PARENT_PATH platform)
  cmake_path(GET library FILENAME LIBRARY_NAME)
  list(APPEND platforms "${platform}")
  file(COPY "${LIBRARIES}/${library}" DESTINATION "${stage}/${platform}")
  configure_file("${source}/starwright.components.in" "${stage}/${platform}/starwright.components")
  string(APPEND COMPONENTS
    "  <manifest:file-entry manifest:full-path=\"${platform}/starwright.components\"\n"
    "    manifest:media-type=\"application/vnd.sun.star.uno-components;platform=${platform}\"/>\n")
endforeach()
list(JOIN platforms "," PLATFORMS)

set(ADDRESS "$ENV{STARWRIGHT_ADDRESS}")
cmake_path(REPLACE_FILENAME PACKAGE starwright.update.xml OUTPUT_VARIABLE feed)
file(REMOVE "${feed}")
if(ADDRESS)
  if(NOT ADDRESS MATCHES "^https://[-A-Za-z0-9._~/]*[^/]$" OR ADDRESS MATCHES "[\"<>& ]")
    message(FATAL_ERROR "The address must start with https:// and have a plain path: ${ADDRESS}")
  endif()
  configure_file("${source}/update.xml.in" "${feed}")
  string(CONCAT UPDATES "\n  <update-information>\n"
    "    <src xlink:href=\"${ADDRESS}/download/starwright.update.xml\"/>\n  </update-information>")
endif()

configure_file("${source}/description.xml.in" "${stage}/description.xml")
file(GLOB configuration "${source}/*.xc[su]")
file(COPY "${GENERATED}/package/" "${GENERATED}/manual" ${configuration}
          "${source}/description.txt" "${source}/icon.png" "${source}/sidebar.svg"
          "${source}/../LICENSE"
     DESTINATION "${stage}")
file(GLOB configuration RELATIVE "${stage}" "${stage}/*.xcu")
foreach(file IN LISTS configuration)
  string(APPEND CONFIGURATION "  <manifest:file-entry manifest:full-path=\"${file}\"\n"
    "    manifest:media-type=\"application/vnd.sun.star.configuration-data\"/>\n")
endforeach()
configure_file("${source}/manifest.xml.in" "${stage}/META-INF/manifest.xml")
file(GLOB templates "${source}/../samples/templates/*.ots")
file(COPY ${templates} DESTINATION "${stage}/templates/Starwright")
file(GLOB examples "${source}/../samples/*.ods")
list(FILTER examples EXCLUDE REGEX "/start-here.ods$")
file(COPY ${examples} DESTINATION "${stage}/examples")

# The same files must give the same bytes, so the archive records no real time, owner or umask.
find_program(ZIP zip REQUIRED)
file(GLOB_RECURSE files RELATIVE "${stage}" "${stage}/*")
set(ENV{TZ} UTC0)
set(ENV{ZIPOPT} "")
set(here WORKING_DIRECTORY "${stage}" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod 644 ${files} ${here})
execute_process(COMMAND touch -t 200001010000 ${files} ${here})
execute_process(COMMAND "${ZIP}" -q -X -9 "${PACKAGE}" ${files} ${here})
file(REMOVE_RECURSE "${stage}")
