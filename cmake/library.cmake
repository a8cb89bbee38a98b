# libsixfold: the modules under src/, of which only what include/sixfold/ declares can be seen.

set(library_packages jansson zlib libpng sqlite3 libzstd lua5.4 inih libzip vorbis ogg)
get_property(library_modules GLOBAL PROPERTY SIXFOLD_ENGINE_MODULES)
list(TRANSFORM library_modules REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE library_objects)
list(TRANSFORM library_packages PREPEND PkgConfig:: OUTPUT_VARIABLE library_links)

# An archive has no hidden symbols of its own, so all is joined into one object and made local there.
add_custom_command(
  OUTPUT sixfold.o
  COMMAND "${CMAKE_LINKER}" -r -o sixfold.o ${library_objects}
  COMMAND "${CMAKE_OBJCOPY}" --wildcard --keep-global-symbol=six_* sixfold.o
  DEPENDS ${library_modules} ${library_objects}
  COMMAND_EXPAND_LISTS VERBATIM)

add_library(sixfold_static STATIC sixfold.o)
add_library(sixfold_shared SHARED ${library_objects})
add_dependencies(sixfold_shared ${library_modules})
target_link_libraries(sixfold_shared PRIVATE ${library_links} "${UNISTRING}" Iconv::Iconv
                                             Threads::Threads m)
# Without this list the linker would repeat symbols such as _end that libvorbis exports.
file(CONFIGURE OUTPUT exports.map CONTENT "{ global: six_*; local: *; };\n")
target_link_options(sixfold_shared PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map")
set_target_properties(sixfold_static sixfold_shared PROPERTIES OUTPUT_NAME sixfold LINKER_LANGUAGE C)
set_target_properties(sixfold_shared PROPERTIES VERSION ${PROJECT_VERSION}
                                                SOVERSION ${PROJECT_VERSION_MAJOR})
