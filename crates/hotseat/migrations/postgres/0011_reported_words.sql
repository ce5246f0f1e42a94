CREATE TABLE reported_words (
    language TEXT NOT NULL,
    word TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (language, word)
);
