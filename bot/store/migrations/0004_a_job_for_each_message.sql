-- Each message is a job of its own, so that none waits for another.
DROP INDEX jobs_by_time;
ALTER TABLE jobs RENAME TO old_jobs;

CREATE TABLE jobs (
    table_id BIGINT NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    target BIGINT NOT NULL DEFAULT 0, -- the user or the message that it is about, if any
    due_at DOUBLE PRECISION NOT NULL,
    revision BIGINT NOT NULL DEFAULT 0, -- how often it has been asked for since it was claimed
    attempts INTEGER NOT NULL DEFAULT 0,
    owner TEXT,
    leased_until DOUBLE PRECISION NOT NULL DEFAULT 0,
    CONSTRAINT one_job_a_target PRIMARY KEY (table_id, kind, target)
);
INSERT INTO jobs (table_id, kind, due_at, attempts)
SELECT table_id, kind, due_at, attempts FROM old_jobs;
INSERT INTO jobs (table_id, kind, due_at)
SELECT table_id, 'dms', due_at FROM old_jobs WHERE kind = 'deliver';
DROP TABLE old_jobs;
CREATE INDEX jobs_by_time ON jobs (kind, due_at);
