#include "store/packs.h"

void packs_keep(Db *db, const Pack *pack)
{
    if (db_run(db, "SELECT 1 FROM pack_files WHERE version = ?1", VALUES(sql_text(pack->version))))
        return;
    for (size_t i = 0; i < pack->files.count; i++) {
        const PackFile *file = &pack->files.items[i];
        db_run(db, "INSERT INTO pack_files VALUES (?1, ?2, ?3)",
               VALUES(sql_text(pack->version), sql_text(file->path),
                      sql_blob((Slice){ file->data, file->size })));
    }
}

Pack *packs_read(Db *db, const char *id, const char *version)
{
    Pack *pack = pack_new(id);
    Rows *rows = db_query(db, "SELECT path, data FROM pack_files WHERE version = ?1",
                          VALUES(sql_text(version)));
    while (db_next(rows))
        pack_add(pack, db_text(rows, 0), db_slice(rows, 1));
    pack_seal(pack);
    if (strcmp(pack->version, version) == 0)
        return pack;
    pack_free(pack);
    return NULL;
}
