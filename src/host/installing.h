/* Reads the games folder when the server starts. */
#pragma once

#include "host/catalog.h"
#include "store/picture_folder.h"

/* Installs each zip in `games`, and each folder that has a manifest. A broken one is reported on
 * standard error and left out. Their pictures are copied into `pictures`, where they stay for the
 * tables that outlive their games. */
bool installing_games(Catalog *catalog, const char *games, const PictureFolder *pictures,
                      const Limits *limits, Error *err);
