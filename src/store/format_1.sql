CREATE TABLE parlour_format (version BIGINT NOT NULL);
INSERT INTO parlour_format VALUES (0);

-- One row for each run of a server, or in a cluster for each term of a node, with its latest heartbeat.
CREATE TABLE nodes (
    id BIGINT PRIMARY KEY,
    seen_at BIGINT NOT NULL,
    -- Until then, by the database's clock, no other node takes its rooms. A lone server has no lease.
    lease_until BIGINT NOT NULL DEFAULT 0,
    gateway BIGINT,
    -- The same for nodes that have the same key.
    cluster TEXT
);

-- Every commit rewrites its rooms' rows, so they are kept small.
CREATE TABLE rooms (
    id BIGINT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    -- The node that last loaded it.
    owner BIGINT,
    -- A write must name both, so a stale owner can write nothing.
    epoch BIGINT NOT NULL DEFAULT 0,
    head BIGINT NOT NULL DEFAULT 0,
    -- The last write, and the node that made it. An outage began at that node's last heartbeat.
    written_at BIGINT NOT NULL DEFAULT 0,
    written_by BIGINT,
    -- Whether a game is running on the phones, and whether teams join it by code.
    running BOOLEAN NOT NULL DEFAULT FALSE,
    takes_codes BOOLEAN NOT NULL DEFAULT FALSE
) WITHOUT ROWID;
CREATE INDEX running_rooms ON rooms (id) WHERE running;

CREATE TABLE room_keys (
    room BIGINT PRIMARY KEY,
    -- Marks a repeat of the command that created the room.
    request TEXT UNIQUE,
    host_hash TEXT NOT NULL,
    scorer_hash TEXT NOT NULL
);

CREATE TABLE journal (
    room BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    at BIGINT NOT NULL,
    format BIGINT NOT NULL,
    game BIGINT,
    event TEXT NOT NULL,
    PRIMARY KEY (room, seq)
) WITHOUT ROWID;

-- In SQLite, events that are yet to be filed in the journal, in the order of writing.
CREATE TABLE recent (
    room BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    at BIGINT NOT NULL,
    format BIGINT NOT NULL,
    game BIGINT,
    event TEXT NOT NULL
);

-- A cache: the state after event `seq`. Any row may be deleted.
CREATE TABLE snapshots (
    room BIGINT PRIMARY KEY,
    seq BIGINT NOT NULL,
    version BIGINT NOT NULL,
    state TEXT NOT NULL
);

-- People's words are kept only here, in chat and in profiles.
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

CREATE TABLE chat (
    room BIGINT NOT NULL,
    message TEXT NOT NULL,
    at BIGINT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (room, message)
) WITHOUT ROWID;

CREATE TABLE profiles (
    id BIGINT PRIMARY KEY,
    device TEXT NOT NULL UNIQUE,
    public_id TEXT NOT NULL UNIQUE,
    name TEXT,
    held BOOLEAN NOT NULL DEFAULT FALSE,
    -- A hash of the code that moves the profile to another device.
    recovery TEXT UNIQUE,
    wins BIGINT NOT NULL DEFAULT 0,
    losses BIGINT NOT NULL DEFAULT 0,
    draws BIGINT NOT NULL DEFAULT 0,
    rated_wins BIGINT NOT NULL DEFAULT 0,
    rated_games BIGINT NOT NULL DEFAULT 0,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX leaders ON profiles (rating) WHERE rated_games > 0;

-- Who is waiting for a stranger. A ticket counts only while its gateway runs.
CREATE TABLE queue (
    device TEXT PRIMARY KEY,
    gateway BIGINT NOT NULL,
    conn BIGINT NOT NULL,
    rules TEXT NOT NULL,
    rating BIGINT NOT NULL,
    since BIGINT NOT NULL
) WITHOUT ROWID;

-- The rooms that are stand-alone duels.
CREATE TABLE duels (
    room BIGINT PRIMARY KEY,
    stage TEXT NOT NULL,
    -- The profile that was invited, until it declines.
    challenged BIGINT,
    created_at BIGINT NOT NULL
);
CREATE INDEX challenges ON duels (challenged) WHERE challenged IS NOT NULL;

CREATE TABLE duel_seats (
    room BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    profile BIGINT NOT NULL,
    device TEXT NOT NULL,
    PRIMARY KEY (room, seat)
) WITHOUT ROWID;
CREATE INDEX duels_of_profile ON duel_seats (profile);

-- Finished stand-alone matches. They outlive their rooms.
CREATE TABLE matches (
    id BIGINT PRIMARY KEY,
    replay TEXT NOT NULL
);

-- The computer has no row here, and nor has a deleted profile.
CREATE TABLE match_players (
    match_id BIGINT NOT NULL,
    side BIGINT NOT NULL,
    profile BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    -- Null unless the match was rated.
    rating_change BIGINT,
    PRIMARY KEY (match_id, side)
) WITHOUT ROWID;
CREATE INDEX matches_of_profile ON match_players (profile, ended_at);

-- Finished rounds and matches of games in hosted rooms. Like events, they hold ids and no names.
CREATE TABLE results (
    room BIGINT NOT NULL,
    game BIGINT NOT NULL,
    number BIGINT NOT NULL,
    rehearsed BOOLEAN NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (room, game, number)
);

-- The Google Sheet that mirrors a game.
CREATE TABLE sheets (
    room BIGINT NOT NULL,
    game BIGINT NOT NULL,
    url TEXT NOT NULL,
    sheet_id TEXT NOT NULL,
    -- Sealed under the server's key.
    secret TEXT NOT NULL,
    -- Tells this game's tabs from those of others in the same spreadsheet.
    game_key TEXT NOT NULL,
    -- A game that is connected again finds its old tabs.
    connected BOOLEAN NOT NULL DEFAULT TRUE,
    failures BIGINT NOT NULL DEFAULT 0,
    retry_at BIGINT NOT NULL DEFAULT 0,
    problem TEXT,
    sent_at BIGINT,
    -- In a cluster, the node that is calling it just now.
    courier BIGINT,
    PRIMARY KEY (room, game)
);

-- Results that a sheet has yet to get. Number 0 stands for the players and the settings alone.
CREATE TABLE outbox (
    room BIGINT NOT NULL,
    game BIGINT NOT NULL,
    number BIGINT NOT NULL,
    -- Changes whenever the row is queued again, so that a sending which began before cannot clear it.
    stamp BIGINT NOT NULL,
    PRIMARY KEY (room, game, number)
) WITHOUT ROWID;
