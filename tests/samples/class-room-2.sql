BEGIN TRANSACTION;
CREATE TABLE followed (device TEXT PRIMARY KEY);
INSERT INTO "followed" VALUES('phone');
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE, ply INTEGER NOT NULL,
    move TEXT NOT NULL, made REAL NOT NULL, PRIMARY KEY (table_id, ply)
);
CREATE TABLE people (id TEXT PRIMARY KEY, name TEXT NOT NULL DEFAULT '', listed INTEGER NOT NULL DEFAULT 0, removed INTEGER NOT NULL DEFAULT 0, return_code TEXT NOT NULL DEFAULT (hex(randomblob(4))));
INSERT INTO "people" VALUES('tablet/main','Zoë',1,0,'189E5022');
INSERT INTO "people" VALUES('rude/main','',0,1,'9E0D6C56');
INSERT INTO "people" VALUES('d83ec18cfe01bf39','Ana',1,0,'064EAF1F');
CREATE TABLE profiles (
    device TEXT NOT NULL, profile TEXT NOT NULL, name TEXT NOT NULL, lesson TEXT,
    edits INTEGER NOT NULL DEFAULT 0, person TEXT NOT NULL DEFAULT '', owed INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (device, profile)
);
INSERT INTO "profiles" VALUES('tablet','main','Zoë','01_meet_the_deck',1,'tablet/main',33188307809341);
INSERT INTO "profiles" VALUES('phone','main','',NULL,0,'tablet/main',33188307809341);
INSERT INTO "profiles" VALUES('rude','main','Rude',NULL,0,'rude/main',0);
CREATE TABLE returns (asker TEXT NOT NULL, claimed TEXT NOT NULL);
CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE, seat INTEGER NOT NULL,
    device TEXT UNIQUE, name TEXT NOT NULL, seen REAL NOT NULL, claimed REAL NOT NULL,
    stand_in TEXT NOT NULL DEFAULT '', PRIMARY KEY (table_id, seat)
);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('held_to','{"id": 265851816237219, "until": 1007200.0, "place": {"page": "01_meet_the_deck", "title": "Meet the Amazon deck", "steps": ["names"], "first_number": 4, "outside": ["lesson/01_meet_the_deck/position/first-round", "lesson/01_meet_the_deck/position/refill", "lesson/01_meet_the_deck/question/guess-group", "lesson/01_meet_the_deck/question/read-groups", "lesson/01_meet_the_deck/question/round-order", "lesson/01_meet_the_deck/question/who-wins", "lesson/01_meet_the_deck/question/why-names", "lesson/01_meet_the_deck/question/cousins", "lesson/01_meet_the_deck/question/deck-or-forest", "lesson/01_meet_the_deck/question/claim"]}}');
INSERT INTO "settings" VALUES('sent_to','{"id": 213703191350299, "until": 1007200.0, "place": {"page": "01_meet_the_deck", "title": "Meet the Amazon deck", "steps": ["names"], "first_number": 4, "outside": ["lesson/01_meet_the_deck/position/first-round", "lesson/01_meet_the_deck/position/refill", "lesson/01_meet_the_deck/question/guess-group", "lesson/01_meet_the_deck/question/read-groups", "lesson/01_meet_the_deck/question/round-order", "lesson/01_meet_the_deck/question/who-wins", "lesson/01_meet_the_deck/question/why-names", "lesson/01_meet_the_deck/question/cousins", "lesson/01_meet_the_deck/question/deck-or-forest", "lesson/01_meet_the_deck/question/claim"]}}');
INSERT INTO "settings" VALUES('counted','["01_meet_the_deck"]');
INSERT INTO "settings" VALUES('names_hidden','false');
CREATE TABLE students (device TEXT PRIMARY KEY, name TEXT NOT NULL UNIQUE, seen REAL NOT NULL);
INSERT INTO "students" VALUES('phone','Cove',1000000.0);
INSERT INTO "students" VALUES('rude','Blaze',1000000.0);
INSERT INTO "students" VALUES('tablet','Saturn',0.0);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY, number INTEGER NOT NULL, game TEXT NOT NULL, size INTEGER NOT NULL,
    follows INTEGER, record TEXT, started REAL, repairs INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE votes (device TEXT PRIMARY KEY, choice INTEGER NOT NULL);
CREATE TABLE work (
    device TEXT NOT NULL, profile TEXT NOT NULL, slot TEXT NOT NULL, work TEXT NOT NULL,
    PRIMARY KEY (device, profile, slot)
);
INSERT INTO "work" VALUES('tablet','main','lesson/01_meet_the_deck/place','{"format": 1, "step": "names", "visited": 1000000}');
COMMIT;
PRAGMA user_version = 2;
PRAGMA journal_mode = WAL;
