# A project of its own, which builds the examples against an installed Sixfold.
cmake_minimum_required(VERSION 3.18)
project(SixfoldExamples LANGUAGES C)

find_package(sixfold 1 REQUIRED)

add_executable(mesh_chunk mesh_chunk.c)
target_link_libraries(mesh_chunk PRIVATE sixfold::sixfold)

add_executable(pour_water pour_water.c)
target_link_libraries(pour_water PRIVATE sixfold::static)
