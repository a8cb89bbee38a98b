file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(sixfold-bench ${sources})
target_compile_options(sixfold-bench PRIVATE ${SIXFOLD_WARNINGS})
target_link_libraries(sixfold-bench PRIVATE sixfold_scene sixfold_api sixfold_server sixfold_hosting
                                            sixfold_joining)

# The baselines get the options of our AVX2 kernel; with those for AVX-512 they are as fast. They are
# aligned, or their speed would move by a tenth with where they fall in the program.
set(options ${SIXFOLD_AVX2_OPTIONS} -falign-functions=64 -falign-loops=32)
set_source_files_properties(stb_mesher.c per_face.c PROPERTIES COMPILE_OPTIONS "${options}")
if(SIXFOLD_SANITIZE)
  # stb_voxel_render is not free of undefined behaviour, and is not ours to mend.
  set_property(SOURCE stb_mesher.c APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=undefined)
endif()
