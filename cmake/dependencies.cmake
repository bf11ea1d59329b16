# Finds the headers of Boost and {fmt} and the LibreOffice SDK, and names the platform as LibreOffice does.

find_path(BOOST_HEADERS boost/nowide/utf/convert.hpp REQUIRED
  DOC "The folder that holds the boost/ headers, version 1.74 or later")
find_path(FMT_HEADERS fmt/format.h REQUIRED
  DOC "The folder that holds the fmt/ headers, version 9 or later")

# The first Python on PATH often lacks the system's packages.
find_program(SYSTEM_PYTHON python3 REQUIRED HINTS /usr/bin NO_CMAKE_FIND_ROOT_PATH
  DOC "A Python that has markdown-it-py and mdit-py-plugins")

file(GLOB office_homes /opt/libreoffice*)
find_path(LIBREOFFICE_HOME program/types.rdb REQUIRED
  HINTS ENV LIBREOFFICE_HOME
  PATHS /usr/lib/libreoffice /usr/lib64/libreoffice /usr/local/lib/libreoffice ${office_homes}
  NO_CMAKE_FIND_ROOT_PATH
  DOC "LibreOffice's folder, which holds program/ and sdk/")
find_path(LIBREOFFICE_SDK_HEADERS uno/dispatcher.h REQUIRED
  HINTS "${LIBREOFFICE_HOME}/sdk/include" PATH_SUFFIXES libreoffice)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  set(processor aarch64)
else()
  set(processor "${CMAKE_SYSTEM_PROCESSOR}")
endif()

add_library(uno_sdk INTERFACE)
if(WIN32)
  set(STARWRIGHT_PLATFORM "windows_${processor}")
  # The SDK's headers take any compiler but MSVC for a Unix one.
  target_compile_definitions(uno_sdk INTERFACE SAL_UNX)
elseif(APPLE)
  set(STARWRIGHT_PLATFORM "macosx_${processor}")
  target_compile_definitions(uno_sdk INTERFACE MACOSX)
else()
  set(STARWRIGHT_PLATFORM "linux_${processor}")
  target_compile_definitions(uno_sdk INTERFACE LINUX)
endif()

if(CMAKE_CROSSCOMPILING)
  include("${CMAKE_CURRENT_LIST_DIR}/cross/link.cmake")
else()
  foreach(library uno_sal uno_cppu)
    find_library(${library}_FILE NAMES ${library} lib${library}.so.3 REQUIRED
      HINTS "${LIBREOFFICE_HOME}/sdk/lib" "${LIBREOFFICE_HOME}/program")
    target_link_libraries(uno_sdk INTERFACE "${${library}_FILE}")
  endforeach()
endif()
target_include_directories(uno_sdk SYSTEM INTERFACE "${LIBREOFFICE_SDK_HEADERS}")
