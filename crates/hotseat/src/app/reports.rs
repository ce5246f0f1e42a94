//! Reported questions.

use std::collections::HashMap;

use hotseat_content::{Question, QuestionId};

use super::{Administrator, App, Error, Owned};
use crate::{
    error_code::ErrorCode,
    language::Language,
    model::{built_in::Pack, id::PlayId},
    store::{Complaint, Flagged, PackState, Player, StoredPack},
};

/// A reported or hidden question, for whoever can do something about it.
pub struct Reported {
    pub flagged: Flagged,
    pub pack_title: String,
    pub is_built_in: bool,
    pub language: Language,
    /// The question. For the administrator, it is as it was first reported.
    pub card: Question,
    /// The question as it was reported later, and as it is now, where that differs.
    pub later_cards: Vec<Question>,
    /// The code of what its maker has done since, whose message is `reported-` and the code.
    pub since: Option<&'static str>,
}

impl Reported {
    fn new(flagged: Flagged, pack: &StoredPack, card: Question) -> Self {
        Self {
            flagged,
            pack_title: pack.title.clone(),
            is_built_in: false,
            language: pack.language,
            card,
            later_cards: Vec::new(),
            since: None,
        }
    }
}

impl App {
    /// Reports the question of this number, counted from 1, in one of the player's own games.
    pub(crate) async fn report(
        &self,
        player: &Player,
        play: PlayId,
        number: usize,
        complaint: Complaint,
    ) -> Result<(), Error> {
        let position = self.position(player, play).await?;
        let question =
            position.question(number).ok_or(Error::Refused(ErrorCode::NoSuchQuestion))?;
        let pack = position.source.pack_name();
        Ok(self.store.add_report((&pack, question), player.id, complaint, self.now()).await?)
    }

    /// The reports in the built-in packs, the published ones and the administrator's. Other packs are private, but for
    /// the questions that were reported while they were published.
    pub(crate) async fn reports(&self, _: Administrator) -> Result<Vec<Reported>, Error> {
        let mut reported = Vec::new();
        for pack in Language::all().map(Pack::of) {
            reported.extend(self.reports_in_built_in(pack).await?);
        }
        for pack in self.store.moderated_packs().await? {
            reported.extend(self.reports_as_made(&pack).await?);
        }
        Ok(reported)
    }

    async fn reports_in_built_in(&self, pack: &'static Pack) -> Result<Vec<Reported>, Error> {
        let all_flagged = self.store.flagged(pack.language.code()).await?;
        let mut cards: HashMap<_, _> = pack.cards().map(|card| (card.id, card)).collect();
        let describe = |flagged: Flagged| {
            Some(Reported {
                card: cards.remove(&flagged.question)?,
                flagged,
                pack_title: pack.language.name(),
                is_built_in: true,
                language: pack.language,
                later_cards: Vec::new(),
                since: None,
            })
        };
        Ok(all_flagged.into_iter().filter_map(describe).collect())
    }

    async fn reports_as_made(&self, pack: &StoredPack) -> Result<Vec<Reported>, Error> {
        let is_deleted = pack.state == PackState::Deleted;
        let is_open = !is_deleted && (pack.public || pack.owner.is_none());
        let mut present = if is_open { self.flagged_cards(pack).await? } else { HashMap::new() };
        let mut wordings: HashMap<QuestionId, Vec<Question>> = HashMap::new();
        for card in self.store.reported_cards(pack.id).await? {
            wordings.entry(card.id).or_default().push(card);
        }
        let describe = |flagged: Flagged| {
            let mut cards = wordings.remove(&flagged.question).unwrap_or_default();
            let now = present.remove(&flagged.question);
            if now.as_ref() != cards.last() {
                cards.extend(now.clone());
            }
            let since = match now {
                Some(_) if cards.len() > 1 => Some("edited"),
                Some(_) => None,
                None if is_open || is_deleted => Some("deleted"),
                None => Some("withdrawn"),
            };
            let mut cards = cards.into_iter();
            let first = Reported::new(flagged, pack, cards.next()?);
            Some(Reported { later_cards: cards.collect(), since, ..first })
        };
        let all_flagged = self.store.flagged(&pack.id.to_string()).await?;
        Ok(all_flagged.into_iter().filter_map(describe).collect())
    }

    /// A pack's reports for its maker, who sees the questions as they are now.
    pub(crate) async fn reports_in(&self, pack: &Owned) -> Result<Vec<Reported>, Error> {
        let mut cards = self.flagged_cards(pack).await?;
        let describe = |flagged: Flagged| {
            let card = cards.remove(&flagged.question)?;
            Some(Reported::new(flagged, pack, card))
        };
        let all_flagged = self.store.flagged(&pack.id.to_string()).await?;
        Ok(all_flagged.into_iter().filter_map(describe).collect())
    }

    async fn flagged_cards(
        &self,
        pack: &StoredPack,
    ) -> Result<HashMap<QuestionId, Question>, Error> {
        let items = self.store.flagged_items(pack.id).await?.into_iter();
        Ok(items
            .filter(|item| item.deleted_at.is_none())
            .map(|item| (item.id, item.card))
            .collect())
    }

    /// Hides a question from every later deal, or lets it be. Either way its reports are settled.
    pub(crate) async fn settle(
        &self,
        _: Administrator,
        pack: &str,
        question: QuestionId,
        hidden: bool,
    ) -> Result<(), Error> {
        Ok(self.store.settle(pack, question, hidden).await?)
    }

    pub(crate) async fn dismiss_reports(
        &self,
        pack: &Owned,
        question: QuestionId,
    ) -> Result<(), Error> {
        Ok(self.store.dismiss_reports(pack.id, question).await?)
    }
}
