# The engines that run only in a worker, and that worker. The server links none of it.
pkg_check_modules(LUA REQUIRED IMPORTED_TARGET lua5.4)

# src/engines/ENGINE/lua/NAME.lua becomes toybox/ENGINE/NAME.lua in the table of src/lua/inside.h.
file(GLOB_RECURSE own_lua CONFIGURE_DEPENDS src/engines/*.lua)
set(own_lua_source "${CMAKE_BINARY_DIR}/own_lua.c")
add_custom_command(OUTPUT "${own_lua_source}"
  COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${own_lua_source}" "-DFILES=${own_lua}"
    -P "${CMAKE_SOURCE_DIR}/cmake/embed_lua.cmake"
  DEPENDS ${own_lua} cmake/embed_lua.cmake VERBATIM)

file(GLOB schemas CONFIGURE_DEPENDS schemas/tactics/*.schema.json)
set(schemas_source "${CMAKE_BINARY_DIR}/schemas.c")
add_custom_command(OUTPUT "${schemas_source}"
  COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${schemas_source}" "-DFILES=${schemas}"
    -P "${CMAKE_SOURCE_DIR}/cmake/embed_schemas.cmake"
  DEPENDS ${schemas} cmake/embed_schemas.cmake VERBATIM)

file(GLOB_RECURSE rules_sources CONFIGURE_DEPENDS src/lua/*.c src/engines/*.c)
list(FILTER rules_sources EXCLUDE REGEX "/src/engines/tabletop/")
add_library(rules STATIC ${rules_sources} "${own_lua_source}" "${schemas_source}")
target_link_libraries(rules PUBLIC core PkgConfig::LUA)

file(GLOB rules_worker_sources CONFIGURE_DEPENDS src/worker/confined/rules_*.c)
add_executable(toybox-rules ${rules_worker_sources} src/worker/confined/confine.c)
target_link_libraries(toybox-rules PRIVATE rules PkgConfig::CONFINED_LIBRARIES)
target_link_options(toybox-rules PRIVATE -Wl,--as-needed)

if(TOYBOX_SANITIZE OR TOYBOX_COVERAGE)
  # Neither can be confined, so the C tests link the engines and the server gets the plain worker.
  set_target_properties(toybox-rules PROPERTIES EXCLUDE_FROM_ALL ON OUTPUT_NAME unused-rules)
  file(CREATE_LINK ../toybox-rules "${CMAKE_BINARY_DIR}/toybox-rules" SYMBOLIC)
else()
  add_dependencies(toybox toybox-rules)
  install(TARGETS toybox-rules)
endif()
