# The files that are compiled for a newer processor, and chosen at run time.

set(SIXFOLD_AVX2_OPTIONS "")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(SIXFOLD_AVX2_OPTIONS -mavx2 -mbmi -mbmi2 -mlzcnt -mpopcnt -mtune=haswell)
  set_source_files_properties(src/mesh/kernel_avx2.c src/terrain/noise_avx2.c src/voxel/reader_avx2.c
                              PROPERTIES COMPILE_OPTIONS "${SIXFOLD_AVX2_OPTIONS}")
  set(SIXFOLD_AVX512_OPTIONS ${SIXFOLD_AVX2_OPTIONS} -mavx512bw -mavx512vl -mavx512vbmi2
                             -mtune=icelake-server -mprefer-vector-width=512)
  set_source_files_properties(src/mesh/kernel_avx512.c
                              PROPERTIES COMPILE_OPTIONS "${SIXFOLD_AVX512_OPTIONS}")
endif()
