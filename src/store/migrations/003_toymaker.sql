CREATE TABLE decks (
    code TEXT PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts,
    version INTEGER NOT NULL,     -- the latest
    item INTEGER NOT NULL         -- which may since have been deleted
);
CREATE INDEX decks_by_account ON decks (account);

CREATE TABLE deck_versions (
    code TEXT NOT NULL REFERENCES decks,
    version INTEGER NOT NULL,
    time INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    summary TEXT NOT NULL,        -- for lists
    revision TEXT NOT NULL,       -- for tables
    body TEXT NOT NULL,
    PRIMARY KEY (code, version)
);
