/* A pack's text files, in whichever encoding people's editors save them. */
#pragma once

#include "pack/pack.h"

/* Fills the empty `text` with the file as UTF-8, less any byte-order mark. The file may be UTF-8,
 * UTF-16 or Windows-1252; false if it is none of them. */
bool pack_text_decode(const PackFile *file, Buffer *text);
bool pack_text_decode_bytes(Slice bytes, Buffer *text);

/* Loads those encodings for good, which a worker must do before it is confined. */
void pack_text_keep_encodings(void);
