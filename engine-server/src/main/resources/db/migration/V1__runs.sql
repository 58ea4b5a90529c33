-- Times are milliseconds since 1970. States, reasons and kinds are the names of the model's constants.

CREATE TABLE owners (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
) STRICT;

-- The user that a personal engine belongs to.
INSERT INTO owners (id, name) VALUES (1, 'local');

-- Every other table hangs on a run, and so on its owner.
CREATE TABLE runs (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    owner      INTEGER NOT NULL REFERENCES owners,
    request_id TEXT    NOT NULL,
    token      TEXT    NOT NULL UNIQUE, -- names its folder and marks its processes
    name       TEXT    NOT NULL,
    origin     TEXT    NOT NULL,        -- where the client says the workflow came from
    use_cache  INTEGER NOT NULL,
    state      TEXT    NOT NULL,
    submitted  INTEGER NOT NULL,
    ended      INTEGER NOT NULL DEFAULT 0,
    UNIQUE (owner, request_id)
) STRICT;

CREATE INDEX unfinished_runs ON runs (id) WHERE ended = 0;
CREATE INDEX runs_of_a_workflow ON runs (owner, origin, name, id);

-- The workflow as JSON. Apart from runs, so that a change of state does not rewrite it.
CREATE TABLE documents (
    run     INTEGER PRIMARY KEY REFERENCES runs,
    content BLOB NOT NULL
) STRICT;

CREATE TABLE inputs (
    run    INTEGER NOT NULL REFERENCES runs,
    path   TEXT    NOT NULL,
    kind   TEXT    NOT NULL,
    sha256 TEXT    NOT NULL,
    size   INTEGER NOT NULL,
    PRIMARY KEY (run, path)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
    run    INTEGER NOT NULL REFERENCES runs,
    number INTEGER NOT NULL,
    name   TEXT    NOT NULL,
    node   TEXT    NOT NULL,
    port   TEXT    NOT NULL,
    PRIMARY KEY (run, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE tasks (
    run       INTEGER NOT NULL REFERENCES runs,
    number    INTEGER NOT NULL,
    node      TEXT    NOT NULL,
    iteration TEXT    NOT NULL DEFAULT '', -- within the scopes around the node; empty outside any
    component TEXT    NOT NULL,
    cores     INTEGER NOT NULL,
    latest    INTEGER NOT NULL DEFAULT 0,  -- the event that holds its present state; 0 while it waits
    PRIMARY KEY (run, number),
    UNIQUE (run, node, iteration)
) STRICT, WITHOUT ROWID;

-- What went into a task, from the moment that its inputs exist.
CREATE TABLE works (
    run     INTEGER NOT NULL REFERENCES runs,
    task    INTEGER NOT NULL,
    key     TEXT,                          -- the digest of content; NULL if its outputs may not be reused
    content TEXT    NOT NULL,
    PRIMARY KEY (run, task)
) STRICT;

CREATE INDEX works_by_key ON works (key, run) WHERE key IS NOT NULL;

-- Appended to, until the run is forgotten. An attempt is here as RUNNING before its process starts.
CREATE TABLE events (
    run      INTEGER NOT NULL REFERENCES runs,
    sequence INTEGER NOT NULL,
    time     INTEGER NOT NULL,
    task     INTEGER,                      -- NULL if the run's own state changed
    state    TEXT    NOT NULL,
    attempt  INTEGER,
    started  INTEGER,
    summary  TEXT,
    warning  TEXT,
    reason   TEXT,                         -- these three only for a failure
    message  TEXT,
    folder   TEXT,
    maker    TEXT,                         -- the run that did the work, if its outputs were reused
    PRIMARY KEY (run, sequence)
) STRICT, WITHOUT ROWID;

-- What the event of a task's completion made.
CREATE TABLE outputs (
    run      INTEGER NOT NULL REFERENCES runs,
    sequence INTEGER NOT NULL,
    port     TEXT    NOT NULL,
    kind     TEXT    NOT NULL,
    sha256   TEXT    NOT NULL,
    size     INTEGER NOT NULL,
    intermediate INTEGER NOT NULL,         -- whether it only feeds other nodes
    PRIMARY KEY (run, sequence, port)
) STRICT, WITHOUT ROWID;
