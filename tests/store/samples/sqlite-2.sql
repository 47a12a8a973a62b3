PRAGMA application_id = 1146243149;
PRAGMA user_version = 2;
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
