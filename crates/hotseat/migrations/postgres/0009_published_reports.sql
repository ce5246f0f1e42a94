ALTER TABLE reports ADD COLUMN published_pack UUID;
ALTER TABLE reports ADD COLUMN card TEXT;
ALTER TABLE reports ADD COLUMN picture UUID;
CREATE INDEX reports_by_published_pack ON reports (published_pack) WHERE published_pack IS NOT NULL;
CREATE INDEX reports_by_picture ON reports (picture) WHERE picture IS NOT NULL;

UPDATE reports SET published_pack = packs.id, card = items.card, picture = items.picture
FROM packs JOIN items ON items.pack = packs.id
WHERE packs.public AND packs.owner IS NOT NULL AND packs.state = 'ready'
    AND reports.pack = CAST(packs.id AS TEXT) AND items.id = reports.question;
