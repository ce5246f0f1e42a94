//! Dealing a plan into a show's script.

use std::{
    collections::{BTreeMap, HashSet},
    sync::Arc,
};

use hotseat_rules::{
    Needs, QuestionId,
    shows::{
        DealtRound, Script,
        rounds::{
            RoundDeal,
            hot_seat::{self, Rung},
            questions,
        },
    },
};

use super::{Actor, App, Error, dealing::Pool};
use crate::{
    language::Language,
    model::{
        id::PackId,
        plan::{Fault, MOST_QUESTIONS_A_ROUND, Plan, PlannedRound, RoundFault, RoundKind},
        source::{MadePack, Source},
    },
    store::Seen,
};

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

    /// Deals the rounds, in the plan's order. It stores nothing, so it also serves to try a plan.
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

    /// A hot seat's spare questions, from the round's own pack or, if that has nothing left, from the built-in one.
    async fn spares(
        &self,
        actor: Actor,
        planned: &PlannedRound,
        used: &mut Used,
    ) -> Result<Vec<Rung>, Error> {
        let (own, _) = self.hosted_source(actor, planned).await?;
        for source in [&own, &Source::built_in(own.language)] {
            let pool = self.unused(actor, source, used).await?;
            let spares = pool.deal(|from| hot_seat::spares(from, &mut rand::rng()));
            if !spares.is_empty() {
                used.extend(spares.iter().map(|spare| (source.pack_name(), spare.question.id)));
                return Ok(spares);
            }
        }
        Ok(Vec::new())
    }

    /// The source's questions that no other round has taken.
    async fn unused<'a>(
        &self,
        actor: Actor,
        source: &'a Source,
        used: &Used,
    ) -> Result<Pool<'a>, Error> {
        let mut pool = self.pool(actor.player, Needs::ALL_CARDS, source).await?;
        pool.left_out.extend(used_of(source, used));
        Ok(pool)
    }

    /// How many questions a show's only round could ask.
    pub(crate) async fn questions_on_offer(
        &self,
        actor: Actor,
        planned: &PlannedRound,
    ) -> Result<usize, Error> {
        let (source, _) = self.hosted_source(actor, planned).await?;
        Ok(self.unused(actor, &source, &Used::new()).await?.deal(|from| from.questions.len()))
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
        let deal: RoundDeal = match planned.game {
            RoundKind::Questions => {
                let topic = questions::Topic { pack: title, subject: planned.subject.clone() };
                if !(1..=MOST_QUESTIONS_A_ROUND).contains(&planned.count) {
                    return Err(in_round(RoundFault::Count));
                }
                let pool = self.unused(actor, &source, used).await?;
                let deal = pool.deal(|from| {
                    questions::Deal::new(
                        topic,
                        planned.count,
                        planned.level,
                        from,
                        &mut rand::rng(),
                    )
                });
                match deal.questions.len() {
                    0 => return Err(in_round(RoundFault::TooFewQuestions)),
                    only if only < planned.count => return Err(in_round(RoundFault::Only(only))),
                    _ => deal.into(),
                }
            }
            RoundKind::Puzzle(kind) => {
                let taken = Vec::from_iter(used_of(&source, used));
                let host = actor.player;
                match self.deal(host, kind, &source, &taken).await {
                    Err(Error::Refused(_)) => return Err(in_round(RoundFault::TooFewQuestions)),
                    dealt => RoundDeal::of_game(kind, dealt?).ok_or(Error::Plan(Fault::Rounds))?,
                }
            }
            RoundKind::HotSeat => {
                let prizes = planned.prizes(source.language).ok_or(in_round(RoundFault::Prizes))?;
                let built_in = Source::built_in(source.language);
                let pool = self.unused(actor, &source, used).await?;
                let lender = self.unused(actor, &built_in, used).await?;
                let deal = pool.deal(|from| {
                    lender
                        .deal(|lender| hot_seat::Deal::new(prizes, from, lender, &mut rand::rng()))
                });
                deal.map_err(|_| in_round(RoundFault::TooFewQuestions))?.into()
            }
        };
        used.extend(deal.question_ids().into_iter().map(|id| (pack.clone(), id)));
        Ok(DealtRound { language: source.language.code().to_owned(), deal })
    }

    /// A round's source and pack title. A private pack is hosted only by its maker: its link is for playing alone.
    async fn hosted_source(
        &self,
        actor: Actor,
        planned: &PlannedRound,
    ) -> Result<(Source, Option<String>), Error> {
        let subjects =
            Vec::from_iter(planned.subject.clone().filter(|_| planned.game.has_subjects()));
        let Ok(id) = planned.pack.parse::<PackId>() else {
            let language = Language::from_tag(&planned.pack).ok_or(Error::NO_SUCH_PACK)?;
            return Ok((Source { subjects, ..Source::built_in(language) }, None));
        };
        let pack = Some(self.playable_pack(actor, id.into()).await?)
            .filter(|pack| pack.id == id)
            .ok_or(Error::NO_SUCH_PACK)?;
        Ok((
            Source {
                pack: Some(MadePack { id, key: id.into() }),
                subjects,
                ..Source::built_in(pack.language)
            },
            Some(pack.title),
        ))
    }
}

fn used_of(source: &Source, used: &Used) -> impl Iterator<Item = QuestionId> {
    let pack = source.pack_name();
    used.iter().filter(move |(of, _)| *of == pack).map(|&(_, id)| id)
}
