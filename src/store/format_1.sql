CREATE TABLE parlour_format (version BIGINT NOT NULL);
INSERT INTO parlour_format VALUES (0);

-- One row for each run of a server, with its latest heartbeat.
CREATE TABLE nodes (
    id BIGINT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);

CREATE TABLE rooms (
    id BIGINT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    -- Marks a repeat of the command that created the room.
    request TEXT UNIQUE,
    host_hash TEXT NOT NULL,
    scorer_hash TEXT NOT NULL,
    -- A write must name both, so a stale owner can write nothing.
    epoch BIGINT NOT NULL,
    head BIGINT NOT NULL,
    -- The last write, and the node that made it. An outage began at that node's last heartbeat.
    written_at BIGINT NOT NULL,
    written_by BIGINT,
    -- Whether a game is running on the phones, and whether teams join it by code.
    running BOOLEAN NOT NULL,
    takes_codes BOOLEAN NOT NULL
);
CREATE INDEX running_rooms ON rooms (id) WHERE running;

CREATE TABLE journal (
    room BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    at BIGINT NOT NULL,
    format BIGINT NOT NULL,
    game BIGINT,
    event TEXT NOT NULL,
    PRIMARY KEY (room, seq)
) WITHOUT ROWID;

-- A cache: the state after event `seq`. Any row may be deleted.
CREATE TABLE snapshots (
    room BIGINT PRIMARY KEY,
    seq BIGINT NOT NULL,
    version BIGINT NOT NULL,
    state TEXT NOT NULL
);

-- The only place where people's words are kept.
CREATE TABLE names (
    room BIGINT NOT NULL,
    subject TEXT NOT NULL,
    text TEXT NOT NULL,
    held BOOLEAN NOT NULL,
    typed TEXT,
    PRIMARY KEY (room, subject)
) WITHOUT ROWID;

-- Where each device last took a team's code, so that it can resume without naming the room.
CREATE TABLE team_devices (
    device TEXT PRIMARY KEY,
    room BIGINT NOT NULL
) WITHOUT ROWID;
