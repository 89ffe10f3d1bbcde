/* For the workers that draw text. */
#pragma once

/* Lets the process read the system's fonts once it is confined. */
void fonts_keep(void);
