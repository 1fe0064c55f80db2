# Builds the examples against an installed ptxkit: cmake -B out -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.16)
project(ptxkit_examples C)
find_package(ptxkit 0.1 REQUIRED)

add_executable(kernels kernels.c)
target_link_libraries(kernels ptxkit::ptxkit)

add_executable(count_loads count_loads.c)
target_link_libraries(count_loads ptxkit::ptxkit)

add_executable(to_spirv to_spirv.c)
target_link_libraries(to_spirv ptxkit::static)
