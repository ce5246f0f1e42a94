-- A show that is over, as facts. Only later batches of its log are folded.
CREATE TABLE room_results (
    room BLOB PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    seq INTEGER NOT NULL, -- of the last batch that it takes in
    deflated BLOB NOT NULL -- JSON
) STRICT;
