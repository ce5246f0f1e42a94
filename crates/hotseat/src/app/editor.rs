//! Changing a pack's cards.

use hotseat_content::{Question, QuestionId};
use hotseat_formats::{Draft, Picture};

use super::{App, Error, Owned};
use crate::{
    error_code::ErrorCode,
    model::id::PictureId,
    store::{Filed, PackState, StoredItem, StoredPicture},
};

/// A card as it comes from the editor's form.
pub struct Edit {
    pub draft: Draft,
    pub picture: Option<PictureId>,
    /// The revision that was edited, which is 0 for a new card, and the one that it becomes.
    pub revisions: (i64, i64),
}

/// A new number for a card or a revision. Random, so that a form can bring its own and be sent twice.
pub fn new_number() -> i64 {
    rand::random_range(1 << 32..1 << 53)
}

impl App {
    pub(crate) async fn cards(
        &self,
        pack: &Owned,
        search: &str,
        skip: usize,
        most: usize,
    ) -> Result<Vec<StoredItem>, Error> {
        Ok(self.store.items(pack.id, search, skip, most).await?)
    }

    /// A pack's deleted cards that can still be brought back.
    pub(crate) async fn deleted_cards(
        &self,
        pack: &Owned,
        skip: usize,
        most: usize,
    ) -> Result<Vec<StoredItem>, Error> {
        Ok(self.store.deleted_items(pack.id, skip, most).await?)
    }

    pub(crate) async fn count_deleted_cards(&self, pack: &Owned) -> Result<usize, Error> {
        Ok(self.store.count_deleted_items(pack.id).await?)
    }

    pub(crate) async fn deleted_card(
        &self,
        pack: &Owned,
        id: QuestionId,
    ) -> Result<Option<StoredItem>, Error> {
        Ok(self.store.item(pack.id, id).await?.filter(|item| item.deleted_at.is_some()))
    }

    /// The card, and how many come before it.
    pub(crate) async fn card(
        &self,
        pack: &Owned,
        id: QuestionId,
    ) -> Result<Option<(StoredItem, usize)>, Error> {
        let Some(item) = self.store.item(pack.id, id).await? else { return Ok(None) };
        Ok(Some((item, self.store.item_index(pack.id, id).await?)))
    }

    /// Saves a card. It fails as stale if the card has been saved elsewhere since the form was made.
    pub(crate) async fn save_card(
        &self,
        pack: &Owned,
        id: QuestionId,
        edit: &Edit,
    ) -> Result<(), Error> {
        let mut card = edit.draft.check()?.with_picture(edit.picture);
        if self
            .store
            .item(pack.id, id)
            .await?
            .is_some_and(|stored| is_pinned_by_its_file(&stored.card))
        {
            card.pin();
        }
        self.put(pack, id, card, edit.revisions).await
    }

    pub(crate) async fn duplicate_card(
        &self,
        pack: &Owned,
        id: QuestionId,
        copy: QuestionId,
    ) -> Result<(), Error> {
        let (item, index) =
            self.card(pack, id).await?.ok_or(Error::Missing(ErrorCode::NotFound))?;
        self.put(pack, copy, item.card, (0, copy.0)).await?;
        self.move_card(pack, copy, index + 1).await
    }

    /// Puts a card where `index` others come before it.
    pub(crate) async fn move_card(
        &self,
        pack: &Owned,
        id: QuestionId,
        index: usize,
    ) -> Result<(), Error> {
        let count = self.store.pack(pack.id.into()).await?.map_or(0, |pack| pack.items);
        Ok(self.store.move_item(pack.id, id, index.min(count.saturating_sub(1))).await?)
    }

    pub(crate) async fn delete_card(&self, pack: &Owned, id: QuestionId) -> Result<(), Error> {
        Ok(self.store.delete_item(pack.id, id, Some(self.now())).await?)
    }

    pub(crate) async fn restore_card(&self, pack: &Owned, id: QuestionId) -> Result<(), Error> {
        let item =
            self.store.item(pack.id, id).await?.ok_or(Error::Missing(ErrorCode::CardGone))?;
        self.check_quota(pack, usize::from(item.deleted_at.is_some()), 0).await?;
        Ok(self.store.delete_item(pack.id, id, None).await?)
    }

    /// Keeps a picture for a card that is still being typed, so that it outlives a reload.
    pub(crate) async fn add_picture(
        &self,
        pack: &Owned,
        upload: Vec<u8>,
    ) -> Result<PictureId, Error> {
        let Picture { media_type, bytes } =
            self.files.run(move || Picture::from_upload(&upload)).await??;
        self.check_quota(pack, 0, bytes.len()).await?;
        let id = PictureId::fresh();
        self.store
            .add_picture(
                id,
                StoredPicture { pack: pack.id, media_type: media_type.into(), bytes },
                self.now(),
            )
            .await?;
        Ok(id)
    }

    /// The picture with this id. The id is the only key to it, and is sent only with its question.
    pub(crate) async fn picture(&self, id: PictureId) -> Result<StoredPicture, Error> {
        self.store.picture(id).await?.ok_or(Error::Missing(ErrorCode::NotFound))
    }

    async fn put(
        &self,
        pack: &Owned,
        id: QuestionId,
        card: Question,
        revisions: (i64, i64),
    ) -> Result<(), Error> {
        if pack.state != PackState::Ready {
            return Err(Error::NO_SUCH_PACK);
        }
        let picture_bytes = match card.picture {
            Some(picture) => {
                let own =
                    self.store.picture(picture).await?.filter(|picture| picture.pack == pack.id);
                own.ok_or(Error::Refused(ErrorCode::PictureGone))?.bytes.len()
            }
            None => 0,
        };
        let filed = Filed::new(card, picture_bytes)?;
        let old = self.store.item(pack.id, id).await?;
        let is_new = old.as_ref().is_none_or(|old| old.deleted_at.is_some());
        let growth = filed.size.saturating_sub(old.as_ref().map_or(0, |old| old.size as usize));
        self.check_quota(pack, usize::from(is_new), growth).await?;
        let saved = self
            .store
            .save_item((pack.id, id), old.is_some(), filed, revisions, self.now())
            .await?;
        if saved { Ok(()) } else { Err(Error::Stale) }
    }
}

/// Whether only its file pinned it. The form has no field for such a pin, and the options' words would not restore it.
pub(super) fn is_pinned_by_its_file<P>(question: &Question<P>) -> bool {
    question.is_pinned() && Draft::from(question).check().is_ok_and(|retyped| !retyped.is_pinned())
}
