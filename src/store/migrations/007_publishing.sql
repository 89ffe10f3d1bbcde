-- Snapshots of drafts that others can play. Each is the pack 'KIND/DRAFT', and outlives its draft.
CREATE TABLE publications (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    draft INTEGER NOT NULL,
    kind TEXT NOT NULL,           -- 'shared', 'submitted' or 'public'
    owner INTEGER NOT NULL REFERENCES accounts,
    name TEXT NOT NULL,
    version TEXT NOT NULL,        -- '' once a moderator has declined it or taken it down
    bytes INTEGER NOT NULL,
    time INTEGER NOT NULL,
    reason TEXT NOT NULL,         -- the moderator's
    UNIQUE (draft, kind)
);
CREATE INDEX publications_by_owner ON publications (owner);

-- Whom each shared one is for.
CREATE TABLE publication_people (
    publication INTEGER NOT NULL REFERENCES publications,
    account INTEGER NOT NULL REFERENCES accounts,
    PRIMARY KEY (publication, account)
) WITHOUT ROWID;

-- The branches that drafts have made on the operator's remotes.
CREATE TABLE pushed_branches (
    draft INTEGER NOT NULL,
    branch TEXT NOT NULL,
    owner INTEGER NOT NULL REFERENCES accounts,
    git_commit TEXT NOT NULL,     -- the last one pushed
    made INTEGER NOT NULL,
    time INTEGER NOT NULL,
    PRIMARY KEY (draft, branch)
) WITHOUT ROWID;
CREATE INDEX pushed_branches_by_owner ON pushed_branches (owner, made);
