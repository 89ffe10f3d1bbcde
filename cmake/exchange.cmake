# The workers that importing and exporting need, each with its own libraries alone.
pkg_check_modules(ZIP_LIBRARIES REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(FETCH_LIBRARIES REQUIRED IMPORTED_TARGET libcurl>=7.87)
pkg_check_modules(IMPORT_LIBRARIES REQUIRED IMPORTED_TARGET jansson libsodium pangocairo)

add_executable(toybox-zip src/worker/confined/zip_main.c src/pack/pack_path.c)
target_link_libraries(toybox-zip PRIVATE confined PkgConfig::ZIP_LIBRARIES)

add_executable(toybox-fetch src/worker/confined/fetch_main.c src/worker/address.c)
target_link_libraries(toybox-fetch PRIVATE confined PkgConfig::FETCH_LIBRARIES)

file(GLOB git_sources CONFIGURE_DEPENDS src/worker/confined/git/*.c)
add_executable(toybox-git ${git_sources} src/worker/address.c src/worker/git_url.c
  src/pack/pack_path.c)
target_link_libraries(toybox-git PRIVATE confined)

file(GLOB foreign_sources CONFIGURE_DEPENDS src/foreign/*.c)
add_executable(toybox-import src/worker/confined/import_main.c src/worker/confined/fonts.c
  ${foreign_sources} src/media/decode.c src/media/encode.c src/base/json.c src/base/json_quick.c
  src/base/writer.c src/pack/lenient.c src/pack/pack_text.c)
target_link_libraries(toybox-import
  PRIVATE confined PkgConfig::MEDIA_LIBRARIES PkgConfig::IMPORT_LIBRARIES m)

add_dependencies(toybox toybox-git toybox-zip toybox-fetch toybox-import)
install(TARGETS toybox-git toybox-zip toybox-fetch toybox-import)
