# Links to UNO for another platform, with only this machine's SDK at hand.

# Every UNO call that the library makes. The link fails if one is missing here.
set(sal_calls
  rtl_string2UString rtl_uString_newFromStr_WithLength rtl_uString_release)
set(cppu_calls
  typelib_static_type_getByTypeClass typelib_typedescription_getByName
  typelib_typedescription_release typelib_typedescriptionreference_equals
  typelib_typedescriptionreference_new typelib_typedescriptionreference_newByAsciiName
  typelib_typedescriptionreference_release uno_type_any_assign uno_type_any_construct
  uno_type_assignData uno_type_copyData uno_type_destructData uno_type_sequence_assign
  uno_type_sequence_construct)

# The libraries' folder may be /usr/include, whose other headers are for this machine alone.
set(portable "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${portable}")
file(CREATE_LINK "${BOOST_HEADERS}/boost" "${portable}/boost" SYMBOLIC)
file(CREATE_LINK "${FMT_HEADERS}/fmt" "${portable}/fmt" SYMBOLIC)
set(BOOST_HEADERS "${portable}")
set(FMT_HEADERS "${portable}")
add_compile_definitions(BOOST_NO_CXX98_FUNCTION_BASE)

# No path of this machine may reach the library, or two builds would differ.
add_compile_options(-g0
  "-ffile-prefix-map=${PROJECT_SOURCE_DIR}=." "-ffile-prefix-map=${PROJECT_BINARY_DIR}=build")
# Six libraries must fit in a package that can be attached to a post.
add_compile_options(-Os -ffunction-sections -fdata-sections "SHELL:-Xclang -fmerge-functions")
add_link_options(-s)

add_link_options($<$<PLATFORM_ID:Linux>:LINKER:--no-undefined>)

foreach(library sal cppu)
  set(stub "${PROJECT_BINARY_DIR}/${library}")
  if(WIN32)
    string(REPLACE x86_64 i386:x86-64 machine "${processor}")
    string(REPLACE aarch64 arm64 machine "${machine}")
    list(JOIN ${library}_calls "\n" calls)
    file(WRITE "${stub}.def" "LIBRARY ${library}3.dll\nEXPORTS\n${calls}\n")
    execute_process(COMMAND "${ZIG}" dlltool -m ${machine} -d "${stub}.def" -l "${stub}.lib"
      COMMAND_ERROR_IS_FATAL ANY)
    target_link_libraries(uno_sdk INTERFACE "${stub}.lib")
  elseif(NOT APPLE)
    # A stand-in of the right name, so that ours asks the loader for the real one.
    list(TRANSFORM ${library}_calls
      REPLACE "(.+)" "extern \"C\" [[gnu::visibility(\"default\")]] void \\1() {}"
      OUTPUT_VARIABLE calls)
    list(JOIN calls "\n" calls)
    file(CONFIGURE OUTPUT "${stub}.cpp" CONTENT "${calls}\n")
    add_library(uno_${library} SHARED "${stub}.cpp")
    set_target_properties(uno_${library} PROPERTIES SOVERSION 3)
    target_link_libraries(uno_sdk INTERFACE uno_${library})
  endif()
endforeach()

if(WIN32)
  target_include_directories(uno_sdk SYSTEM INTERFACE "${CMAKE_CURRENT_LIST_DIR}/windows")
elseif(APPLE)
  string(CONCAT CMAKE_CXX_CREATE_SHARED_MODULE
    "\"${CMAKE_CURRENT_LIST_DIR}/link-macos.sh\" \"${ZIG}\" ${ZIG_TARGET} "
    "<TARGET> <OBJECTS> <LINK_LIBRARIES>")
endif()
