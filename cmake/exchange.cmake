# The workers that importing and exporting need, each with its own libraries alone.
pkg_check_modules(ZIP_LIBRARIES REQUIRED IMPORTED_TARGET libzip)

add_executable(toybox-zip src/worker/confined/zip_main.c src/pack/pack_path.c)
target_link_libraries(toybox-zip PRIVATE confined PkgConfig::ZIP_LIBRARIES)

add_dependencies(toybox toybox-zip)
install(TARGETS toybox-zip)
