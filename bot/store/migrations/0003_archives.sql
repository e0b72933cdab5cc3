-- The entries of a game that has ended, compressed. The last one stays in `entries`.
-- Both parts are NULL while the game waits to be packed.
CREATE TABLE archives (
    table_id BIGINT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    story BYTEA,
    positions BYTEA
);
CREATE INDEX archives_to_pack ON archives (table_id) WHERE story IS NULL;

-- Only noted here: packing them all would hold up the start.
INSERT INTO archives (table_id) SELECT id FROM tables WHERE open = 0 AND step > 0;

-- All that /stats counts, so that it reads no row.
DROP INDEX scores_by_user;
CREATE INDEX scores_by_user ON scores (user_id, game, level, role, counts, won);
