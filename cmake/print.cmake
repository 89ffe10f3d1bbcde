# The worker that draws pages for paper.
pkg_check_modules(PRINT_LIBRARIES REQUIRED IMPORTED_TARGET jansson pangocairo)

file(GLOB print_sources CONFIGURE_DEPENDS src/media/print/*.c)
add_executable(toybox-print src/worker/confined/print_main.c src/worker/confined/fonts.c
  src/base/json.c src/base/json_quick.c src/media/decode.c ${print_sources})
target_link_libraries(toybox-print PRIVATE confined PkgConfig::MEDIA_LIBRARIES
  PkgConfig::PRINT_LIBRARIES m)

add_dependencies(toybox toybox-print)
install(TARGETS toybox-print)
