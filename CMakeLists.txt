cmake_minimum_required(VERSION 3.18)
project(sixfold VERSION 1.0.0 LANGUAGES C)

option(SIXFOLD_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(SIXFOLD_WERROR "Treat warnings as errors" OFF)
option(SIXFOLD_TESTS "Build the tests" OFF)
option(SIXFOLD_FUZZ "Build the libFuzzer targets among the tests; needs Clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Terrain and the tick must give the same bits everywhere, so no multiply and add may be fused.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
add_compile_definitions(_GNU_SOURCE SIXFOLD_VERSION="${PROJECT_VERSION}")
if(SIXFOLD_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -O1 -g1 -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()

if(SIXFOLD_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
foreach(package jansson sqlite3 libzstd lua5.4 sdl2 epoxy libpng openal assimp inih
                freetype2 fontconfig raqm zlib libturbojpeg gnutls nettle hogweed libngtcp2
                libngtcp2_crypto_gnutls)
  pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
endforeach()
pkg_check_modules(cglm REQUIRED cglm)
# It has no pkg-config file.
find_library(UNISTRING unistring REQUIRED)
find_package(Iconv REQUIRED)

include(cmake/modules.cmake)
sixfold_module(src/base LIBRARIES PkgConfig::jansson "${UNISTRING}" Iconv::Iconv Threads::Threads m)
sixfold_module(src/net NOT_IN_LIBRARY USES base
               LIBRARIES PkgConfig::libngtcp2_crypto_gnutls PkgConfig::libngtcp2 PkgConfig::gnutls
                         PkgConfig::hogweed PkgConfig::nettle)
sixfold_module(src/space USES base)
sixfold_module(src/content USES space)
sixfold_module(src/transfer NOT_IN_LIBRARY USES content LIBRARIES PkgConfig::nettle PkgConfig::libzstd)
sixfold_module(src/voxel USES content)
sixfold_module(src/terrain USES voxel)
sixfold_module(src/light USES voxel)
sixfold_module(src/mesh USES light terrain)
sixfold_module(src/formats USES content LIBRARIES PkgConfig::zlib PkgConfig::libpng)
sixfold_module(src/store USES terrain LIBRARIES PkgConfig::zlib PkgConfig::sqlite3 PkgConfig::libzstd)
sixfold_module(src/sim/movement USES voxel)
sixfold_module(src/sim/items USES voxel)
sixfold_module(src/sim/player USES movement items)
sixfold_module(src/sim/blocks USES items)
sixfold_module(src/sim/entities USES movement blocks)
sixfold_module(src/sim/tick USES player entities)
sixfold_module(src/sim/places USES player terrain light)
sixfold_module(src/chunks USES terrain)
sixfold_module(src/edit USES chunks)
sixfold_module(src/console USES places edit)
sixfold_module(src/reading USES console formats)
sixfold_module(src/protocol USES console LIBRARIES PkgConfig::libzstd)
sixfold_module(src/storage USES store chunks HIDES tick)
sixfold_module(src/server USES protocol storage tick)
sixfold_module(src/script USES console HIDES server LIBRARIES PkgConfig::lua5.4)
sixfold_module(src/client USES protocol mesh)
sixfold_module(src/session USES client reading script storage HIDES server)
sixfold_module(src/api USES session)
target_include_directories(sixfold_api PUBLIC include)
sixfold_forbid(client sixfold_server sixfold_tick PkgConfig::sqlite3 PkgConfig::lua5.4)
sixfold_forbid(transfer PkgConfig::sqlite3 PkgConfig::lua5.4)
sixfold_forbid(server sixfold_mesh sixfold_client)
sixfold_forbid(script sixfold_mesh sixfold_client)

sixfold_module(app/parsing USES console LIBRARIES PkgConfig::inih)
sixfold_module(app/program USES formats script storage HIDES server)

sixfold_module(app/platform USES client formats parsing
               LIBRARIES PkgConfig::sdl2 PkgConfig::epoxy PkgConfig::libpng PkgConfig::libturbojpeg)
sixfold_module(app/audio USES platform LIBRARIES PkgConfig::openal)
sixfold_module(app/render/gl USES platform)
sixfold_module(app/render/view USES gl)
sixfold_module(app/render/terrain NAME terrain_drawing USES view)
sixfold_module(app/render/sky USES view)
sixfold_module(app/render/models USES view LIBRARIES PkgConfig::assimp)
sixfold_module(app/render/effects USES models)
sixfold_module(app/render/avatar USES effects)
sixfold_module(app/render/players USES effects)
sixfold_module(app/render/scene USES terrain_drawing sky avatar players)
sixfold_module(app/ui/toolkit USES gl audio
               LIBRARIES PkgConfig::freetype2 PkgConfig::fontconfig PkgConfig::raqm)
sixfold_module(app/ui/hud USES toolkit view)
sixfold_module(app/ui/screens USES hud)
sixfold_module(app/game/shell USES hud program)
sixfold_module(app/game/play USES shell screens scene session)
sixfold_module(app/game/worlds USES play)
sixfold_module(app/game/menus USES worlds)
sixfold_module(app/game/loop USES menus)
sixfold_module(app/cli USES loop)
target_include_directories(sixfold_view PUBLIC ${cglm_INCLUDE_DIRS})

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

add_executable(sixfold app/main.c)
target_compile_options(sixfold PRIVATE ${SIXFOLD_WARNINGS})
target_link_libraries(sixfold PRIVATE sixfold_cli)
get_property(link_checks GLOBAL PROPERTY SIXFOLD_LINK_CHECKS)
add_dependencies(sixfold ${link_checks})

include(cmake/library.cmake)
include(cmake/install.cmake)
add_subdirectory(bench)
if(SIXFOLD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
