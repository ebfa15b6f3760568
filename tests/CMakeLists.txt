add_layer(tests/support/network USES common/net)
add_layer(tests/support USES tests/support/network client/session client/profile common/loader
       PUBLIC GTest::gtest nlohmann_json::nlohmann_json
       PRIVATE rapidcheck PkgConfig::zip)
add_layer(tests/support/loopback USES tests/support client/bot)
add_layer(tests/netsim/harness USES tests/support/network server/connection server/export client/bot)
add_program(brinekeep-sim tests/netsim/harness/main.cpp)
add_layer(tests/bench USES tests/support tests/netsim/harness PUBLIC benchmark::benchmark)
add_program(brinekeep-bench tests/bench/main.cpp)
add_layer(tests/fuzz USES tests/support tests/netsim/harness server/storage)
# Only a build for fuzzing has libFuzzer's main to link it with, but every build compiles it.
add_library(fuzz_entry OBJECT fuzz/main.cpp)
target_link_libraries(fuzz_entry PUBLIC tests_fuzz)
if(CMAKE_CXX_FLAGS_RELEASE MATCHES fuzzer-no-link)
  add_executable(brinekeep-fuzz)
  target_link_libraries(brinekeep-fuzz PRIVATE fuzz_entry -fsanitize=fuzzer)
endif()

add_library(test_main OBJECT support/test_main.cpp)
target_link_libraries(test_main PUBLIC tests_support)

# Defines the directory tests/NAME, with the SUBDIRECTORIES in it, as one test program. RUNS lists the programs that it
# starts.
function(add_test_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SUBDIRECTORIES;USES;RUNS")
  list(TRANSFORM arg_USES REPLACE "/" "_")
  list(TRANSFORM arg_SUBDIRECTORIES REPLACE ".+" "${name}/\\0/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${arg_SUBDIRECTORIES})
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_main ${arg_USES})
  # Optimising the tests' own code would cost far more time than it saves.
  target_compile_options(${name}_tests PRIVATE -O0)
  if(arg_RUNS)
    add_dependencies(${name}_tests ${arg_RUNS})
  endif()
  add_test(NAME ${name} COMMAND ${name}_tests)
  set_tests_properties(${name} PROPERTIES TIMEOUT 1200)
endfunction()

add_test_suite(unit SUBDIRECTORIES content storage USES tests/support server/party server/storage client/recording)
add_test_suite(scenario USES tests/support server/party)
add_test_suite(netsim SUBDIRECTORIES connection recording USES tests/fuzz)
add_test_suite(loopback USES tests/support/loopback RUNS brinekeep-server brinekeep-bot brinekeep-sim)
target_link_libraries(loopback_tests PRIVATE PkgConfig::httplib)
if(BRINEKEEP_WINDOW)
  add_test_suite(window USES tests/support/loopback tests/netsim/harness client/viewer client/host client/editor
        RUNS brinekeep brinekeep-editor brinekeep-server brinekeep-bot brinekeep-sim)
  add_test_suite(lan USES tests/support/loopback client/host RUNS brinekeep brinekeep-server)
  target_link_libraries(lan_tests PRIVATE PkgConfig::httplib)
  add_layer(tests/bench/frames USES tests/support tests/netsim/harness client/play)
  add_program(brinekeep-frames tests/bench/frames/main.cpp)
endif()
