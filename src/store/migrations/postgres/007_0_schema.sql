-- All that SQLite's migrations 001 to 007 come to. They say what each column means. Types are
-- written as there, and the build translates them.

CREATE TABLE site (
    salt TEXT NOT NULL
);
INSERT INTO site VALUES (md5(gen_random_uuid()::text || gen_random_uuid()::text));

-- The last transaction that each connection committed, for one that did not hear the answer.
CREATE TABLE commits (
    writer INTEGER PRIMARY KEY,
    attempt INTEGER NOT NULL,
    time timestamptz NOT NULL
) WITH (fillfactor = 10);

CREATE TABLE log (
    table_id INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    time INTEGER NOT NULL,
    account INTEGER NOT NULL,
    client INTEGER NOT NULL,
    n INTEGER NOT NULL,
    events BLOB NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (table_id, seq)
);

-- The pictures themselves. Each node's pictures folder is a cache of this.
CREATE TABLE picture_files (
    name TEXT PRIMARY KEY,
    data BLOB NOT NULL,
    added INTEGER NOT NULL DEFAULT extract(epoch FROM now()) * 1000  -- the last time that it came
);
ALTER TABLE picture_files ALTER COLUMN data SET STORAGE EXTERNAL;  -- they are compressed already

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT UNIQUE,
    password TEXT,
    admin INTEGER NOT NULL DEFAULT 0,
    nick TEXT NOT NULL,
    colour TEXT NOT NULL,
    introduced INTEGER NOT NULL DEFAULT 0,
    sound INTEGER NOT NULL DEFAULT 1,
    theme TEXT NOT NULL DEFAULT 'system',
    newcomers_play INTEGER NOT NULL DEFAULT 0,
    created INTEGER NOT NULL,
    asks_for_pictures INTEGER NOT NULL DEFAULT 0,
    moderator INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX accounts_admins ON accounts (admin) WHERE admin = 1;
CREATE INDEX accounts_moderators ON accounts (id) WHERE admin = 1 OR moderator = 1;

CREATE TABLE sessions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token_hash TEXT NOT NULL UNIQUE,
    account INTEGER NOT NULL REFERENCES accounts,
    expires INTEGER NOT NULL
);
CREATE INDEX sessions_by_account ON sessions (account);

CREATE TABLE pack_files (
    version TEXT NOT NULL,
    path TEXT NOT NULL,
    data BLOB NOT NULL,
    hash TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (version, path)
);
CREATE INDEX pack_files_by_hash ON pack_files (hash);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    host INTEGER NOT NULL REFERENCES accounts,
    game TEXT NOT NULL,
    pack TEXT NOT NULL,
    version TEXT NOT NULL,
    access TEXT NOT NULL,
    listed INTEGER NOT NULL,
    passphrase TEXT UNIQUE,
    secret TEXT NOT NULL,
    created INTEGER NOT NULL,
    visited INTEGER NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0,
    grace INTEGER NOT NULL DEFAULT 1800,
    branch TEXT NOT NULL DEFAULT '',
    set_up TEXT NOT NULL DEFAULT '',
    rated INTEGER NOT NULL DEFAULT 0,
    absent TEXT NOT NULL DEFAULT 'bot',
    open_seats INTEGER NOT NULL DEFAULT 1,
    waiting INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX tables_by_host ON tables (host) WHERE closed = 0;
CREATE INDEX tables_listed ON tables (visited) WHERE closed = 0 AND listed = 1;
CREATE INDEX tables_by_version ON tables (version);

CREATE TABLE members (
    table_id INTEGER NOT NULL REFERENCES tables,
    account INTEGER NOT NULL REFERENCES accounts,
    role TEXT NOT NULL,
    seat INTEGER NOT NULL,
    since INTEGER NOT NULL,
    extra_seats INTEGER NOT NULL DEFAULT 0,
    reserved_seats INTEGER NOT NULL DEFAULT 0,
    horizon INTEGER NOT NULL DEFAULT 0,
    bot TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (table_id, account)
);
CREATE INDEX members_by_account ON members (account);

CREATE TABLE snapshots (
    table_id INTEGER NOT NULL REFERENCES tables,
    seq INTEGER NOT NULL,
    senders TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
);

CREATE TABLE saves (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables,
    account INTEGER NOT NULL REFERENCES accounts,
    time INTEGER NOT NULL,
    name TEXT NOT NULL,
    body TEXT NOT NULL,
    automatic INTEGER NOT NULL DEFAULT 0,
    version TEXT
);
CREATE INDEX saves_by_table ON saves (table_id);
CREATE INDEX saves_by_version ON saves (version) WHERE version IS NOT NULL;

CREATE TABLE chat (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room INTEGER,
    sender INTEGER NOT NULL REFERENCES accounts,
    recipient INTEGER REFERENCES accounts,
    time INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX chat_by_room ON chat (room, id) WHERE room IS NOT NULL;
CREATE INDEX chat_by_sender ON chat (sender, id) WHERE recipient IS NOT NULL;
CREATE INDEX chat_by_recipient ON chat (recipient, id) WHERE recipient IS NOT NULL;

CREATE TABLE pictures (
    account INTEGER NOT NULL REFERENCES accounts,
    name TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    uploaded INTEGER NOT NULL,
    state TEXT NOT NULL DEFAULT 'loose',
    added INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (account, name)
);
CREATE INDEX pictures_loose ON pictures (account) WHERE state = 'loose';

CREATE TABLE drawers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER NOT NULL,
    parent INTEGER NOT NULL,
    name TEXT NOT NULL
);
CREATE INDEX drawers_by_parent ON drawers (owner, parent);

CREATE TABLE items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER NOT NULL,
    drawer INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    body TEXT NOT NULL,
    placement TEXT NOT NULL
);
CREATE INDEX items_by_owner ON items (owner, drawer, id, bytes);

CREATE TABLE item_pictures (
    item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    name TEXT NOT NULL,
    account INTEGER NOT NULL,
    PRIMARY KEY (item, name)
);
CREATE INDEX item_pictures_by_name ON item_pictures (account, name);

CREATE TABLE parcels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sender INTEGER NOT NULL REFERENCES accounts,
    recipient INTEGER NOT NULL,
    time INTEGER NOT NULL,
    name TEXT NOT NULL,
    items INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    state TEXT NOT NULL,
    reason TEXT NOT NULL
);
CREATE INDEX parcels_by_sender ON parcels (sender);
CREATE INDEX parcels_waiting ON parcels (recipient) WHERE state = 'waiting';

CREATE TABLE decks (
    code TEXT PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts,
    version INTEGER NOT NULL,
    item INTEGER NOT NULL,
    notes TEXT NOT NULL
);
CREATE INDEX decks_by_account ON decks (account);

CREATE TABLE deck_versions (
    code TEXT NOT NULL REFERENCES decks,
    version INTEGER NOT NULL,
    time INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    summary TEXT NOT NULL,
    revision TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (code, version)
);

CREATE TABLE pack_contents (
    hash TEXT PRIMARY KEY,
    data BLOB NOT NULL
);

CREATE TABLE pack_versions (
    version TEXT NOT NULL,
    pack TEXT NOT NULL,
    whole INTEGER NOT NULL,
    was_main INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (version, pack)
);

CREATE TABLE added_packs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pack TEXT NOT NULL UNIQUE,
    owner INTEGER NOT NULL REFERENCES accounts,
    url TEXT NOT NULL
);

CREATE TABLE pack_editions (
    pack TEXT NOT NULL,
    branch TEXT NOT NULL,
    version TEXT NOT NULL,
    git_commit TEXT NOT NULL,
    git_folder TEXT,
    PRIMARY KEY (pack, branch)
);

CREATE TABLE branch_choices (
    pack TEXT NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts,
    branch TEXT NOT NULL,
    PRIMARY KEY (pack, account)
);

CREATE TABLE table_moves (
    table_id INTEGER NOT NULL REFERENCES tables,
    seq INTEGER NOT NULL,
    earlier TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
);
CREATE INDEX table_moves_by_version ON table_moves (earlier);

CREATE TABLE shelves (
    scope TEXT NOT NULL,
    account INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (scope, account)
);

CREATE TABLE stakes (
    table_id INTEGER PRIMARY KEY REFERENCES tables,
    began INTEGER NOT NULL,
    grace INTEGER NOT NULL,
    unrated TEXT NOT NULL
);

CREATE TABLE contenders (
    table_id INTEGER NOT NULL REFERENCES tables,
    seat INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts,
    forfeited INTEGER NOT NULL,
    missed_since INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
);

CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables,
    seq INTEGER NOT NULL,
    time INTEGER NOT NULL,
    pack TEXT NOT NULL,
    rated INTEGER NOT NULL,
    unrated TEXT NOT NULL
);
CREATE INDEX results_by_table ON results (table_id, id);

CREATE TABLE placings (
    result INTEGER NOT NULL REFERENCES results,
    seat INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL,
    forfeited INTEGER NOT NULL,
    rating_before INTEGER,
    rating_after INTEGER,
    PRIMARY KEY (result, seat)
);
CREATE INDEX placings_rated ON placings (account, result) WHERE rating_after IS NOT NULL;

CREATE TABLE rated_games (
    pack TEXT PRIMARY KEY,
    name TEXT NOT NULL
);

CREATE TABLE ratings (
    pack TEXT NOT NULL REFERENCES rated_games,
    account INTEGER NOT NULL REFERENCES accounts,
    rating INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (pack, account)
);
CREATE INDEX ratings_in_order ON ratings (pack, rating DESC);

CREATE TABLE lab_games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pack TEXT NOT NULL,
    version TEXT NOT NULL,
    entry TEXT NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables,
    seq INTEGER NOT NULL,
    report TEXT NOT NULL
);
CREATE INDEX lab_games_by_version ON lab_games (pack, version, entry, id);

CREATE TABLE lab_versions (
    pack TEXT NOT NULL,
    version TEXT NOT NULL,
    time INTEGER NOT NULL,
    PRIMARY KEY (pack, version)
);

CREATE TABLE drafts (
    id INTEGER PRIMARY KEY,
    owner INTEGER NOT NULL REFERENCES accounts,
    name TEXT NOT NULL,
    engine TEXT NOT NULL,
    changed INTEGER NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    shown INTEGER NOT NULL DEFAULT 0,
    whole INTEGER NOT NULL DEFAULT 0,
    base_bytes INTEGER NOT NULL,
    source_pack TEXT NOT NULL,
    source_name TEXT NOT NULL,
    git_url TEXT NOT NULL,
    git_branch TEXT NOT NULL,
    git_commit TEXT NOT NULL,
    git_folder TEXT NOT NULL
);
CREATE INDEX drafts_by_owner ON drafts (owner);

CREATE TABLE draft_files (
    draft INTEGER NOT NULL REFERENCES drafts,
    path TEXT NOT NULL,
    revision INTEGER NOT NULL,
    latest INTEGER NOT NULL,
    hash TEXT NOT NULL,
    size INTEGER NOT NULL,
    is_text INTEGER NOT NULL,
    began INTEGER NOT NULL,
    time INTEGER NOT NULL,
    PRIMARY KEY (draft, path, revision)
);
CREATE INDEX draft_files_by_hash ON draft_files (hash);
CREATE INDEX draft_files_in_order ON draft_files (draft, revision);

CREATE TABLE publications (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    draft INTEGER NOT NULL,
    kind TEXT NOT NULL,
    owner INTEGER NOT NULL REFERENCES accounts,
    name TEXT NOT NULL,
    version TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    time INTEGER NOT NULL,
    reason TEXT NOT NULL,
    UNIQUE (draft, kind)
);
CREATE INDEX publications_by_owner ON publications (owner);

CREATE TABLE publication_people (
    publication INTEGER NOT NULL REFERENCES publications,
    account INTEGER NOT NULL REFERENCES accounts,
    PRIMARY KEY (publication, account)
);

CREATE TABLE pushed_branches (
    draft INTEGER NOT NULL,
    branch TEXT NOT NULL,
    owner INTEGER NOT NULL REFERENCES accounts,
    git_commit TEXT NOT NULL,
    made INTEGER NOT NULL,
    time INTEGER NOT NULL,
    PRIMARY KEY (draft, branch)
);
CREATE INDEX pushed_branches_by_owner ON pushed_branches (owner, made);

WITH bots (id, nick, colour) AS (VALUES
    (-1, 'Ada', '#3b74d9'), (-2, 'Bolt', '#e07b1a'), (-3, 'Cog', '#2a9d6f'),
    (-4, 'Dot', '#d45d9f'), (-5, 'Echo', '#1d9bb8'), (-6, 'Fizz', '#c9a400'),
    (-7, 'Gizmo', '#8e5bd0'), (-8, 'Hex', '#d1495b'), (-9, 'Iota', '#3b74d9'),
    (-10, 'Jinx', '#e07b1a'), (-11, 'Kit', '#2a9d6f'), (-12, 'Lumen', '#d45d9f'),
    (-13, 'Mote', '#1d9bb8'), (-14, 'Nib', '#c9a400'), (-15, 'Orbit', '#8e5bd0'),
    (-16, 'Pip', '#d1495b'), (-17, 'Quill', '#3b74d9'), (-18, 'Rivet', '#e07b1a'),
    (-19, 'Sprocket', '#2a9d6f'), (-20, 'Tock', '#d45d9f'), (-21, 'Umber', '#1d9bb8'),
    (-22, 'Volt', '#c9a400'), (-23, 'Widget', '#8e5bd0'), (-24, 'Xeno', '#d1495b'),
    (-25, 'Yoyo', '#3b74d9'), (-26, 'Zinc', '#e07b1a'), (-27, 'Axle', '#2a9d6f'),
    (-28, 'Bobbin', '#d45d9f'), (-29, 'Cam', '#1d9bb8'), (-30, 'Dynamo', '#c9a400'),
    (-31, 'Ember', '#8e5bd0'), (-32, 'Flint', '#d1495b'))
INSERT INTO accounts (id, name, nick, colour, created) SELECT id, 'a bot', nick, colour, 0 FROM bots;

CREATE FUNCTION picture_used() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    UPDATE pictures SET state = 'used' WHERE account = new.account AND name = new.name;
    RETURN NULL;
END $$;
CREATE TRIGGER picture_used AFTER INSERT ON item_pictures
    FOR EACH ROW EXECUTE FUNCTION picture_used();

CREATE FUNCTION picture_unused() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    UPDATE pictures SET state = 'loose' WHERE account = old.account AND name = old.name
        AND NOT EXISTS (SELECT 1 FROM item_pictures WHERE account = old.account AND name = old.name);
    RETURN NULL;
END $$;
CREATE TRIGGER picture_unused AFTER DELETE ON item_pictures
    FOR EACH ROW EXECUTE FUNCTION picture_unused();

-- Each whole string that is a picture's address. Other text that merely begins like one could be
-- too long for an index.
CREATE VIEW pictures_in_items AS
    SELECT i.id AS item, part.found[1] AS name, i.owner AS account
    FROM items AS i,
        regexp_matches(i.body || i.placement, '[[,:]"/pictures/([0-9a-z.]{1,100})"(?!:)', 'g')
        AS part (found);

-- SQLite's function, as far as lists go.
CREATE FUNCTION json_each(list text) RETURNS TABLE (value text) LANGUAGE sql IMMUTABLE
    AS 'SELECT json_array_elements_text(list::json)';
