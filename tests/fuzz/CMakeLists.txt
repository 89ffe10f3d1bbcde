# One program holds all of the targets, so that there is one thing to link.
file(GLOB_RECURSE fuzz_sources CONFIGURE_DEPENDS *.c)
list(FILTER fuzz_sources EXCLUDE REGEX "/(explore|mutation|replay)\\.c$")

# The readers that are not in the core, without what draws.
file(GLOB reader_sources CONFIGURE_DEPENDS ../../src/foreign/tts*.c)
foreach(name cli/setting_rows cli/setting_sources foreign/loose foreign/uvtt media/cards/delimited
    media/cards/grid media/cards/heading media/cards/number_format media/cards/workbook
    media/cards/xml_part worker/confined/rules_engines)
  list(APPEND reader_sources ../../src/${name}.c)
endforeach()
pkg_check_modules(READER_LIBRARIES REQUIRED IMPORTED_TARGET expat libzip)

add_library(fuzz_targets OBJECT ${fuzz_sources} ${reader_sources})
target_include_directories(fuzz_targets PUBLIC .)
target_link_libraries(fuzz_targets PUBLIC test_support PkgConfig::READER_LIBRARIES)
target_link_options(fuzz_targets PUBLIC
  LINKER:--wrap=schemas_new,--wrap=websocket_send,--wrap=websocket_close)

add_executable(fuzz_replay replay.c)
target_link_libraries(fuzz_replay PRIVATE fuzz_targets)

file(GLOB target_sources CONFIGURE_DEPENDS targets/*.c)
foreach(source IN LISTS target_sources)
  get_filename_component(name "${source}" NAME_WE)
  add_test(NAME fuzz_${name} COMMAND fuzz_replay ${name})
endforeach()

# Only scripts/fuzz builds this, with clang.
add_executable(fuzz_explore EXCLUDE_FROM_ALL explore.c mutation.c)
target_link_libraries(fuzz_explore PRIVATE fuzz_targets)
target_link_options(fuzz_explore PRIVATE -fsanitize=fuzzer)
