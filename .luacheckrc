-- Which globals exist depends on the engine, so that is left to the type checker.
std = "lua54"
global = false
unused_args = false
max_line_length = 100
max_string_line_length = false
max_comment_line_length = 120
