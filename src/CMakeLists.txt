# Each folder adds its sources to eccel_objects, and depends only on those before it.
add_library(eccel_objects OBJECT)
target_link_libraries(eccel_objects PRIVATE eccel_internal)
foreach(folder base field curve mul msm verify dlog hw)
  add_subdirectory(${folder})
endforeach()

get_property(kernel_objects GLOBAL PROPERTY eccel_kernel_objects)
add_library(eccel_insides STATIC $<TARGET_OBJECTS:eccel_objects> ${kernel_objects})
target_link_libraries(eccel_insides PUBLIC eccel_internal)

# Both libraries are made of one object in which only eccel_* is global. Hidden visibility alone
# would not keep the other names from clashing with a user's in a static link.
add_custom_command(OUTPUT eccel.o
  COMMAND ${CMAKE_LINKER} -r -o eccel.o --whole-archive $<TARGET_FILE:eccel_insides>
  COMMAND ${CMAKE_OBJCOPY} --localize-hidden eccel.o
  DEPENDS eccel_insides)
add_custom_target(eccel_object DEPENDS eccel.o)

foreach(kind static shared)
  string(TOUPPER ${kind} type)
  add_library(eccel_${kind} ${type} ${CMAKE_CURRENT_BINARY_DIR}/eccel.o)
  add_dependencies(eccel_${kind} eccel_object)
  target_include_directories(eccel_${kind} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(eccel_${kind} PRIVATE
    PkgConfig::GMP PkgConfig::JANSSON PkgConfig::SQLITE OpenSSL::Crypto Threads::Threads m)
  set_target_properties(eccel_${kind} PROPERTIES
    LINKER_LANGUAGE C
    OUTPUT_NAME eccel
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
set_target_properties(eccel_shared PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

add_subdirectory(cli)
