-- Each has a bit for a seat: the further seats that a member plays, and all that they ever have.
ALTER TABLE members ADD COLUMN extra_seats INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN reserved_seats INTEGER NOT NULL DEFAULT 0;

-- Seconds that a player may be away before the game is told; 0 for ever.
ALTER TABLE tables ADD COLUMN grace INTEGER NOT NULL DEFAULT 1800;

ALTER TABLE saves ADD COLUMN automatic INTEGER NOT NULL DEFAULT 0;
