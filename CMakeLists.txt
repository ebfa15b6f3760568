cmake_minimum_required(VERSION 3.25)
project(Brinekeep VERSION 0.1.0 LANGUAGES CXX)

option(BRINEKEEP_WINDOW "Build the windowed client, which needs SFML" ON)
option(BRINEKEEP_TESTS "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Structs here give their members defaults, so an initialiser may name only some.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# The virtual network's clocks use doubles, and must not depend on whether the CPU can fuse them.
add_compile_options(-ffp-contract=off)
include_directories(${PROJECT_SOURCE_DIR})

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(common)
add_subdirectory(server)
add_subdirectory(client)
if(BRINEKEEP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

# Programs look for their data in ../share/brinekeep, whether built or installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/share/brinekeep SYMBOLIC)
install(DIRECTORY data/ DESTINATION share/brinekeep COMPONENT server REGEX "/(music|sounds)$" EXCLUDE)
install(DIRECTORY data/ DESTINATION share/brinekeep COMPONENT client)
