//! Dealing a plan into a show's script.

use std::{
    collections::{BTreeMap, HashSet},
    sync::Arc,
};

use hotseat_rules::{
    Deal, History, Kind, Level, Materials, Question, QuestionId,
    games::millionaire::{OPTIONS, RUNGS},
    shows::{
        DealtRound, Script,
        rounds::{
            RoundDeal,
            hot_seat::{self, Rung},
            questions,
        },
    },
};
use rand::seq::SliceRandom;
use uuid::Uuid;

use super::{Actor, App, Error};
use crate::{
    language::Language,
    model::{
        built_in::Pack,
        card::Card,
        plan::{Fault, MOST_QUESTIONS_A_ROUND, Plan, PlannedRound, RoundFault, RoundKind},
        source::{PackKey, Source},
    },
    store::{Seen, Shelf},
};

/// A larger pack is not read whole: a round draws from a sample of each level.
const LARGEST_POOL: usize = 3_000;
const SAMPLE_A_SHELF: usize = LARGEST_POOL / 4;
/// For a hot seat's skipped or voided questions.
const SPARES_A_LEVEL: usize = 2;

/// The questions that a show's other rounds have taken, each after its pack's name.
type Used = HashSet<(String, QuestionId)>;

impl App {
    pub(super) async fn script(&self, actor: Actor, plan: &Plan) -> Result<Script, Error> {
        let (mut rounds, mut used) = self.deal_plan(actor, plan).await?;
        // So that next week's evening has other questions.
        if let Some(player) = actor.player {
            let mut by_pack = BTreeMap::<_, Vec<_>>::new();
            for (pack, id) in &used {
                by_pack.entry(pack.clone()).or_default().push(*id);
            }
            let seen = |(pack, questions)| Seen { player, pack, questions, at: self.now() };
            self.store.add_seen(&Vec::from_iter(by_pack.into_iter().map(seen))).await?;
        }
        // Last, so that they take no question that a round needs.
        for (round, planned) in rounds.iter_mut().zip(&plan.rounds) {
            if let RoundDeal::HotSeat(deal) = &mut round.deal {
                Arc::make_mut(deal).spares = self.spares(actor, planned, &mut used).await?;
            }
        }
        Ok(Script::new(plan.options.clone(), rounds))
    }

    /// The rounds, in the plan's order. It stores nothing, so it also serves to try a plan.
    pub(super) async fn deal_plan(
        &self,
        actor: Actor,
        plan: &Plan,
    ) -> Result<(Vec<DealtRound>, Used), Error> {
        plan.check()?;
        let mut waiting: Vec<_> = plan.rounds.iter().enumerate().collect();
        waiting.sort_by_key(|(_, planned)| planned.freedom());
        let mut used = Used::new();
        let mut rounds = BTreeMap::new();
        for (index, planned) in waiting {
            rounds.insert(index, self.deal_round(actor, index, planned, &mut used).await?);
        }
        Ok((rounds.into_values().collect(), used))
    }

    /// From the round's own pack or, if that has nothing left, from the built-in one.
    async fn spares(
        &self,
        actor: Actor,
        planned: &PlannedRound,
        used: &mut Used,
    ) -> Result<Vec<Rung>, Error> {
        let (own, _) = self.hosted_source(actor, planned).await?;
        let mut spares = Vec::new();
        for source in [&own, &Source::built_in(own.language)] {
            let pool = self.unused(actor, source, used).await?;
            for level in Level::ALL {
                let questions = pool.iter().map(|(_, question)| question);
                let fit = questions.filter(|q| q.level == level && q.options.len() == OPTIONS);
                for question in fit.take(SPARES_A_LEVEL) {
                    used.insert((source.pack_name(), question.id));
                    spares.push(Rung::new(question, &mut rand::rng()));
                }
            }
            if !spares.is_empty() {
                break;
            }
        }
        Ok(spares)
    }

    async fn unused(
        &self,
        actor: Actor,
        source: &Source,
        used: &Used,
    ) -> Result<Vec<(usize, Question)>, Error> {
        let mut pool = self.pool(actor, source).await?;
        pool.retain(|(_, question)| !used.contains(&(source.pack_name(), question.id)));
        Ok(pool)
    }

    /// How many questions a show's only round could ask.
    pub(crate) async fn questions_on_offer(
        &self,
        actor: Actor,
        planned: &PlannedRound,
    ) -> Result<usize, Error> {
        let (source, _) = self.hosted_source(actor, planned).await?;
        Ok(self.pool(actor, &source).await?.len())
    }

    async fn deal_round(
        &self,
        actor: Actor,
        index: usize,
        planned: &PlannedRound,
        used: &mut Used,
    ) -> Result<DealtRound, Error> {
        let in_round = |fault| Error::Plan(Fault::InRound(index, fault));
        let (source, title) = match self.hosted_source(actor, planned).await {
            Err(Error::Missing(_)) => return Err(in_round(RoundFault::PackGone)),
            found => found?,
        };
        let pack = source.pack_name();
        let unused = async |source: &Source| self.unused(actor, source, used).await;
        let deal: RoundDeal = match planned.game {
            RoundKind::Questions => {
                let topic = questions::Topic { pack: title, subject: planned.subject.clone() };
                let questions = questions(planned, unused(&source).await?).map_err(in_round)?;
                questions::Deal { topic, questions }.into()
            }
            RoundKind::Puzzle(kind) => {
                let taken: Vec<_> =
                    used.iter().filter(|(of, _)| *of == pack).map(|&(_, id)| id).collect();
                let host = actor.player.unwrap_or_default();
                match self.deal(host, kind, &source, &taken).await {
                    Err(Error::Refused(_)) => return Err(in_round(RoundFault::TooFewQuestions)),
                    dealt => RoundDeal::of_game(kind, dealt?).ok_or(Error::Plan(Fault::Rounds))?,
                }
            }
            RoundKind::HotSeat => {
                let pool = unused(&source).await?;
                let lent = unused(&Source::built_in(source.language)).await?;
                hot_seat(planned, source.language, &pool, &lent).map_err(in_round)?.into()
            }
        };
        used.extend(deal.question_ids().into_iter().map(|id| (pack.clone(), id)));
        Ok(DealtRound { language: source.language.code().to_owned(), deal })
    }

    /// A private pack is hosted only by its maker: its shared link is for playing alone.
    async fn hosted_source(
        &self,
        actor: Actor,
        planned: &PlannedRound,
    ) -> Result<(Source, Option<String>), Error> {
        let subjects =
            Vec::from_iter(planned.subject.clone().filter(|_| planned.game.has_subjects()));
        let Ok(id) = planned.pack.parse::<Uuid>() else {
            let language = Language::from_tag(&planned.pack).ok_or(Error::NO_SUCH_PACK)?;
            return Ok((Source { subjects, ..Source::built_in(language) }, None));
        };
        let pack = Some(self.playable_pack(actor, id).await?)
            .filter(|pack| pack.id == id)
            .ok_or(Error::NO_SUCH_PACK)?;
        Ok((
            Source {
                pack: Some(PackKey { id, key: id }),
                subjects,
                ..Source::built_in(pack.language)
            },
            Some(pack.title),
        ))
    }

    /// The source's questions, those that this host has had least lately first, each with its place
    /// in a round: a stored pack keeps its maker's order, and the built-in one gets harder.
    pub(super) async fn pool(
        &self,
        actor: Actor,
        source: &Source,
    ) -> Result<Vec<(usize, Question)>, Error> {
        let mut pool: Vec<(usize, Question)> = match source.pack {
            None => Pack::of(source.language)
                .questions()
                .iter()
                .map(|q| (q.level.index(), q.clone()))
                .collect(),
            Some(PackKey { id, .. }) => {
                let cards = self.cards_for_a_show(actor, id, &source.subjects).await?.into_iter();
                let ask =
                    |(id, card): (_, Card)| card.into_playable(id).into_question(source.language);
                cards.map(ask).enumerate().collect()
            }
        };
        let (history, hidden) =
            self.store.history(actor.player.unwrap_or_default(), &source.pack_name()).await?;
        pool.retain(|(_, question)| {
            source.has_subject(&question.subject) && !hidden.contains(&question.id)
        });
        pool.shuffle(&mut rand::rng());
        pool.sort_by_key(|(_, question)| history.staleness(question.id));
        Ok(pool)
    }

    /// In their maker's order or, from a sample, in the order in which they were imported.
    async fn cards_for_a_show(
        &self,
        actor: Actor,
        pack: Uuid,
        subjects: &[String],
    ) -> Result<Vec<(QuestionId, Card)>, Error> {
        if self.store.pack(pack).await?.is_none_or(|pack| pack.items <= LARGEST_POOL) {
            let items = self.store.items(pack, "", 0, LARGEST_POOL).await?;
            return Ok(items.into_iter().map(|item| (item.id, item.card)).collect());
        }
        let questions = Shelf::levels(Shelf::ANY_OPTIONS);
        let (host, mut cards) = (actor.player.unwrap_or_default(), Vec::new());
        for shelf in questions.into_iter().chain([Shelf::Statements]) {
            let sample =
                self.store.candidates(host, (pack, subjects), shelf, SAMPLE_A_SHELF).await?;
            cards.extend(sample.into_iter().map(|found| (found.id, found.card)));
        }
        cards.sort_by_key(|&(id, _)| id);
        Ok(cards)
    }
}

fn questions(
    planned: &PlannedRound,
    mut pool: Vec<(usize, Question)>,
) -> Result<Vec<Question>, RoundFault> {
    if !(1..=MOST_QUESTIONS_A_ROUND).contains(&planned.count) {
        return Err(RoundFault::Count);
    }
    pool.retain(|(_, question)| planned.level.is_none_or(|level| level == question.level));
    if pool.is_empty() {
        return Err(RoundFault::TooFewQuestions);
    }
    if pool.len() < planned.count {
        return Err(RoundFault::Only(pool.len()));
    }
    pool.truncate(planned.count);
    pool.sort_by_key(|&(place, _)| place);
    Ok(pool.iter().map(|(_, question)| question.dealt(&mut rand::rng())).collect())
}

fn hot_seat(
    planned: &PlannedRound,
    language: Language,
    pool: &[(usize, Question)],
    lent: &[(usize, Question)],
) -> Result<hot_seat::Deal, RoundFault> {
    let prizes = planned.prizes(language).ok_or(RoundFault::Prizes)?;
    let (pack, rng) = (Pack::of(language), &mut rand::rng());
    let questions: Vec<&Question> = pool.iter().map(|(_, question)| question).collect();
    // The pool is in order already, which a history of its places passes on.
    let history = History {
        shown: (0..).zip(&questions).map(|(place, question)| (question.id, place)).collect(),
        ..History::default()
    };
    let materials = Materials {
        questions: &questions,
        statements: &[],
        ladder: pack.ladder,
        dictionary: pack.dictionary,
        amendments: &Default::default(),
        history: &history,
    };
    let Ok(Deal::Millionaire(deal)) = Kind::MillionairePure.deal(materials, rng) else {
        return Err(RoundFault::TooFewQuestions);
    };
    // A shorter ladder still runs from the easiest to the hardest.
    let rungs: Vec<_> = (0..prizes.len())
        .map(|rung| deal.rounds[rung * (RUNGS - 1) / (prizes.len() - 1)].clone())
        .collect();

    // A pack of just fifteen has none to spare for the opening, so the built-in one lends it.
    let is_spare = |question: &&Question| {
        question.level != Level::Hard && rungs.iter().all(|rung| rung.question.id != question.id)
    };
    let opening = pool.iter().chain(lent).map(|(_, question)| question).find(is_spare);
    let opening = opening.ok_or(RoundFault::TooFewQuestions)?;
    Ok(hot_seat::Deal { prizes, opening: opening.dealt(rng), rungs, spares: Vec::new() })
}
