cmake_minimum_required(VERSION 3.25)
project(toybox VERSION 0.1.0 LANGUAGES C)

option(TOYBOX_SANITIZE "Build with ASan and UBSan, and build the C tests" OFF)
option(TOYBOX_COVERAGE "Count the lines that run, and build the C tests" OFF)
option(TOYBOX_QUICK "Optimise little, so that a change builds in a moment" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Callbacks share signatures, and designated initialisers leave the rest zero on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
  -Wmissing-prototypes -Wvla -Wno-unused-parameter -Wno-missing-field-initializers -Werror)
add_compile_definitions(_GNU_SOURCE TOYBOX_VERSION="${PROJECT_VERSION}")
# On arm64 a plain char is unsigned. This keeps it as it is where the code is tested.
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_compile_options(-fsigned-char)
endif()
if(TOYBOX_SANITIZE)
  add_compile_options(-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
elseif(TOYBOX_COVERAGE)
  add_compile_options(-O0)
elseif(TOYBOX_QUICK)
  add_compile_options(-O1)
else()
  # Assertions stay: after one of our own mistakes, recovering from the log is the safe way on.
  add_compile_options(-O3 -g -fno-plt -fstack-protector-strong -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2)
  add_link_options(-Wl,-z,relro,-z,now)
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET
  jansson libmicrohttpd libsodium libutf8proc libuv nettle sqlite3 zlib)
pkg_check_modules(CONFINED_LIBRARIES REQUIRED IMPORTED_TARGET libseccomp libutf8proc)
pkg_check_modules(MEDIA_LIBRARIES REQUIRED IMPORTED_TARGET fontconfig libwebp vips)
pkg_check_modules(LIBPQ REQUIRED libpq) # only its header: it is loaded when it is wanted
find_path(NATS_HEADERS nats/nats.h REQUIRED) # likewise
find_library(WSLAY wslay REQUIRED)

include(cmake/migrations.cmake)
embed_migrations("${CMAKE_SOURCE_DIR}/src/store/migrations" "${CMAKE_BINARY_DIR}/migrations.c")

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.c)
list(FILTER core_sources EXCLUDE REGEX "/src/(cli|foreign|lua|media|worker/confined)/")
list(FILTER core_sources EXCLUDE REGEX "/src/engines/(script|story|tactics)/")
add_library(core STATIC ${core_sources} "${CMAKE_BINARY_DIR}/migrations.c")
target_include_directories(core PUBLIC src)
target_include_directories(core SYSTEM PUBLIC ${LIBPQ_INCLUDE_DIRS})
target_link_libraries(core PUBLIC PkgConfig::LIBRARIES ${WSLAY} Threads::Threads m)
if(TOYBOX_COVERAGE)
  # Only what links the core: a confined worker could not write its counts.
  target_compile_options(core PUBLIC --coverage PRIVATE -fprofile-update=atomic)
  target_link_options(core PUBLIC --coverage)
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(toybox ${cli_sources})
target_link_libraries(toybox PRIVATE core)

# What every worker needs. ASan cannot run under a limit on address space, so they go without.
add_library(confined STATIC src/worker/confined/confine.c src/worker/confined/answering.c
  src/base/buffer.c src/base/error.c
  src/base/files.c src/base/frames.c src/base/memory.c src/base/text.c)
target_include_directories(confined PUBLIC src)
target_link_libraries(confined PUBLIC PkgConfig::CONFINED_LIBRARIES)
target_compile_options(confined PUBLIC -fno-sanitize=address)
target_link_options(confined PUBLIC -fno-sanitize=address)

# A program of its own, so that the server never loads libvips.
file(GLOB media_sources CONFIGURE_DEPENDS src/media/*.c)
add_executable(toybox-media src/worker/confined/media_main.c src/worker/confined/fonts.c
  ${media_sources})
target_link_libraries(toybox-media PRIVATE confined PkgConfig::MEDIA_LIBRARIES m)
add_dependencies(toybox toybox-media)
install(TARGETS toybox toybox-media)

include(cmake/cards.cmake)
include(cmake/exchange.cmake)
include(cmake/lab.cmake)
include(cmake/print.cmake)
include(cmake/rules.cmake)
include(cmake/torture.cmake)

add_executable(bench_floor EXCLUDE_FROM_ALL bench/floor.c)
add_executable(bench_story EXCLUDE_FROM_ALL bench/story.c)
target_link_libraries(bench_story PRIVATE rules)
add_executable(bench_tactics EXCLUDE_FROM_ALL bench/tactics.c)
target_link_libraries(bench_tactics PRIVATE rules)

if(TOYBOX_SANITIZE OR TOYBOX_COVERAGE)
  enable_testing()
  add_subdirectory(tests)
else()
  include(cmake/install.cmake)
endif()
