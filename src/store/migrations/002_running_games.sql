-- Each has a bit for a seat: the further seats that a member plays, and all that they ever have.
ALTER TABLE members ADD COLUMN extra_seats INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN reserved_seats INTEGER NOT NULL DEFAULT 0;

-- They may not see the table as it was before this seq.
ALTER TABLE members ADD COLUMN horizon INTEGER NOT NULL DEFAULT 0;

-- Seconds that a player may be away before the game is told; 0 for ever.
ALTER TABLE tables ADD COLUMN grace INTEGER NOT NULL DEFAULT 1800;

ALTER TABLE saves ADD COLUMN automatic INTEGER NOT NULL DEFAULT 0;

-- Whether to ask before loading pictures that other people uploaded.
ALTER TABLE accounts ADD COLUMN asks_for_pictures INTEGER NOT NULL DEFAULT 0;

CREATE TABLE drawers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts,
    name TEXT NOT NULL
);
CREATE INDEX drawers_by_account ON drawers (account);

CREATE TABLE items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts,
    drawer INTEGER NOT NULL REFERENCES drawers,
    bytes INTEGER NOT NULL,       -- of the body, so that the index alone gives an account's total
    body TEXT NOT NULL            -- the item without its id
);
CREATE INDEX items_by_account ON items (account, bytes);
CREATE INDEX items_by_drawer ON items (drawer);

-- Who brought each file of the pictures folder, and so has it counted against their quota.
CREATE TABLE pictures (
    account INTEGER NOT NULL REFERENCES accounts,
    name TEXT NOT NULL,
    bytes INTEGER NOT NULL,       -- as the quota counts them
    uploaded INTEGER NOT NULL,    -- 0 if it came inside a save file
    PRIMARY KEY (account, name)
) WITHOUT ROWID;
