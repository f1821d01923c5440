# The shared LIBRARY exports exactly the eccel_ functions that the HEADERS declare.
execute_process(COMMAND ${NM} --dynamic --defined-only ${LIBRARY}
  OUTPUT_VARIABLE table COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^ \n]+\n" exported "${table}")
list(TRANSFORM exported STRIP)
list(FILTER exported EXCLUDE REGEX "___sancov_") # the bounds of a fuzzer's counters

file(GLOB_RECURSE headers ${HEADERS}/*.h)
foreach(header IN LISTS headers)
  file(READ ${header} text)
  string(REGEX MATCHALL "\nECCEL_API [^(]*[ *\n]eccel_[a-z0-9_]+\\(" declarations "${text}")
  list(TRANSFORM declarations REPLACE ".*(eccel_[a-z0-9_]+)\\($" "\\1")
  list(APPEND declared ${declarations})
endforeach()

list(SORT exported)
list(SORT declared)
if(NOT declared OR NOT "${exported}" STREQUAL "${declared}")
  message(FATAL_ERROR "Exported: ${exported}\nDeclared: ${declared}")
endif()
