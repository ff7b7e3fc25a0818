# find_package(tickwood) defines tickwood_EXECUTABLE, and this function for ament packages:
#
#   ament_tickwood_check([TESTNAME name] [PATHS path...] [OPTIONS option...] [TIMEOUT seconds])
#
# It adds a test that runs `tickwood check --compat`, and that fails if there is an error. Paths are
# relative to the current source folder. By default that whole folder is checked.

get_filename_component(tickwood_EXECUTABLE "${CMAKE_CURRENT_LIST_DIR}/../../../bin/tickwood" ABSOLUTE)

function(ament_tickwood_check)
  cmake_parse_arguments(PARSE_ARGV 0 ARG "" "TESTNAME;TIMEOUT" "PATHS;OPTIONS")
  if(DEFINED ARG_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "ament_tickwood_check() does not know '${ARG_UNPARSED_ARGUMENTS}'; "
      "it takes TESTNAME, PATHS, OPTIONS and TIMEOUT")
  endif()
  if(NOT DEFINED ARG_TESTNAME)
    set(ARG_TESTNAME tickwood_check)
  endif()
  if(NOT DEFINED ARG_PATHS)
    set(ARG_PATHS .)
  endif()

  find_package(ament_cmake_test REQUIRED)
  ament_add_test("${ARG_TESTNAME}"
    COMMAND "${tickwood_EXECUTABLE}" check --compat ${ARG_OPTIONS} ${ARG_PATHS}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    TIMEOUT ${ARG_TIMEOUT}
    GENERATE_RESULT_FOR_RETURN_CODE_ZERO)
  set_tests_properties("${ARG_TESTNAME}" PROPERTIES LABELS "tickwood;linter")
endfunction()
