pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
get_property(modules GLOBAL PROPERTY SIXFOLD_MODULES)
target_link_libraries(test_support PUBLIC ${modules} PkgConfig::cmocka)

# FOLDER/NAME_test.c is a cmocka program, and FOLDER/NAME_test.py a script that is given the game.
file(GLOB programs CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.c)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.py)
foreach(file IN LISTS programs scripts)
  string(REGEX REPLACE "(.*)/(.*)_test\\..*" "\\1_\\2" name "${file}")
  if(file MATCHES "\\.c$")
    add_executable(test_${name} ${file})
    target_link_libraries(test_${name} PRIVATE test_support)
    set(runner "")
    if(name MATCHES "^console_")
      set(runner python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/support/both_links.py")
    endif()
    add_test(NAME ${name} COMMAND ${runner} "$<TARGET_FILE:test_${name}>")
  else()
    add_test(NAME ${name} COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/${file}")
  endif()
  set_tests_properties(
    ${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
    "SIXFOLD=$<TARGET_FILE:sixfold>;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support")
endforeach()
set_source_files_properties(support/structure_checks.c PROPERTIES COMPILE_DEFINITIONS
  ANCHORS_MOD="${CMAKE_CURRENT_SOURCE_DIR}/terrain/anchors/init.lua")
target_compile_definitions(test_store_migration PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/worlds")
target_compile_definitions(test_transfer_offer PRIVATE EXAMPLE_MODS="${PROJECT_SOURCE_DIR}/examples/mods")
target_compile_definitions(test_content_media PRIVATE CHORD="${CMAKE_CURRENT_SOURCE_DIR}/content/chord.ogg")

# Built here for the warnings and the linters; tests/cli/install_test.py runs them.
add_library(examples OBJECT ../examples/mesh_chunk.c ../examples/pour_water.c)
target_include_directories(examples PRIVATE ../include)
target_compile_options(examples PRIVATE ${SIXFOLD_WARNINGS})

set(lint "${PROJECT_SOURCE_DIR}/scripts/lint")
foreach(linter format shell lua python shaders translations includes)
  add_test(NAME lint_${linter} COMMAND "${lint}" ${linter} "${PROJECT_BINARY_DIR}")
endforeach()
foreach(folder src app bench tests examples)
  add_test(NAME lint_tidy_${folder} COMMAND "${lint}" tidy "${PROJECT_BINARY_DIR}" ${folder})
  set_tests_properties(lint_tidy_${folder} PROPERTIES COST 100)
endforeach()
add_test(NAME textures_are_current
         COMMAND python3 -B "${PROJECT_SOURCE_DIR}/tools/textures/draw.py" --check)
add_test(NAME sounds_are_current
         COMMAND python3 -B "${PROJECT_SOURCE_DIR}/tools/sounds/synthesise.py" --check)
add_test(NAME player_model_is_current
         COMMAND python3 -B "${PROJECT_SOURCE_DIR}/tools/player_model/make.py" --check)

# Without SIXFOLD_FUZZ the libFuzzer targets are only compiled, for the linters.
function(add_fuzzer name source definition)
  if(SIXFOLD_FUZZ)
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${source})
  endif()
  target_compile_definitions(fuzz_${name} PRIVATE ${definition})
  target_link_libraries(fuzz_${name} PRIVATE test_support)
endfunction()

add_fuzzer(vox formats/fuzzer.c MAGIC=86)
add_fuzzer(schem formats/fuzzer.c MAGIC=10)
add_fuzzer(mts formats/fuzzer.c MAGIC=77)
add_fuzzer(chunk fuzz/fuzzer.c INPUT=0)
add_fuzzer(player fuzz/fuzzer.c INPUT=1)
add_fuzzer(settings fuzz/fuzzer.c INPUT=2)
add_fuzzer(console fuzz/fuzzer.c INPUT=3)
add_fuzzer(request fuzz/fuzzer.c INPUT=4)
add_fuzzer(message fuzz/fuzzer.c INPUT=5)
add_fuzzer(content fuzz/fuzzer.c INPUT=6)
add_fuzzer(terrain fuzz/fuzzer.c INPUT=7)
add_fuzzer(net fuzz/fuzzer.c INPUT=8)
