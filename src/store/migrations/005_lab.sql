-- The matches that people have finished, as the playtest lab reads them.
CREATE TABLE lab_games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pack TEXT NOT NULL,
    version TEXT NOT NULL,
    entry TEXT NOT NULL,          -- the map or mode, or ''
    table_id INTEGER NOT NULL REFERENCES tables,
    seq INTEGER NOT NULL,         -- of the entry that began the match
    report TEXT NOT NULL          -- {format, actions, entrants, places, counts}
);
CREATE INDEX lab_games_by_version ON lab_games (pack, version, entry, id);

-- The versions that were last in the lab, which are kept so that later ones can be compared.
CREATE TABLE lab_versions (
    pack TEXT NOT NULL,
    version TEXT NOT NULL,
    time INTEGER NOT NULL,
    PRIMARY KEY (pack, version)
) WITHOUT ROWID;
