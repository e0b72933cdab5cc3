-- A table that was left alone is still open, but no longer holds its channel.
ALTER TABLE tables ADD COLUMN holds INTEGER NOT NULL DEFAULT 0;
-- When it last held it, so that "this channel's table" is the one last played there.
ALTER TABLE tables ADD COLUMN played_at DOUBLE PRECISION NOT NULL DEFAULT 0;
UPDATE tables SET holds = open, played_at = COALESCE(
    (SELECT MAX(finished_at) FROM scores WHERE scores.table_id = tables.id), created_at
);
DROP INDEX one_table_a_channel;
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE holds = 1;
DROP INDEX tables_by_channel;
CREATE INDEX tables_by_channel ON tables (channel_id, holds, played_at);

-- Whether a result is a win or a loss at all. A seat without a place did not compete.
ALTER TABLE scores ADD COLUMN counts INTEGER NOT NULL DEFAULT 1;
UPDATE scores SET counts = 0 WHERE place IS NULL;

-- Tables that had stalled have no timer. Each is looked at once, spread over a day.
INSERT INTO jobs (table_id, kind, due_at)
SELECT id, 'wake', COALESCE((SELECT MAX(beat_at) FROM heartbeats), 0) + id % 86400 FROM tables
WHERE open = 1 AND NOT EXISTS (SELECT 1 FROM jobs WHERE table_id = tables.id AND kind = 'wake');
