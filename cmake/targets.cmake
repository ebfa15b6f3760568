# Defines a directory's sources as one library, named after its path: common/sim is common_sim.
# USES lists the project's own directories that it may include; tools/check_layers.py enforces that.
# A file whose name ends in main.cpp is excluded, since it belongs to a program.
# The sources are compiled as one translation unit, so file-scope names must be unique within the directory. With
# NO_UNITY they are compiled separately, which makes a cold build slower and the rebuild after an edit faster.
function(add_layer path)
  cmake_parse_arguments(PARSE_ARGV 1 arg "NO_UNITY" "" "USES;PUBLIC;PRIVATE")
  string(REPLACE "/" "_" target ${path})
  list(TRANSFORM arg_USES REPLACE "/" "_")
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${path}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
  if(sources)
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_NO_UNITY)
      set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
    endif()
  else()
    add_library(${target} INTERFACE)
    target_link_libraries(${target} INTERFACE ${arg_USES} ${arg_PUBLIC})
  endif()
endfunction()

# Defines a program from one file and the library of its directory.
function(add_program name main)
  cmake_path(GET main PARENT_PATH path)
  string(REPLACE "/" "_" library ${path})
  add_executable(${name} ${PROJECT_SOURCE_DIR}/${main})
  target_link_libraries(${name} PRIVATE ${library})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
endfunction()
