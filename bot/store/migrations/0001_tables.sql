-- Portable between SQLite and PostgreSQL. Times are Unix seconds, flags are 0 or 1, and a
-- `document` is the JSON of the model named beside it.

CREATE TABLE tables (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    open INTEGER NOT NULL,
    version BIGINT NOT NULL,
    step BIGINT NOT NULL,
    created_at DOUBLE PRECISION NOT NULL,
    document TEXT NOT NULL -- Table
);
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE open = 1;
CREATE INDEX tables_by_channel ON tables (channel_id, open, created_at);
CREATE INDEX tables_by_guild ON tables (guild_id, open, created_at);

CREATE TABLE entries (
    table_id BIGINT NOT NULL REFERENCES tables ON DELETE CASCADE,
    version BIGINT NOT NULL,
    turn BIGINT NOT NULL,
    moves TEXT NOT NULL,
    events TEXT NOT NULL,
    position TEXT NOT NULL,
    undoer INTEGER,
    format INTEGER NOT NULL,
    undone BIGINT NOT NULL DEFAULT 0, -- the version that took it back
    PRIMARY KEY (table_id, version)
);

-- Who is in each table's document, so that a user's tables can be found.
CREATE TABLE members (
    table_id BIGINT NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    playing INTEGER NOT NULL, -- has a seat, and the table is open
    awaited INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX members_by_user ON members (user_id, playing, awaited);

CREATE TABLE posts (
    table_id BIGINT NOT NULL REFERENCES tables ON DELETE CASCADE,
    purpose TEXT NOT NULL,
    recipient BIGINT NOT NULL, -- a user, or 0 for the channel
    message_id BIGINT NOT NULL,
    version BIGINT NOT NULL,
    document TEXT NOT NULL, -- Post
    PRIMARY KEY (table_id, purpose, recipient)
);
CREATE INDEX posts_by_recipient ON posts (recipient);

CREATE TABLE jobs (
    table_id BIGINT NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    due_at DOUBLE PRECISION NOT NULL,
    revision BIGINT NOT NULL DEFAULT 0, -- rises each time the job is asked for again
    attempts INTEGER NOT NULL DEFAULT 0,
    owner TEXT,
    leased_until DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, kind)
);
CREATE INDEX jobs_by_time ON jobs (due_at);

CREATE TABLE scores (
    table_id BIGINT NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    level TEXT,
    role TEXT,
    won INTEGER NOT NULL,
    place INTEGER,
    finished_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX scores_by_user ON scores (user_id);
CREATE INDEX scores_by_guild ON scores (guild_id, game, finished_at);

CREATE TABLE users (
    id BIGINT PRIMARY KEY,
    document TEXT NOT NULL -- Preferences
);

CREATE TABLE guilds (
    id BIGINT PRIMARY KEY,
    document TEXT NOT NULL DEFAULT '{}', -- ServerPreferences
    removed_at DOUBLE PRECISION
);
CREATE INDEX guilds_by_removal ON guilds (removed_at) WHERE removed_at IS NOT NULL;

CREATE TABLE heartbeats (
    shard INTEGER NOT NULL,
    shard_count INTEGER NOT NULL,
    beat_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (shard, shard_count)
);

CREATE TABLE outages (
    ended_at DOUBLE PRECISION NOT NULL,
    shard INTEGER NOT NULL,
    shard_count INTEGER NOT NULL,
    started_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (ended_at, shard, shard_count)
);

-- Discord's limits on the whole bot, when several processes share them. A limit of n at a time
-- is n slots.
CREATE TABLE slots (
    name TEXT NOT NULL,
    number INTEGER NOT NULL,
    free_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (name, number)
);

CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
