-- A finished game's review, or as much of it as has been made. It names seats, and no users.
CREATE TABLE reviews (
    table_id BIGINT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    document TEXT NOT NULL
);
