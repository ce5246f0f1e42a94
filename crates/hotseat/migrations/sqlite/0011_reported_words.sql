-- Words that players miss in a dictionary.
CREATE TABLE reported_words (
    language TEXT NOT NULL,
    word TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (language, word)
) STRICT, WITHOUT ROWID;
