-- The games that answer a challenge: those dealt from its link, and those of the same day's five.
CREATE TABLE challenge_answers (
    challenge UUID NOT NULL REFERENCES challenges ON DELETE CASCADE,
    play UUID NOT NULL REFERENCES plays ON DELETE CASCADE,
    news_for UUID, -- the challenger, until they have seen its result
    PRIMARY KEY (challenge, play)
);
CREATE INDEX challenge_answers_by_play ON challenge_answers (play);
CREATE INDEX challenge_answers_unseen ON challenge_answers (news_for) WHERE news_for IS NOT NULL;

INSERT INTO challenge_answers (challenge, play)
SELECT challenges.id, plays.id FROM plays JOIN challenges ON occasion = 'challenge/' || CAST(challenges.id AS TEXT)
WHERE occasion LIKE 'challenge/%';
