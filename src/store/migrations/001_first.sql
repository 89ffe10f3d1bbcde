CREATE TABLE site (
    salt TEXT NOT NULL,           -- for passphrases, which must be found by their digest
    marked_row INTEGER NOT NULL   -- every table's last log row up to this one is in log_marks
);
INSERT INTO site VALUES (lower(hex(randomblob(16))), 0);

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT UNIQUE,
    password TEXT,                -- Argon2id; NULL for a guest
    admin INTEGER NOT NULL DEFAULT 0,
    nick TEXT NOT NULL,
    colour TEXT NOT NULL,
    introduced INTEGER NOT NULL DEFAULT 0,
    sound INTEGER NOT NULL DEFAULT 1,
    theme TEXT NOT NULL DEFAULT 'system',
    newcomers_play INTEGER NOT NULL DEFAULT 0,  -- a bit each for public, invite and private
    created INTEGER NOT NULL
);
CREATE INDEX accounts_admins ON accounts (admin) WHERE admin = 1;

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
    PRIMARY KEY (version, path)
);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,    -- its id outside the server
    name TEXT NOT NULL,
    host INTEGER NOT NULL REFERENCES accounts,
    game TEXT NOT NULL,           -- the pack's name for people
    pack TEXT NOT NULL,
    version TEXT NOT NULL,
    access TEXT NOT NULL,
    listed INTEGER NOT NULL,
    passphrase TEXT UNIQUE,       -- Argon2id with the site's salt
    secret TEXT NOT NULL,         -- invitations are derived from it
    created INTEGER NOT NULL,
    visited INTEGER NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX tables_by_host ON tables (host) WHERE closed = 0;
CREATE INDEX tables_listed ON tables (visited) WHERE closed = 0 AND listed = 1;

CREATE TABLE members (
    table_id INTEGER NOT NULL REFERENCES tables,
    account INTEGER NOT NULL REFERENCES accounts,
    role TEXT NOT NULL,
    seat INTEGER NOT NULL,        -- the one they have or last had, or -1
    since INTEGER NOT NULL,       -- the seat's log is theirs only after this seq
    PRIMARY KEY (table_id, account)
);
CREATE INDEX members_by_account ON members (account);

-- An index here would cost several times the append, so each row points at its table's last one.
CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    previous INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    time INTEGER NOT NULL,
    account INTEGER NOT NULL,
    client INTEGER NOT NULL,
    n INTEGER NOT NULL,
    events TEXT NOT NULL,
    body TEXT NOT NULL
);

-- Places from which to walk back along a table's rows.
CREATE TABLE log_marks (
    table_id INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    row_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, seq)
) WITHOUT ROWID;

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
    body TEXT NOT NULL
);
CREATE INDEX saves_by_table ON saves (table_id);

CREATE TABLE chat (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room INTEGER,                 -- a table's id, 0 for the lobby, NULL for a whisper
    sender INTEGER NOT NULL REFERENCES accounts,
    recipient INTEGER REFERENCES accounts,
    time INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX chat_by_room ON chat (room, id) WHERE room IS NOT NULL;
CREATE INDEX chat_by_sender ON chat (sender, id) WHERE recipient IS NOT NULL;
CREATE INDEX chat_by_recipient ON chat (recipient, id) WHERE recipient IS NOT NULL;
