CREATE TABLE signing_key (
    only_row BIGINT PRIMARY KEY CHECK (only_row = 1),
    secret BYTEA NOT NULL
);

CREATE TABLE invites (
    code TEXT PRIMARY KEY
);

CREATE TABLE accounts (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    -- Random, and copied into every token: replacing it ends them all.
    token_stamp TEXT NOT NULL,
    last_number BIGINT NOT NULL DEFAULT 0,
    record_count BIGINT NOT NULL DEFAULT 0,
    record_bytes BIGINT NOT NULL DEFAULT 0,
    digest BYTEA NOT NULL
);

CREATE TABLE records (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    number BIGINT NOT NULL,
    id BYTEA NOT NULL,
    body BYTEA NOT NULL,
    PRIMARY KEY (account, number),
    UNIQUE (id, account)
);
