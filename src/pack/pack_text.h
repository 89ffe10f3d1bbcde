/* A pack's text files, in whichever encoding people's editors save them. */
#pragma once

#include "pack/pack.h"

/* Fills the empty `text` with the file as UTF-8, less any byte-order mark. The file may be UTF-8,
 * UTF-16 or Windows-1252; false if it is none of them. */
bool pack_text_decode(const PackFile *file, Buffer *text);
