-- Who has had a seat in each duel, so that they can find it again.
CREATE TABLE duellists (
    guest TEXT NOT NULL, -- the hash of a browser's cookie
    room BLOB NOT NULL REFERENCES rooms ON DELETE CASCADE,
    PRIMARY KEY (guest, room)
) STRICT, WITHOUT ROWID;
CREATE INDEX duellists_by_room ON duellists (room);
