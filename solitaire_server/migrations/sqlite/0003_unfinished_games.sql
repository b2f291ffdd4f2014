-- The unfinished games that devices have published. Each device replaces its own row.
CREATE TABLE publications (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    id BLOB NOT NULL,
    -- Orders the publications of one account.
    number BIGINT NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (account, id)
);
