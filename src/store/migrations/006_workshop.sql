-- A draft's id is random, so that nobody can tell from their own what others have made. Its pack
-- is 'draft/ID', whose last good version is in pack_editions.
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY,
    owner INTEGER NOT NULL REFERENCES accounts,
    name TEXT NOT NULL,
    engine TEXT NOT NULL,
    changed INTEGER NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    shown INTEGER NOT NULL DEFAULT 0,  -- the last revision that a window may have been told of
    whole INTEGER NOT NULL DEFAULT 0,  -- 0 while its first files are being stored
    base_bytes INTEGER NOT NULL,       -- what those count as

    -- The game that it is a copy of; '' where that does not apply.
    source_pack TEXT NOT NULL,
    source_name TEXT NOT NULL,
    git_url TEXT NOT NULL,
    git_branch TEXT NOT NULL,
    git_commit TEXT NOT NULL,
    git_folder TEXT NOT NULL
);
CREATE INDEX drafts_by_owner ON drafts (owner);

-- Each file as the draft began, which is revision 0, and after each change that is remembered.
CREATE TABLE draft_files (
    draft INTEGER NOT NULL REFERENCES drafts,
    path TEXT NOT NULL,
    revision INTEGER NOT NULL,
    latest INTEGER NOT NULL,      -- 1 for the last row of its path
    hash TEXT NOT NULL,           -- in pack_contents; '' when the file was deleted
    size INTEGER NOT NULL,
    is_text INTEGER NOT NULL,
    began INTEGER NOT NULL,       -- the first of the saves that this row stands for
    time INTEGER NOT NULL,        -- and the last
    PRIMARY KEY (draft, path, revision)
) WITHOUT ROWID;
CREATE INDEX draft_files_by_hash ON draft_files (hash);
CREATE INDEX draft_files_in_order ON draft_files (draft, revision);

-- Where in its repository the game lies: '' or 'folder/'. NULL until it is next fetched.
ALTER TABLE pack_editions ADD COLUMN git_folder TEXT;

-- When a whole picture was uploaded; 0 for a thumbnail or a tile. Of the earlier ones, those that
-- an item shows are known to be whole.
ALTER TABLE pictures ADD COLUMN added INTEGER NOT NULL DEFAULT 0;
UPDATE pictures SET added = 1 WHERE uploaded = 1 AND '/pictures/' || name IN
    (SELECT atom FROM items, json_tree(placement)
     WHERE json_valid(placement) AND key = 'image');
