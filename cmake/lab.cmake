# The styles of the lab's report, as `report_style`, so that a report's file needs no other.
set(report_css "${CMAKE_SOURCE_DIR}/web/src/lab/report.css")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${report_css}")
file(READ "${report_css}" report_bytes HEX)
string(REGEX REPLACE "(..)" "'\\\\x\\1'," report_bytes "${report_bytes}")
file(CONFIGURE OUTPUT report_style.c CONTENT "const char report_style[] = { ${report_bytes} 0 };\n")
target_sources(core PRIVATE "${CMAKE_BINARY_DIR}/report_style.c")
