CREATE SCHEMA IF NOT EXISTS dorehami;
CREATE TABLE dorehami.version (number integer NOT NULL);
INSERT INTO dorehami.version VALUES (3);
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
ALTER TABLE dorehami.tables ADD lasting boolean NOT NULL DEFAULT false;
CREATE TABLE dorehami.families (
    id text COLLATE "C" PRIMARY KEY,
    link text COLLATE "C" UNIQUE,
    version bigint NOT NULL,
    used_at timestamptz NOT NULL,
    head bytea
);
CREATE INDEX families_by_age ON dorehami.families (used_at);
CREATE TABLE dorehami.papers (
    family text COLLATE "C",
    key text COLLATE "C",
    lot text COLLATE "C",
    content bytea NOT NULL,
    PRIMARY KEY (family, key, lot)
);
CREATE INDEX papers_by_lot ON dorehami.papers (lot);
CREATE TABLE dorehami.family_games (
    id text COLLATE "C",
    family text COLLATE "C" NOT NULL,
    lot text COLLATE "C",
    content bytea NOT NULL,
    PRIMARY KEY (id, lot)
);
CREATE INDEX family_games_by_lot ON dorehami.family_games (family, lot);
CREATE TABLE dorehami.scrap (
    lot text COLLATE "C" PRIMARY KEY,
    family text COLLATE "C" NOT NULL,
    listed_at timestamptz NOT NULL
);
CREATE VIEW dorehami.kept_games AS SELECT id, content FROM dorehami.family_games game
WHERE EXISTS (SELECT FROM dorehami.families WHERE id = game.family)
  AND NOT EXISTS (SELECT FROM dorehami.scrap WHERE lot = game.lot);
UPDATE dorehami.tables SET lasting = true;
INSERT INTO dorehami.families VALUES ('sample-family', 'sample-link', 7, '2026-12-25 00:00Z', 'head');
INSERT INTO dorehami.papers VALUES ('sample-family', 'letter/1', 'sample-family', 'letter');
INSERT INTO dorehami.family_games VALUES ('family-game', 'sample-family', 'sample-family', 'kept');
INSERT INTO dorehami.family_games VALUES ('staged-game', 'sample-family', 'sample-lot', 'staged');
INSERT INTO dorehami.papers VALUES ('sample-family', 'staged', 'sample-lot', '');
INSERT INTO dorehami.scrap VALUES ('sample-lot', 'sample-family', '2026-12-25 00:00Z');
