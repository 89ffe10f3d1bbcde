#include "worker/confined/fonts.h"

#include <fontconfig/fontconfig.h>
#include <stddef.h>

#include "worker/confined/confine.h"

void fonts_keep(void)
{
    FcFontSet *fonts = FcConfigGetFonts(NULL, FcSetSystem);
    FcConfigSetRescanInterval(NULL, 0);
    for (int i = 0; fonts && i < fonts->nfont; i++) {
        FcChar8 *path = NULL;
        if (FcPatternGetString(fonts->fonts[i], FC_FILE, 0, &path) == FcResultMatch)
            confine_keep_readable((const char *)path);
    }
}
