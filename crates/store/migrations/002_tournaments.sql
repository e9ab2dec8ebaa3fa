-- All but `id` repeats what the log says, so that listing needs no replay.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    players INTEGER NOT NULL,
    stage TEXT NOT NULL,
    revision INTEGER NOT NULL
) STRICT;

-- `entry` is JSON, as in a saved tournament of version 1. Rows are only ever added.
CREATE TABLE tournament_log (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT;

-- A child types the code once, and their device keeps the token.
CREATE TABLE join_codes (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player INTEGER NOT NULL,
    code TEXT NOT NULL UNIQUE,
    token TEXT NOT NULL UNIQUE,
    PRIMARY KEY (tournament, player)
) STRICT;
