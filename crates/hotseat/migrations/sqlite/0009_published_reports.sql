-- A report on a player's published pack is the administrator's to settle. It holds the question as it then was.
ALTER TABLE reports ADD COLUMN published_pack BLOB;
ALTER TABLE reports ADD COLUMN card TEXT;
ALTER TABLE reports ADD COLUMN picture BLOB;
CREATE INDEX reports_by_published_pack ON reports (published_pack) WHERE published_pack IS NOT NULL;
CREATE INDEX reports_by_picture ON reports (picture) WHERE picture IS NOT NULL;

UPDATE reports SET published_pack = packs.id, card = items.card, picture = items.picture
FROM packs JOIN items ON items.pack = packs.id
WHERE packs.public AND packs.owner IS NOT NULL AND packs.state = 'ready'
    AND replace(reports.pack, '-', '') = lower(hex(packs.id)) AND items.id = reports.question;
