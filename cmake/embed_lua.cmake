# Run as a script: writes the Lua FILES into the C file OUTPUT.
set(source "#include \"lua/inside.h\"\n\nconst OwnLuaFile own_lua_files[] = {\n")
foreach(file IN LISTS FILES)
  string(REGEX REPLACE "^.*/src/engines/([^/]+)/lua/" "toybox/\\1/" path "${file}")
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
  string(APPEND source "    { \"${path}\", (const char[]){ ${bytes} 0 } },\n")
endforeach()
file(WRITE "${OUTPUT}" "${source}    { 0 },\n};\n")
