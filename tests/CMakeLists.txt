pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS c/support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC c)
target_link_libraries(test_support PUBLIC rules PkgConfig::CMOCKA m)
target_compile_definitions(test_support PUBLIC ROOT="${CMAKE_SOURCE_DIR}")

file(GLOB test_sources CONFIGURE_DEPENDS c/*.c)
foreach(source IN LISTS test_sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

# Built as a worker is, and so without cmocka or ASan.
add_executable(confine_test confined/confine_test.c)
target_link_libraries(confine_test PRIVATE confined Threads::Threads)
add_test(NAME confine_test COMMAND confine_test)

if(TOYBOX_SANITIZE)
  add_subdirectory(fuzz)
endif()
