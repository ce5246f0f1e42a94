//! When missed questions come back, and which are due.

use hotseat_rules::{
    Entry, History, Kind, Mark, Needs, Question,
    games::practice::{MOST_QUESTIONS, Move, WAITS, wait},
};
use jiff::ToSpan;
use serde::Deserialize;

use super::{Actor, App, Error, Position, dealing::with_options};
use crate::{
    language::Language,
    model::{built_in::Pack, id::PlayerId, source::Source},
    store::{Backlog, Miss, Player, Rescheduled},
};

/// The most packs that are offered for practice: more than a pupil has teachers.
const MOST_PACKS: usize = 12;

/// A pack in which a player has questions to practise today.
pub struct Due {
    pub source: Source,
    /// The pack's title, or `None` for a built-in pack.
    pub title: Option<String>,
    pub questions: usize,
}

impl App {
    /// The packs with questions due, fullest first, without the packs that have been closed to the player since.
    pub(crate) async fn due_packs(&self, actor: Actor, player: &Player) -> Result<Vec<Due>, Error> {
        let mut packs: Vec<Due> = Vec::new();
        for (name, key) in self.store.packs_missed(player.id, self.today(), MOST_PACKS).await? {
            let language = Language::from_tag(&name).unwrap_or_default();
            let (source, title) = match self.source(actor, Kind::Practice, key, language).await {
                Err(Error::Missing(_)) => continue,
                found => found?,
            };
            // One pack may have been played by two keys.
            let is_new = |other: &Due| other.source.pack_name() != name;
            let questions = self.backlog(player, &source).await?.due;
            if questions > 0 && source.pack_name() == name && packs.iter().all(is_new) {
                packs.push(Due { source, title, questions });
            }
        }
        Ok(packs)
    }

    pub(crate) async fn backlog(&self, player: &Player, source: &Source) -> Result<Backlog, Error> {
        Ok(self.store.backlog(player.id, source, self.today()).await?)
    }

    /// What a play's latest entry changes in the schedule. An answer in practice counts at once,
    /// since its screen says when the question comes back. A game's misses count when it is over.
    pub(super) fn rescheduled(&self, position: &Position, entry: &Entry) -> Option<Rescheduled> {
        let marks = if position.kind == Kind::Practice {
            let Ok(Move::Answer(_)) = Move::deserialize(entry.action.as_ref()?) else {
                return None;
            };
            vec![position.play.marks().pop()?]
        } else if position.outcome().is_some() {
            position.play.marks()
        } else {
            return None;
        };
        let day = self.date(position.started_at + entry.at);
        let miss = |mark: &Mark| {
            let recalled = mark.recalled?;
            let due = wait(recalled).map(|days| day + i32::from(days).days());
            Some(Miss { question: mark.question, recalled, due })
        };
        Some(Rescheduled {
            player: position.player,
            pack: position.source.pack_name(),
            pack_key: position.source.pack.map(|pack| pack.key),
            misses: marks.iter().filter_map(miss).collect(),
        })
    }

    /// A round's questions as they read now, with their counts of right answers noted in `history`.
    pub(super) async fn due_questions(
        &self,
        player: PlayerId,
        source: &Source,
        history: &mut History,
    ) -> Result<Vec<Question>, Error> {
        let mut questions = Vec::new();
        for (id, recalled) in
            self.store.due_misses(player, source, self.today(), MOST_QUESTIONS).await?
        {
            let found = match source.pack {
                Some(pack) => self.store.item(pack.id, id).await?.map(|item| item.card),
                None => Pack::of(source.language).find(id).cloned(),
            };
            match found {
                Some(found) => questions.push(found),
                // A later version has dropped it from the built-in pack.
                None => self.store.forget_miss(player, source, id).await?,
            }
            history.recalled.insert(id, recalled);
        }
        if questions.is_empty() && source.pack.is_some() {
            questions = self.unscheduled_questions(player, source).await?;
            // One that is known at the first try is learnt.
            let recalled = WAITS.len() as u8 - 1;
            history.recalled.extend(questions.iter().map(|question| (question.id, recalled)));
        }
        if questions.is_empty() {
            Err(Error::NOTHING_TO_PRACTISE)
        } else {
            Ok(with_options(questions, source.language))
        }
    }

    /// The rest of a teacher's pack, the unseen first, which a pupil goes through when nothing is due.
    async fn unscheduled_questions(
        &self,
        player: PlayerId,
        source: &Source,
    ) -> Result<Vec<Question>, Error> {
        let mut pool = self.pool(Some(player), Needs::ALL_CARDS, source).await?;
        pool.left_out.extend(self.store.scheduled(player, source).await?);
        Ok(pool.deal(|from| {
            let freshest = from.history.freshest_first(from.questions, &mut rand::rng());
            freshest
                .into_iter()
                .take(MOST_QUESTIONS)
                .map(|(_, question)| question.clone())
                .collect()
        }))
    }
}
