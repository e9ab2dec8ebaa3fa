CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- A game between devices. `state` is JSON with its own version.
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    -- The tournament that opened it, if any.
    owner TEXT,
    state TEXT NOT NULL
) STRICT;
