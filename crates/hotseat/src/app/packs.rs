//! Who may do what with a pack.

use hotseat_rules::{Inventory, Kind};
use unicode_segmentation::UnicodeSegmentation;

use super::{App, Error};
use crate::{
    error_code::ErrorCode,
    language::Language,
    limits,
    limits::Quota,
    model::{
        id::{PackId, PackKey, PlayerId},
        source::{MadePack, Source},
    },
    store::{PackState, Setting, StoredPack},
};

/// Whoever is asking: a player, the administrator, both or neither.
#[derive(Clone, Copy, Default)]
pub struct Actor {
    pub player: Option<PlayerId>,
    pub administrator: bool,
}

impl Actor {
    pub const ADMINISTRATOR: Self = Self { player: None, administrator: true };

    /// Whether the actor owns the pack. The administrator does not own the players' packs, and can't read them.
    pub fn owns(self, pack: &StoredPack) -> bool {
        pack.owner.map_or(self.administrator, |owner| self.player == Some(owner))
    }

    pub fn quota(self) -> Quota {
        if self.administrator { limits::ADMINISTRATOR } else { limits::PLAYER }
    }
}

/// A pack that whoever asked for it was found to own. Only such a one can be read or changed.
#[derive(Clone)]
pub struct Owned(StoredPack);

impl std::ops::Deref for Owned {
    type Target = StoredPack;

    fn deref(&self) -> &StoredPack {
        &self.0
    }
}

impl Owned {
    pub fn quota(&self) -> Quota {
        if self.owner.is_some() { limits::PLAYER } else { limits::ADMINISTRATOR }
    }
}

impl App {
    /// The actor's own packs, and then those that are published for everyone.
    pub(crate) async fn packs(
        &self,
        actor: Actor,
    ) -> Result<(Vec<StoredPack>, Vec<StoredPack>), Error> {
        let packs = self.store.packs_for(actor.player, actor.administrator).await?;
        Ok(packs.into_iter().partition(|pack| actor.owns(pack)))
    }

    pub(crate) async fn own_pack(&self, actor: Actor, id: PackId) -> Result<Owned, Error> {
        let pack =
            self.store.pack(id.into()).await?.filter(|pack| pack.id == id && actor.owns(pack));
        pack.map(Owned).ok_or(Error::NO_SUCH_PACK)
    }

    pub(crate) async fn is_administrators_pack(&self, id: PackId) -> Result<bool, Error> {
        Ok(self
            .store
            .pack(id.into())
            .await?
            .is_some_and(|pack| pack.id == id && pack.owner.is_none()))
    }

    /// A pack that the actor may play, by its id or by its link.
    pub(crate) async fn playable_pack(
        &self,
        actor: Actor,
        key: PackKey,
    ) -> Result<StoredPack, Error> {
        let may_play =
            |pack: &StoredPack| pack.public || pack.link == Some(key) || actor.owns(pack);
        let pack = self
            .store
            .pack(key)
            .await?
            .filter(|pack| pack.state == PackState::Ready && may_play(pack));
        pack.ok_or(Error::NO_SUCH_PACK)
    }

    /// The title of a pack that was played by this key, if the key still opens it.
    pub(crate) async fn title_if_open(
        &self,
        actor: Actor,
        key: PackKey,
    ) -> Result<Option<String>, Error> {
        match self.playable_pack(actor, key).await {
            Err(Error::Missing(_)) => Ok(None),
            pack => Ok(Some(pack?.title)),
        }
    }

    /// The source for a game, with the pack's title: the pack of this key, or else the built-in one.
    pub(crate) async fn source(
        &self,
        actor: Actor,
        kind: Kind,
        key: Option<PackKey>,
        language: Language,
    ) -> Result<(Source, Option<String>), Error> {
        let Some(key) = key.filter(|_| kind.asks_questions()) else {
            return Ok((Source::built_in(language), None));
        };
        let StoredPack { id, language, title, .. } = self.playable_pack(actor, key).await?;
        Ok((Source { pack: Some(MadePack { id, key }), ..Source::built_in(language) }, Some(title)))
    }

    pub(crate) async fn inventory(&self, pack: &StoredPack) -> Result<Inventory, Error> {
        Ok(self.store.inventory(pack.id).await?)
    }

    /// Whether the actor may make packs and host shows.
    pub(crate) async fn is_trusted(&self, actor: Actor) -> Result<bool, Error> {
        Ok(match actor.player {
            _ if actor.administrator => true,
            _ if self.store.setting(Setting::Restricted).await?.is_none() => true,
            Some(player) => self.profile(player).await?.trusted,
            None => false,
        })
    }

    /// Makes a pack. While the administrator is signed in, a new pack is theirs. The id comes from the form, so that
    /// sending it twice makes one pack.
    pub(crate) async fn create_pack(
        &self,
        actor: Actor,
        id: PackId,
        (title, language): (&str, Language),
        state: PackState,
    ) -> Result<Owned, Error> {
        let owner = match actor.player {
            _ if actor.administrator => None,
            Some(player) => Some(player),
            None => return Err(Error::Refused(ErrorCode::NameEmpty)),
        };
        if !self.is_trusted(actor).await? {
            return Err(Error::Refused(ErrorCode::NotTrusted));
        }
        if let Some(player) = owner
            && self.store.usage(player).await?.packs >= limits::PACKS_A_PLAYER
        {
            return Err(Error::TooLarge(ErrorCode::TooManyPacks));
        }
        // An id must not shadow another pack's link.
        if self.store.pack(id.into()).await?.is_none() {
            self.store
                .add_pack(id, owner, (&tidy_title(title)?, language), state, self.now())
                .await?;
        }
        self.own_pack(actor, id).await
    }

    pub(crate) async fn rename_pack(
        &self,
        pack: &Owned,
        title: &str,
        language: Language,
    ) -> Result<(), Error> {
        Ok(self.store.rename_pack(pack.id, &tidy_title(title)?, language).await?)
    }

    pub(crate) async fn share_pack(&self, pack: &Owned, shared: bool) -> Result<(), Error> {
        Ok(match shared {
            true => self.store.share_pack(pack.id, PackKey::fresh()).await,
            false => self.store.unshare_pack(pack.id).await,
        }?)
    }

    pub(crate) async fn delete_pack(&self, pack: &Owned) -> Result<(), Error> {
        Ok(self.store.delete_pack(pack.id).await?)
    }

    /// Refuses to let a pack grow by this much, if that would pass a quota.
    pub(super) async fn check_quota(
        &self,
        pack: &Owned,
        questions: usize,
        bytes: usize,
    ) -> Result<(), Error> {
        let (has_questions, has_bytes) =
            if pack.state == PackState::Ready { (pack.items, pack.size) } else { (0, 0) };
        let quota = pack.quota();
        if has_questions + questions > quota.questions_a_pack {
            return Err(Error::TooLarge(ErrorCode::PackFull));
        }
        let (kept, everyone) = match pack.owner {
            Some(player) => {
                let usage = self.store.usage(player).await?;
                // An import that is begun again takes the place of the one that stalled.
                let stalled = if pack.state == PackState::Importing { pack.size } else { 0 };
                (usage.kept.saturating_sub(stalled), Some(usage.everyone.saturating_sub(stalled)))
            }
            None => (has_bytes, None),
        };
        match everyone {
            _ if bytes == 0 => Ok(()),
            Some(all) if all + bytes > limits::BYTES_OF_ALL_PLAYERS => {
                Err(Error::TooLarge(ErrorCode::ServerFull))
            }
            _ if kept + bytes > quota.pack_bytes => Err(Error::TooLarge(ErrorCode::NoRoom)),
            _ => Ok(()),
        }
    }
}

pub(super) fn tidy_title(typed: &str) -> Result<String, Error> {
    let words =
        typed.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    let title = words.collect::<Vec<_>>().join(" ");
    let fits = (1..=limits::LONGEST_TITLE).contains(&title.graphemes(true).count())
        && title.len() <= 16 * limits::LONGEST_TITLE;
    if fits { Ok(title) } else { Err(Error::Refused(ErrorCode::TitleLength)) }
}

/// As much of a file's name, or of the title in it, as a pack's title can hold.
pub fn title_from(text: &str) -> Option<String> {
    tidy_title(&text.graphemes(true).take(limits::LONGEST_TITLE).collect::<String>()).ok()
}
