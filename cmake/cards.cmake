# The worker for card lists. It does without libvips, which would take longer to load than a card
# takes to draw.
pkg_check_modules(CARDS_LIBRARIES REQUIRED IMPORTED_TARGET
  expat fontconfig libwebp libzip pangocairo)

file(GLOB cards_sources CONFIGURE_DEPENDS src/media/cards/*.c)
add_executable(toybox-cards src/worker/confined/cards_main.c src/worker/confined/fonts.c
  ${cards_sources} src/base/writer.c src/cards/cells.c src/cards/marks.c src/pack/pack_text.c)
target_link_libraries(toybox-cards PRIVATE confined PkgConfig::CARDS_LIBRARIES Threads::Threads m)

add_dependencies(toybox toybox-cards)
install(TARGETS toybox-cards)
