-- The unfinished games that devices have published. Each device replaces its own row.
CREATE TABLE publications (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    id BYTEA NOT NULL,
    -- Orders the publications of one account.
    number BIGINT NOT NULL,
    body BYTEA NOT NULL,
    PRIMARY KEY (account, id)
);
