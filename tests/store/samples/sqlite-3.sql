PRAGMA application_id = 1146243149;
PRAGMA user_version = 3;
CREATE TABLE tables (
    code TEXT PRIMARY KEY NOT NULL,
    changed_at REAL NOT NULL,
    state BLOB NOT NULL
);
CREATE INDEX tables_by_age ON tables (changed_at);
CREATE TABLE pages (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL CHECK (number >= 0),
    content BLOB NOT NULL,
    PRIMARY KEY (code, number)
) WITHOUT ROWID;
CREATE TABLE games (
    id TEXT PRIMARY KEY NOT NULL,
    ended_at REAL NOT NULL,
    content BLOB NOT NULL
);
CREATE INDEX games_by_age ON games (ended_at);
CREATE TABLE clock (only INTEGER PRIMARY KEY CHECK (only = 1), seen REAL NOT NULL, skipped REAL NOT NULL);
INSERT INTO clock VALUES (1, 1798156800.0, 0.0);
INSERT INTO tables VALUES ('SAMPLE', 1798156800.0, X'7374617465');
INSERT INTO pages VALUES ('SAMPLE', 0, X'6465616C'), ('SAMPLE', 1, X'6D6F7665');
INSERT INTO games VALUES ('sample-game', 1798156800.0, X'7265636F7264');
CREATE TABLE lasting (code TEXT PRIMARY KEY NOT NULL REFERENCES tables ON DELETE CASCADE) WITHOUT ROWID;
CREATE TABLE families (
    id TEXT PRIMARY KEY NOT NULL,
    link TEXT UNIQUE,
    version INTEGER NOT NULL,
    used_at REAL NOT NULL,
    head BLOB
);
CREATE INDEX families_by_age ON families (used_at);
CREATE TABLE papers (
    family TEXT NOT NULL,
    key TEXT NOT NULL,
    lot TEXT NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (family, key, lot)
);
CREATE INDEX papers_by_lot ON papers (lot, family);
CREATE TABLE family_games (
    id TEXT NOT NULL,
    family TEXT NOT NULL,
    lot TEXT NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (id, lot)
);
CREATE INDEX family_games_by_lot ON family_games (family, lot);
CREATE TABLE scrap (lot TEXT PRIMARY KEY NOT NULL, family TEXT NOT NULL, listed_at REAL NOT NULL);
CREATE VIEW kept_games AS SELECT id, content FROM family_games game
WHERE EXISTS (SELECT 1 FROM families WHERE id = game.family)
  AND NOT EXISTS (SELECT 1 FROM scrap WHERE lot = game.lot);
INSERT INTO lasting VALUES ('SAMPLE');
INSERT INTO families VALUES ('sample-family', 'sample-link', 7, 1798156800.0, X'68656164');
INSERT INTO papers VALUES ('sample-family', 'letter/1', 'sample-family', X'6C6574746572');
INSERT INTO family_games VALUES ('family-game', 'sample-family', 'sample-family', X'6B657074');
INSERT INTO family_games VALUES ('staged-game', 'sample-family', 'sample-lot', X'737461676564');
INSERT INTO papers VALUES ('sample-family', 'staged', 'sample-lot', X'00');
INSERT INTO scrap VALUES ('sample-lot', 'sample-family', 1798156800.0);
