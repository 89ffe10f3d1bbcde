-- Times, each 0 for never. A deleted account keeps its row, emptied, for the games that name it.
ALTER TABLE accounts ADD COLUMN seen BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN banned BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN deleted BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN ban_reason TEXT NOT NULL DEFAULT '';

-- Bytes of pictures that the account may keep, in place of the site's limit; -1 for that limit.
ALTER TABLE accounts ADD COLUMN quota BIGINT NOT NULL DEFAULT -1;

-- Links for choosing a new password. An account has at most one.
CREATE TABLE password_resets (
    account BIGINT PRIMARY KEY REFERENCES accounts,
    token_hash TEXT NOT NULL UNIQUE,
    expires BIGINT NOT NULL
);

-- 1 once a closed table has lost its log, saves and chat, and stays only for its results.
ALTER TABLE tables ADD COLUMN cleared BIGINT NOT NULL DEFAULT 0;

-- When the account last brought the picture, in any way; 0 if that was before this was kept.
ALTER TABLE pictures ADD COLUMN brought BIGINT NOT NULL DEFAULT 0;

-- The latest clearing out, so that any process can report on it or carry it on.
CREATE TABLE clearing (
    id BIGINT PRIMARY KEY,        -- always 1
    progress TEXT NOT NULL        -- {format, …}
);

-- The pictures for which it has found no use so far.
CREATE TABLE unused_pictures (
    name TEXT PRIMARY KEY,
    bytes BIGINT NOT NULL
);

-- For finding all that is one person's, or that names one picture or table.
CREATE INDEX chat_of_account ON chat (sender, id);
CREATE INDEX saves_of_account ON saves (account);
CREATE INDEX tables_of_account ON tables (host);
CREATE INDEX placings_of_account ON placings (account);
CREATE INDEX ratings_of_account ON ratings (account);
CREATE INDEX shelves_of_account ON shelves (account);
CREATE INDEX pictures_by_name ON pictures (name);
CREATE INDEX item_pictures_of_name ON item_pictures (name);
CREATE INDEX lab_games_by_table ON lab_games (table_id);
