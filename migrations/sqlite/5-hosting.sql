-- The host's browsers, and the names that a host has replaced. No row is rewritten.

-- A row is a one-time link until it is used, and then the token of the browser that used it.
CREATE TABLE host_keys (
    hash TEXT PRIMARY KEY,
    used BIGINT NOT NULL,
    expires BIGINT NOT NULL
);

-- Whatever this player sends under the name is stored under the replacement, which is empty for a hidden name.
CREATE TABLE replaced_names (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    replacement TEXT NOT NULL
);
CREATE INDEX replaced_names_by_player ON replaced_names (player);
