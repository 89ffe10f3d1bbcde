# Run as a script: writes the JSON Schemas FILES into the C file OUTPUT.
set(source "#include \"engines/tactics/files/schema.h\"\n\nconst SchemaFile schema_files[] = {\n")
foreach(file IN LISTS FILES)
  get_filename_component(name "${file}" NAME)
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
  string(APPEND source "    { \"${name}\", (const char[]){ ${bytes} 0 } },\n")
endforeach()
file(WRITE "${OUTPUT}" "${source}    { 0 },\n};\n")
