# Each module is a library that can include only itself and the modules that it declares. Its
# include path is a folder that holds one link, to itself, so nothing else is in sight.

set(SIXFOLD_WARNINGS
    -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2)
if(SIXFOLD_WERROR)
  list(APPEND SIXFOLD_WARNINGS -Werror)
endif()

# Declares the module in the folder PATH, as the target sixfold_NAME after that folder's last name.
#   NAME       another name, where that one is taken
#   USES       modules that it and its users may include
#   HIDES      modules that only it may include
#   LIBRARIES  packaged ones
# One under src/ is part of libsixfold, unless it is marked NOT_IN_LIBRARY.
# A module must be declared before its users, so there can be no circle.
function(sixfold_module path)
  cmake_parse_arguments(PARSE_ARGV 1 MODULE "NOT_IN_LIBRARY" "NAME" "USES;HIDES;LIBRARIES")
  get_filename_component(name "${path}" NAME)
  if(MODULE_NAME)
    set(name ${MODULE_NAME})
  endif()
  foreach(used IN LISTS MODULE_USES MODULE_HIDES)
    if(NOT TARGET sixfold_${used})
      message(FATAL_ERROR "${path} uses ${used}, which is not declared before it")
    endif()
  endforeach()
  list(TRANSFORM MODULE_USES PREPEND sixfold_)
  list(TRANSFORM MODULE_HIDES PREPEND sixfold_)
  set(folder "${PROJECT_SOURCE_DIR}/${path}")
  set(include_path "${PROJECT_BINARY_DIR}/modules/${name}")
  string(REGEX REPLACE "^(src|app)/" "${include_path}/" link "${path}")
  get_filename_component(link_folder "${link}" DIRECTORY)
  file(MAKE_DIRECTORY "${link_folder}")
  file(CREATE_LINK "${folder}" "${link}" SYMBOLIC)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.c")
  add_library(sixfold_${name} STATIC ${sources})
  target_include_directories(sixfold_${name} PUBLIC "${include_path}")
  target_compile_options(sixfold_${name} PRIVATE ${SIXFOLD_WARNINGS})
  target_link_libraries(sixfold_${name} PUBLIC ${MODULE_USES} ${MODULE_LIBRARIES}
                                        PRIVATE ${MODULE_HIDES})
  set_property(GLOBAL APPEND PROPERTY SIXFOLD_MODULES sixfold_${name})
  if(path MATCHES "^src/" AND NOT MODULE_NOT_IN_LIBRARY)
    set_property(GLOBAL APPEND PROPERTY SIXFOLD_ENGINE_MODULES sixfold_${name})
  endif()
endfunction()

# Fails the build if a module needs any of the modules or packaged libraries after it: by what it
# declares, or because its code does not link without them.
function(sixfold_forbid name)
  set(needed sixfold_${name})
  set(objects "")
  set(index 0)
  set(count 1)
  while(index LESS count)
    list(GET needed ${index} target)
    if(target IN_LIST ARGN)
      message(FATAL_ERROR "${name} must not need ${target}")
    elseif(target MATCHES "^sixfold_")
      get_target_property(links ${target} LINK_LIBRARIES)
      list(APPEND needed ${links})
      list(REMOVE_DUPLICATES needed)
      list(APPEND objects "$<TARGET_OBJECTS:${target}>")
    endif()
    list(LENGTH needed count)
    math(EXPR index "${index} + 1")
  endwhile()
  set(main "${PROJECT_BINARY_DIR}/modules/link_${name}.c")
  file(GENERATE OUTPUT "${main}" CONTENT "int main(void) { return 0; }\n")
  add_executable(link_${name} "${main}" ${objects})
  target_link_libraries(link_${name} PRIVATE sixfold_${name})
  set_target_properties(link_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY modules)
  set_property(GLOBAL APPEND PROPERTY SIXFOLD_LINK_CHECKS link_${name})
endfunction()
