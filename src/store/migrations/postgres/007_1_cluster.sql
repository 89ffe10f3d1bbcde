CREATE FUNCTION clock_ms() RETURNS bigint
    LANGUAGE sql AS 'SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint';

-- The members of the cluster. Every transaction that writes locks its node's row, so these never
-- change, and what does is kept apart.
CREATE TABLE nodes (
    id INTEGER PRIMARY KEY AUTOINCREMENT
);

CREATE TABLE node_leases (
    node INTEGER PRIMARY KEY REFERENCES nodes ON DELETE CASCADE,
    renewed INTEGER NOT NULL,
    steady_since INTEGER NOT NULL  -- it has renewed without a long break since then
);

CREATE TABLE table_owners (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    node INTEGER NOT NULL REFERENCES nodes ON DELETE CASCADE
);
CREATE INDEX table_owners_by_node ON table_owners (node);

-- The versions of packs that each node has in memory.
CREATE TABLE node_versions (
    node INTEGER NOT NULL REFERENCES nodes ON DELETE CASCADE,
    version TEXT NOT NULL,
    PRIMARY KEY (node, version)
);

CREATE TABLE pack_notes (
    pack INTEGER PRIMARY KEY REFERENCES added_packs ON DELETE CASCADE,
    notes TEXT NOT NULL            -- JSON, as host/cluster/packs.c writes it
);

-- Only testing for the row would let it be deleted before the commit, and a new owner read a log
-- that was about to grow. With the lock, the deletion comes wholly before or wholly after.
CREATE PROCEDURE fence(epoch bigint) LANGUAGE plpgsql AS $$
BEGIN
    IF pg_current_xact_id_if_assigned() IS NULL THEN
        RETURN;
    END IF;
    PERFORM FROM nodes WHERE id = epoch FOR KEY SHARE;
    IF NOT FOUND THEN
        RAISE 'node % is no longer a member of the cluster', epoch;
    END IF;
END $$;
