//! From a file to a pack: upload, preview, mend, confirm.

use std::{collections::BTreeMap, pin::pin, sync::Arc, time::Duration};

use futures_util::{Stream, StreamExt};
use hotseat_content::Question;
use hotseat_formats::{AnswerStyle, Draft, Limits, Picture, ReadError, ReadOptions, Reading, Role};
use serde::{Deserialize, Serialize};

use super::{App, Error, Owned, editor::is_pinned_by_its_file};
use crate::{
    allowance::with_same_payer,
    error_code::ErrorCode,
    limits,
    limits::MB,
    model::id::{PackId, PictureId},
    store::{Filed, PackState, StoreError, StoredPicture},
};

/// The size of one write of a file or of cards: so small that a move which shares its commit doesn't notice.
const PIECE_BYTES: usize = MB / 2;
const CARDS_A_WRITE: usize = 250;
/// How long an import may store nothing before it is taken to have died with its server.
const STALLED_AFTER: Duration = Duration::from_secs(30);
/// How long a request waits for its import, so that most people never see a progress bar.
const WAITED_FOR: Duration = Duration::from_millis(800);

/// A card to be imported, with its picture, if it has one.
type NewCard = (Filed, Option<(PictureId, StoredPicture)>);

/// What the user has said in the preview.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Corrections {
    pub answer: Option<AnswerStyle>,
    /// The columns' roles, for each table whose columns were changed.
    pub columns: BTreeMap<usize, Vec<Role>>,
    /// The mended questions, by the row's place.
    pub mended: BTreeMap<String, Draft>,
}

impl App {
    /// Stores a file as it arrives. If that fails, the pack that was waiting for it goes too.
    pub(crate) async fn receive<B: AsRef<[u8]>>(
        &self,
        pack: &Owned,
        file: impl Stream<Item = Result<B, Error>>,
    ) -> Result<(), Error> {
        let stored = async {
            let mut file = pin!(file);
            let mut piece = Vec::new();
            let mut total = 0;
            while let Some(bytes) = file.next().await {
                piece.extend_from_slice(bytes?.as_ref());
                if piece.len() >= PIECE_BYTES {
                    total = self.keep_piece(pack, total, std::mem::take(&mut piece)).await?;
                }
            }
            if !piece.is_empty() {
                self.keep_piece(pack, total, piece).await?;
            }
            Ok(self.store.finish_upload(pack.id).await?)
        };
        let stored = stored.await;
        if stored.is_err() {
            self.delete_pack(pack).await?;
        }
        stored
    }

    async fn keep_piece(
        &self,
        pack: &Owned,
        before: usize,
        piece: Vec<u8>,
    ) -> Result<usize, Error> {
        let total = before + piece.len();
        if total > pack.quota().file_bytes {
            return Err(Error::TooLarge(ErrorCode::File(ReadError::TooLarge)));
        }
        if let Some(player) = pack.owner {
            let usage = self.store.usage(player).await?;
            if usage.everyone + piece.len() > limits::BYTES_OF_ALL_PLAYERS {
                return Err(Error::TooLarge(ErrorCode::ServerFull));
            }
            if usage.waiting + piece.len() > limits::PLAYER.file_bytes {
                return Err(Error::TooLarge(ErrorCode::UploadsWaiting));
            }
        }
        if self.store.add_piece(pack.id, total, piece, self.now()).await? {
            Ok(total)
        } else {
            Err(Error::NO_SUCH_PACK)
        }
    }

    /// Whether the pack is a file that waits to be confirmed, perhaps again.
    pub(crate) fn awaits_preview(&self, pack: &Owned) -> bool {
        let stalled = pack.touched_at < (self.now() - STALLED_AFTER).as_millisecond();
        pack.state == PackState::Upload || (pack.state == PackState::Importing && stalled)
    }

    pub(crate) async fn corrections(&self, pack: &Owned) -> Result<Corrections, Error> {
        Ok(serde_json::from_str(&self.store.preview(pack.id).await?).map_err(StoreError::from)?)
    }

    pub(crate) async fn correct(
        &self,
        pack: &Owned,
        change: impl FnOnce(&mut Corrections),
    ) -> Result<(), Error> {
        let mut corrections = self.corrections(pack).await?;
        change(&mut corrections);
        let json = serde_json::to_string(&corrections).map_err(StoreError::from)?;
        if json.len() > MB {
            return Err(Error::TooLarge(ErrorCode::TooLarge));
        }
        Ok(self.store.set_preview(pack.id, json, self.now()).await?)
    }

    /// The file as it would be imported now. It is stale once another request has imported it.
    pub(crate) async fn preview(&self, pack: &Owned) -> Result<Reading, Error> {
        let Corrections { answer, columns, mended } = self.corrections(pack).await?;
        let quota = pack.quota();
        let limits =
            Limits { most_questions: quota.questions_a_pack, most_bytes: quota.file_bytes };
        let permit = self.files.permit().await?;
        let file = self.store.upload(pack.id).await?.ok_or(Error::Stale)?;
        let read = move || {
            let mut reading =
                hotseat_formats::read(&file, &ReadOptions { answer, columns, limits })?;
            mend(&mut reading, &mended);
            Ok(reading)
        };
        permit.run(read).await?
    }

    /// The preview, for a file that has just come or been corrected. One that can't be read is not
    /// kept, unless it was the user's own columns that left nothing, which are then put back.
    pub(crate) async fn preview_or_discard(&self, pack: &Owned) -> Result<Reading, Error> {
        let reading = self.preview(pack).await;
        if let Err(Error::File(_)) = reading {
            match self.corrections(pack).await?.columns.is_empty() {
                true => self.delete_pack(pack).await?,
                false => self.correct(pack, |said| said.columns.clear()).await?,
            }
        }
        reading
    }

    /// Imports what the preview showed. A long import goes on after this returns.
    pub(crate) async fn confirm(self: &Arc<Self>, pack: Owned) -> Result<(), Error> {
        let items = self
            .preview(&pack)
            .await?
            .rows
            .into_iter()
            .filter_map(|row| row.outcome.ok())
            .collect();
        // Not left to the background, where a refusal would reach nobody.
        let Some(cards) = self.begin_import(&pack, items).await? else { return Ok(()) };
        let app = self.clone();
        let import = tokio::spawn(with_same_payer(async move {
            app.store_cards(pack.id, cards).await.inspect_err(|error| error.log("an import"))
        }));
        match tokio::time::timeout(WAITED_FOR, import).await {
            Ok(finished) => finished.map_err(|_| Error::Refused(ErrorCode::JobFailed))?,
            Err(_) => Ok(()),
        }
    }

    /// Imports the items, all or nothing: the pack can't be played until the last card is in.
    pub(crate) async fn import(
        &self,
        pack: &Owned,
        items: Vec<Question<Picture>>,
    ) -> Result<(), Error> {
        match self.begin_import(pack, items).await? {
            Some(cards) => self.store_cards(pack.id, cards).await,
            None => Ok(()),
        }
    }

    /// Begins an import. Returns the cards to store, unless another request is already storing them.
    async fn begin_import(
        &self,
        pack: &Owned,
        items: Vec<Question<Picture>>,
    ) -> Result<Option<Vec<NewCard>>, Error> {
        if items.is_empty() {
            return Err(Error::Refused(ErrorCode::NothingToImport));
        }
        let id = pack.id;
        let cards = self
            .files
            .run(move || {
                items.into_iter().map(|item| file(id, item)).collect::<Result<Vec<_>, _>>()
            })
            .await??;
        let size = cards.iter().map(|(card, _)| card.size).sum();
        self.check_quota(pack, cards.len(), size).await?;
        let totals = (cards.len(), size);
        let now = self.now();
        Ok(self.store.begin_import(id, totals, now - STALLED_AFTER, now).await?.then_some(cards))
    }

    async fn store_cards(&self, id: PackId, cards: Vec<NewCard>) -> Result<(), Error> {
        let mut cards = cards.into_iter().peekable();
        let mut done = 0;
        while cards.peek().is_some() {
            let mut some = Vec::new();
            let mut pictures = Vec::new();
            let mut bytes = 0;
            while let Some((card, picture)) =
                cards.next_if(|_| some.len() < CARDS_A_WRITE && bytes < PIECE_BYTES)
            {
                bytes += card.size;
                some.push(card);
                pictures.extend(picture);
            }
            let before = done;
            done += some.len();
            if !self.store.import_cards(id, before, some, pictures, self.now()).await? {
                return Err(Error::NO_SUCH_PACK);
            }
        }
        Ok(self.store.finish_import(id).await?)
    }
}

fn mend(reading: &mut Reading, mended: &BTreeMap<String, Draft>) {
    let mut levels_chosen = Vec::new();
    for (index, row) in reading.rows.iter_mut().enumerate().filter(|_| !mended.is_empty()) {
        let Some(Ok(mut item)) = mended.get(&row.place.to_string()).map(Draft::check) else {
            continue;
        };
        let (level, picture, was_pinned) = match &mut row.outcome {
            Ok(old) => (Some(old.level.into()), old.picture.take(), is_pinned_by_its_file(old)),
            Err(skipped) => (skipped.draft.level, skipped.picture.take(), skipped.pinned),
        };
        if was_pinned {
            item.pin();
        }
        levels_chosen.extend((level != Some(item.level.into())).then_some((index, item.level)));
        row.outcome = Ok(item.with_picture(picture));
    }
    // With more rows playable the thirds fall elsewhere, and fifteen must still fill a Millionaire.
    if reading.levels_by_position && !mended.is_empty() {
        reading.level_by_position();
        for (index, level) in levels_chosen {
            reading.rows[index].outcome.iter_mut().for_each(|item| item.level = level);
        }
    }
}

fn file(pack: PackId, mut item: Question<Picture>) -> Result<NewCard, StoreError> {
    let picture = item.picture.take().map(|Picture { media_type, bytes }| {
        (PictureId::fresh(), StoredPicture { pack, media_type: media_type.into(), bytes })
    });
    let (id, bytes) = picture.as_ref().map(|(id, picture)| (*id, picture.bytes.len())).unzip();
    Ok((Filed::new(item.with_picture(id), bytes.unwrap_or(0))?, picture))
}
