# Compiles the assets and the catalogues into the base module.

# The catalogues are built in as text. msgfmt only checks them, as some are formats for printf.
find_program(MSGFMT msgfmt REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS po/*.po)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/made/locale")
foreach(translation IN LISTS translations)
  get_filename_component(language "${translation}" NAME_WE)
  set(catalogue "${PROJECT_BINARY_DIR}/made/locale/${language}.po")
  add_custom_command(
    OUTPUT "${catalogue}"
    COMMAND "${MSGFMT}" --check -o "${language}.mo" "${translation}"
    COMMAND "${CMAKE_COMMAND}" -E copy "${translation}" "${catalogue}"
    DEPENDS "${translation}"
    VERBATIM)
  list(APPEND catalogues "${catalogue}")
endforeach()

file(GLOB_RECURSE assets CONFIGURE_DEPENDS assets/*)
add_custom_command(
  OUTPUT assets.c
  COMMAND "${CMAKE_COMMAND}" "-DASSETS=${PROJECT_SOURCE_DIR}/assets"
          "-DMADE=${PROJECT_BINARY_DIR}/made" -DOUTPUT=assets.c -P
          "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  DEPENDS ${assets} ${catalogues} cmake/embed.cmake
  COMMENT "Embedding assets"
  VERBATIM)
target_sources(sixfold_base PRIVATE "${PROJECT_BINARY_DIR}/assets.c")
