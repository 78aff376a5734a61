# Nothing here knows of Tarski.
cmake_minimum_required(VERSION 3.21)
project(sum C)

add_library(ring ring.c)
target_compile_definitions(ring PRIVATE SIZE=8)
# The assertion stays in a release build.
target_compile_options(ring PRIVATE -UNDEBUG)

add_executable(sum main.c)
target_link_libraries(sum ring)
