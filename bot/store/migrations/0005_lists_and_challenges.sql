-- The tables that a server's lists show. `migrate` fills it from the tables' documents.
CREATE TABLE listings (
    table_id BIGINT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    guild_id BIGINT NOT NULL,
    shelf INTEGER NOT NULL,
    home BIGINT NOT NULL, -- its channel, or the one that its thread hangs from
    listed_at DOUBLE PRECISION NOT NULL -- when it was opened or, once it is over, when it ended
);
CREATE INDEX listings_by_guild ON listings (guild_id, shelf, listed_at, table_id, home);

-- Each try at a weekly deal. Par's is the deal itself, and has the mark 0.
CREATE TABLE tries (
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    week INTEGER NOT NULL,
    game TEXT NOT NULL,
    mark BIGINT NOT NULL, -- stands for a user at one deal, and outlasts /forget-me until it closes
    table_id BIGINT UNIQUE REFERENCES tables ON DELETE SET NULL,
    user_id BIGINT,
    name TEXT NOT NULL,
    outcome TEXT, -- with the next three, NULL until it has ended
    margin INTEGER,
    turns INTEGER,
    late INTEGER,
    PRIMARY KEY (guild_id, week, game, mark)
);
CREATE INDEX tries_by_user ON tries (user_id);
CREATE INDEX tries_forgotten ON tries (week) WHERE table_id IS NULL;

ALTER TABLE scores ADD COLUMN solo INTEGER NOT NULL DEFAULT 0;
DROP INDEX scores_by_user;
CREATE INDEX scores_by_user ON scores (user_id, game, level, role, counts, solo, won);
