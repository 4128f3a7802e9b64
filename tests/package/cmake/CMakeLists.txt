cmake_minimum_required(VERSION 4.4)
project(game C)

find_package(oriel 0.1 REQUIRED)
add_executable(minimal minimal.c)
target_link_libraries(minimal PRIVATE oriel::oriel)

add_executable(minimal_static minimal.c)
target_link_libraries(minimal_static PRIVATE oriel::oriel_static)
add_executable(procedural procedural.c)
target_link_libraries(procedural PRIVATE oriel::compiler)
add_executable(procedural_static procedural.c)
target_link_libraries(procedural_static PRIVATE oriel::compiler_static)
