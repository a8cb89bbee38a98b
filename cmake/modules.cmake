# Each module is a library that can include only the modules declared before it. Its include path is
# a folder that holds one link, to itself, so nothing else under src/ or app/ is in sight.

set(SIXFOLD_WARNINGS
    -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2)
if(SIXFOLD_WERROR)
  list(APPEND SIXFOLD_WARNINGS -Werror)
endif()

# Declares the module in the folder PATH. Further arguments are the libraries that it needs.
function(sixfold_module path)
  get_filename_component(name "${path}" NAME)
  set(folder "${PROJECT_SOURCE_DIR}/${path}")
  set(include_path "${PROJECT_BINARY_DIR}/modules/${name}")
  file(MAKE_DIRECTORY "${include_path}")
  file(CREATE_LINK "${folder}" "${include_path}/${name}" SYMBOLIC)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.c")
  add_library(sixfold_${name} STATIC ${sources})
  target_include_directories(sixfold_${name} PUBLIC "${include_path}")
  target_compile_options(sixfold_${name} PRIVATE ${SIXFOLD_WARNINGS})
  target_link_libraries(sixfold_${name} PUBLIC ${SIXFOLD_LAST_MODULE} ${ARGN})
  if(path MATCHES "^src/")
    set_property(GLOBAL APPEND PROPERTY SIXFOLD_ENGINE_MODULES sixfold_${name})
  endif()
  set(SIXFOLD_LAST_MODULE sixfold_${name} PARENT_SCOPE)
endfunction()
