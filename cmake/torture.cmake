# What scripts/torture needs besides the product.
add_library(faulty_disk MODULE EXCLUDE_FROM_ALL tests/torture/support/faulty_disk.c)

# The server under ThreadSanitizer, beside the ordinary workers.
if(NOT TOYBOX_SANITIZE)
  get_target_property(all_core_sources core SOURCES)
  get_target_property(core_libraries core LINK_LIBRARIES)
  add_executable(toybox_tsan EXCLUDE_FROM_ALL ${cli_sources} ${all_core_sources}
    tests/torture/support/visible_close.c)
  target_include_directories(toybox_tsan PRIVATE src)
  target_include_directories(toybox_tsan SYSTEM PRIVATE ${LIBPQ_INCLUDE_DIRS})
  target_link_libraries(toybox_tsan PRIVATE ${core_libraries})
  target_compile_options(toybox_tsan PRIVATE -O1 -U_FORTIFY_SOURCE -fsanitize=thread)
  target_link_options(toybox_tsan PRIVATE -fsanitize=thread)
  set_target_properties(toybox_tsan PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
endif()
