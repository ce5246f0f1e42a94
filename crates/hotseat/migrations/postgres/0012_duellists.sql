CREATE TABLE duellists (
    guest TEXT NOT NULL,
    room UUID NOT NULL REFERENCES rooms ON DELETE CASCADE,
    PRIMARY KEY (guest, room)
);
CREATE INDEX duellists_by_room ON duellists (room);
