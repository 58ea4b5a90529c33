-- Sites are known by name. An empty one is the engine's own machine.
ALTER TABLE tasks ADD COLUMN site TEXT NOT NULL DEFAULT '';

ALTER TABLE events ADD COLUMN job   TEXT    NOT NULL DEFAULT ''; -- the scheduler's id
ALTER TABLE events ADD COLUMN note  TEXT    NOT NULL DEFAULT ''; -- what it waits for, or why it is tried again
ALTER TABLE events ADD COLUMN ready INTEGER NOT NULL DEFAULT 0;  -- when it began to wait for cores
