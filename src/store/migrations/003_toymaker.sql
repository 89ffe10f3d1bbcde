-- Drawers and items get an owner in place of an account: an account's id, 0 for everybody, or a
-- parcel's id negated while they are on their way. A drawer of 0 is the top of the owner's library.
ALTER TABLE items RENAME TO old_items;
ALTER TABLE drawers RENAME TO old_drawers;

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
    bytes INTEGER NOT NULL,       -- of the next two, so that the index alone gives an owner's total
    body TEXT NOT NULL,           -- the item without its id and placement
    placement TEXT NOT NULL
);
CREATE INDEX items_by_owner ON items (owner, drawer, id, bytes);

INSERT INTO sqlite_sequence
    SELECT substr(name, 5), seq FROM sqlite_sequence WHERE name IN ('old_items', 'old_drawers');
INSERT INTO drawers SELECT id, account, 0, name FROM old_drawers;
INSERT INTO items
    SELECT id, account, drawer, bytes, json_remove(body, '$.placement'),
           json_extract(body, '$.placement')
    FROM old_items;
DROP TABLE old_items;
DROP TABLE old_drawers;

-- 'used' by one of the account's items, 'loose', or 'released' from the quota by a deletion.
ALTER TABLE pictures ADD COLUMN state TEXT NOT NULL DEFAULT 'loose';
CREATE INDEX pictures_loose ON pictures (account) WHERE state = 'loose';

CREATE TABLE item_pictures (
    item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    name TEXT NOT NULL,
    account INTEGER NOT NULL,
    PRIMARY KEY (item, name)
) WITHOUT ROWID;
CREATE INDEX item_pictures_by_name ON item_pictures (account, name);

CREATE TRIGGER picture_used AFTER INSERT ON item_pictures BEGIN
    UPDATE pictures SET state = 'used' WHERE account = new.account AND name = new.name;
END;
CREATE TRIGGER picture_unused AFTER DELETE ON item_pictures
WHEN NOT EXISTS (SELECT 1 FROM item_pictures WHERE account = old.account AND name = old.name) BEGIN
    UPDATE pictures SET state = 'loose' WHERE account = old.account AND name = old.name;
END;

-- What item_pictures should hold.
CREATE VIEW pictures_in_items AS
    SELECT i.id AS item, substr(part.atom, length('/pictures/') + 1) AS name, i.owner AS account
    FROM items AS i, json_tree('[' || i.body || ',' || i.placement || ']') AS part
    WHERE part.atom GLOB '/pictures/*';
INSERT OR IGNORE INTO item_pictures SELECT * FROM pictures_in_items;

ALTER TABLE accounts ADD COLUMN moderator INTEGER NOT NULL DEFAULT 0;
CREATE INDEX accounts_moderators ON accounts (id) WHERE admin = 1 OR moderator = 1;

-- Copies of drawers and items that were sent to a person or to the public box.
CREATE TABLE parcels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sender INTEGER NOT NULL REFERENCES accounts,
    recipient INTEGER NOT NULL,   -- an account, or 0 for the public box
    time INTEGER NOT NULL,
    name TEXT NOT NULL,
    items INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    state TEXT NOT NULL,          -- 'waiting', 'accepted', 'declined' or 'cleared'
    reason TEXT NOT NULL          -- for declining it
);
CREATE INDEX parcels_by_sender ON parcels (sender);
CREATE INDEX parcels_waiting ON parcels (recipient) WHERE state = 'waiting';

CREATE TABLE decks (
    code TEXT PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts,
    version INTEGER NOT NULL,     -- the latest
    item INTEGER NOT NULL,        -- which may since have been deleted
    notes TEXT NOT NULL           -- what the next version needs to know: ids used, faces drawn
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
