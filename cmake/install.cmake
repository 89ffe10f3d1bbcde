# What `cmake --install` puts beside the programs, and the Debian package of all that.
find_program(NODE node)
if(NOT NODE)
  message(FATAL_ERROR "Building the client needs Node 18 or later. scripts/build installs it.")
endif()

# A quick build is for working on the C, and leaves the client to scripts/build.
if(NOT TOYBOX_QUICK)
  add_custom_target(client ALL COMMAND "${CMAKE_SOURCE_DIR}/scripts/build-share" "${CMAKE_BINARY_DIR}"
    VERBATIM)
endif()

set(manual "${CMAKE_BINARY_DIR}/manual")
file(GLOB manual_sources CONFIGURE_DEPENDS packaging/manual/*.js)
add_custom_command(OUTPUT "${manual}/copyright"
  COMMAND "${NODE}" "${CMAKE_SOURCE_DIR}/packaging/manual/build.js" "$<TARGET_FILE:toybox>"
    "${PROJECT_VERSION}" "${manual}"
  DEPENDS toybox ${manual_sources} CREDITS.md LICENSE package-lock.json VERBATIM)
add_custom_target(manual ALL DEPENDS "${manual}/copyright")
if(TARGET client)
  add_dependencies(manual client)
endif()

set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
  GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
install(DIRECTORY games lua-types schemas templates "${CMAKE_BINARY_DIR}/share/toybox/web"
  "${CMAKE_BINARY_DIR}/share/toybox/standard" DESTINATION share/toybox)

install(FILES "${manual}/toybox.1.gz" DESTINATION share/man/man1)
get_directory_property(workers BUILDSYSTEM_TARGETS)
list(FILTER workers INCLUDE REGEX "^toybox-")
foreach(worker IN LISTS workers)
  install(FILES "${manual}/worker.1.gz" DESTINATION share/man/man1 RENAME "${worker}.1.gz")
endforeach()
install(FILES "${manual}/toybox.bash" DESTINATION share/bash-completion/completions RENAME toybox)
install(FILES "${manual}/toybox.fish" DESTINATION share/fish/vendor_completions.d)
install(FILES "${manual}/toybox.zsh" DESTINATION share/zsh/vendor-completions RENAME _toybox)
install(FILES README.md SECURITY.md CREDITS.md "${manual}/copyright" "${manual}/changelog.gz"
  DESTINATION share/doc/toybox)
install(DIRECTORY docs DESTINATION share/doc/toybox)
install(FILES packaging/Caddyfile packaging/toybox.conf packaging/toybox.service
  DESTINATION share/doc/toybox/examples)

# These lie outside the prefix, so only the package has them.
install(FILES packaging/toybox.conf DESTINATION /etc/toybox COMPONENT service EXCLUDE_FROM_ALL)
install(FILES packaging/toybox.service DESTINATION /lib/systemd/system COMPONENT service
  EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${CMAKE_BINARY_DIR};toybox;Unspecified;/"
  "${CMAKE_BINARY_DIR};toybox;service;/")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS ${CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT "The Toybox authors <toybox@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "server for making and playing turn-based games in a browser")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Toybox hosts a free tabletop, scripted dice and card games, text adventures
and grid tactics, with the tools to make, playtest and print them. Players
need only a browser and an invitation link.")
execute_process(COMMAND dpkg --print-architecture OUTPUT_VARIABLE architecture
  OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
set(CPACK_DEBIAN_FILE_NAME "toybox_${PROJECT_VERSION}_${architecture}.deb")
# Debian has an unrelated `toybox`, and without an epoch apt would take it for an upgrade of this.
set(CPACK_DEBIAN_PACKAGE_EPOCH 1)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "adduser, ca-certificates, fontconfig, fonts-dejavu-core, git, init-system-helpers (>= 1.54~)")
# The libraries of PostgreSQL and NATS are loaded only when a setting asks for them.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libpq5)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "caddy, libnats3.4, postgresql-client")
file(GLOB CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA packaging/debian/*)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
