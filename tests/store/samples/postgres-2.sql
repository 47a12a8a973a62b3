CREATE SCHEMA IF NOT EXISTS dorehami;
CREATE TABLE dorehami.version (number integer NOT NULL);
INSERT INTO dorehami.version VALUES (2);
CREATE TABLE dorehami.tables (
    code text COLLATE "C" PRIMARY KEY,
    changed_at timestamptz NOT NULL DEFAULT now(),
    owner uuid,
    fence bigint NOT NULL DEFAULT 0,
    kept_for interval NOT NULL DEFAULT '0',
    kept_until timestamptz NOT NULL DEFAULT '-infinity',
    state bytea NOT NULL
) WITH (fillfactor = 70);
CREATE INDEX tables_by_age ON dorehami.tables (changed_at);
CREATE TABLE dorehami.pages (
    code text COLLATE "C" REFERENCES dorehami.tables ON DELETE CASCADE,
    number integer CHECK (number >= 0),
    content bytea NOT NULL,
    PRIMARY KEY (code, number)
);
CREATE TABLE dorehami.games (
    id text COLLATE "C" PRIMARY KEY,
    ended_at timestamptz NOT NULL DEFAULT now(),
    content bytea NOT NULL
);
CREATE INDEX games_by_age ON dorehami.games (ended_at);
CREATE SEQUENCE dorehami.fences;
CREATE TABLE dorehami.servers (id uuid PRIMARY KEY, alive_until timestamptz NOT NULL);
CREATE TABLE dorehami.handovers (server uuid, fence bigint, code text NOT NULL, PRIMARY KEY (server, fence));
CREATE TABLE dorehami.clock (seen timestamptz NOT NULL, skipped float8 NOT NULL);
INSERT INTO dorehami.clock VALUES ('2026-12-25 00:00Z', 0);
INSERT INTO dorehami.tables (code, changed_at, state) VALUES ('SAMPLE', '2026-12-25 00:00Z', 'state');
INSERT INTO dorehami.pages VALUES ('SAMPLE', 0, 'deal'), ('SAMPLE', 1, 'move');
INSERT INTO dorehami.games VALUES ('sample-game', '2026-12-25 00:00Z', 'record');
