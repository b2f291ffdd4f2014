-- Every time is in Unix seconds.

-- An invite from schema 1 was made without an end, and keeps none.
ALTER TABLE invites ADD COLUMN expires BIGINT;

ALTER TABLE accounts ADD COLUMN last_sync BIGINT;
ALTER TABLE accounts ADD COLUMN daily_member BIGINT NOT NULL DEFAULT 0;
-- A token finds its account by the stamp, which an export keeps while the id changes.
CREATE UNIQUE INDEX accounts_by_stamp ON accounts (token_stamp);

CREATE TABLE devices (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    id TEXT NOT NULL,
    name TEXT,
    last_seen BIGINT NOT NULL,
    -- A device that was signed out keeps its row until all its tokens have expired.
    signed_out BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (account, id)
);

CREATE TABLE posts (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    day TEXT NOT NULL,
    deal TEXT NOT NULL,
    -- Orders the posts of one account, as several can be made in one second.
    number BIGINT NOT NULL,
    posted BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (account, day, deal)
);
CREATE INDEX posts_by_day ON posts (day);

-- Records that failed their checksum, as they were found.
CREATE TABLE damaged_records (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    number BIGINT NOT NULL,
    id BYTEA NOT NULL,
    body BYTEA NOT NULL,
    found BIGINT NOT NULL,
    PRIMARY KEY (account, number)
);
