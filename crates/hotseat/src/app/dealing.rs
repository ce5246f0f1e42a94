//! Gathering what a game, a day or a show's round is dealt from. The rules choose among it.

use std::{borrow::Cow, collections::HashSet};

use hotseat_formats::{FEWEST_OPTIONS, MOST_OPTIONS};
use hotseat_rules::{
    Cards, Deal, History, Kind, Materials, Needs, Question, QuestionId,
    games::{millionaire::OPTIONS, word::Amendments},
};

use super::{App, Error};
use crate::{
    error_code::ErrorCode,
    language::Language,
    locale::{key, t},
    model::{
        built_in::Pack,
        id::{PackId, PlayerId},
        source::Source,
    },
    store::Shelf,
};

/// A larger pack is not read whole: a round draws from a sample of each level.
const LARGEST_READ_WHOLE: usize = 3_000;
const SAMPLE_A_SHELF: usize = LARGEST_READ_WHOLE / 4;

/// What has been gathered from one source for one player.
pub(super) struct Pool<'a> {
    source: &'a Source,
    questions: Cow<'static, [Question]>,
    statements: Cow<'static, [Question]>,
    amendments: Amendments,
    pub history: History,
    /// Never dealt. At first these are the hidden questions.
    pub left_out: HashSet<QuestionId>,
}

impl Pool<'_> {
    /// Lends it to the rules.
    pub(super) fn deal<T>(&self, deal: impl FnOnce(Materials<'_>) -> T) -> T {
        let is_wanted = |question: &&Question| {
            !self.left_out.contains(&question.id) && self.source.has_subject(&question.subject)
        };
        let built_in = Pack::of(self.source.language);
        deal(Materials {
            questions: &Vec::from_iter(self.questions.iter().filter(is_wanted)),
            statements: &Vec::from_iter(self.statements.iter().filter(is_wanted)),
            ladder: built_in.ladder,
            dictionary: built_in.dictionary,
            amendments: &self.amendments,
            history: &self.history,
        })
    }
}

impl App {
    /// The subjects that a player can pick among for this game.
    pub(crate) async fn subjects(&self, kind: Kind, source: &Source) -> Result<Vec<String>, Error> {
        let needs = kind.needs();
        let Some(cards) = needs.cards.filter(|_| needs.subjects) else { return Ok(Vec::new()) };
        let of_statements = matches!(cards, Cards::Statements(_));
        Ok(match source.pack {
            Some(pack) => self.store.subjects(pack.id, of_statements).await?,
            None => Pack::of(source.language).subjects(of_statements),
        })
    }

    /// Narrows a source to the subjects picked. Picking them all is the same as picking none.
    pub(crate) async fn narrow(
        &self,
        kind: Kind,
        source: Source,
        picked: &[String],
    ) -> Result<Source, Error> {
        if picked.is_empty() {
            return Ok(source);
        }
        let all = self.subjects(kind, &source).await?;
        if picked.iter().any(|subject| !all.contains(subject)) {
            return Err(Error::Refused(ErrorCode::UnknownSubject));
        }
        let subjects: Vec<_> =
            all.iter().filter(|&subject| picked.contains(subject)).cloned().collect();
        Ok(if subjects == all { source } else { Source { subjects, ..source } })
    }

    /// Deals a game for a player or, with `None`, for anyone. `just_dealt` are questions that no history has yet.
    pub(super) async fn deal(
        &self,
        player: Option<PlayerId>,
        kind: Kind,
        source: &Source,
        just_dealt: &[QuestionId],
    ) -> Result<Deal, Error> {
        let mut pool = self.pool(player, kind.needs(), source).await?;
        if let (Some(Cards::Missed), Some(player)) = (kind.needs().cards, player) {
            pool.questions = self.due_questions(player, source, &mut pool.history).await?.into();
        }
        pool.history.shown.extend(just_dealt.iter().map(|&id| (id, i64::MAX)));
        Ok(pool.deal(|from| kind.deal(from, &mut rand::rng()))?)
    }

    /// As much of a source as one deal could take, apart from the questions that practice has due.
    pub(super) async fn pool<'a>(
        &self,
        player: Option<PlayerId>,
        needs: Needs,
        source: &'a Source,
    ) -> Result<Pool<'a>, Error> {
        let (history, left_out) = match needs.cards {
            Some(_) => self.store.history(player, &source.pack_name()).await?,
            None => Default::default(),
        };
        let amendments = match needs.words {
            true => self.store.amendments(source.language).await?,
            false => Amendments::default(),
        };
        let mut pool = Pool {
            source,
            questions: Cow::default(),
            statements: Cow::default(),
            amendments,
            history,
            left_out,
        };
        let Some(cards) = needs.cards.filter(|&cards| cards != Cards::Missed) else {
            return Ok(pool);
        };
        let Some(pack) = source.pack else {
            let built_in = Pack::of(source.language);
            return Ok(Pool {
                questions: built_in.questions().into(),
                statements: built_in.statements().into(),
                ..pool
            });
        };
        let from = (pack.id, &*source.subjects);
        let sample = |shelves: Vec<Shelf>| self.sample(player, from, shelves, Cards::MOST);
        match cards {
            Cards::FourOptions(_) => {
                pool.questions = sample(Shelf::levels(OPTIONS..=OPTIONS)).await?.into()
            }
            Cards::Questions => {
                pool.questions = sample(Shelf::levels(FEWEST_OPTIONS..=MOST_OPTIONS)).await?.into()
            }
            Cards::Statements(_) => pool.statements = sample(vec![Shelf::Statements]).await?.into(),
            Cards::All | Cards::Missed => {
                pool.questions =
                    with_options(self.whole_pack(player, from).await?, source.language).into();
            }
        }
        Ok(pool)
    }

    /// In its maker's order or, from a sample, in the order in which it was imported.
    async fn whole_pack(
        &self,
        player: Option<PlayerId>,
        (pack, subjects): (PackId, &[String]),
    ) -> Result<Vec<Question>, Error> {
        if self.store.pack(pack.into()).await?.is_none_or(|pack| pack.items <= LARGEST_READ_WHOLE) {
            let items = self.store.items(pack, "", 0, LARGEST_READ_WHOLE).await?;
            return Ok(items.into_iter().map(|item| item.card).collect());
        }
        let shelves = [Shelf::levels(Shelf::ANY_OPTIONS), vec![Shelf::Statements]].concat();
        let mut questions = self.sample(player, (pack, subjects), shelves, SAMPLE_A_SHELF).await?;
        questions.sort_by_key(|question| question.id);
        Ok(questions)
    }

    async fn sample(
        &self,
        player: Option<PlayerId>,
        from: (PackId, &[String]),
        shelves: Vec<Shelf>,
        of_each: usize,
    ) -> Result<Vec<Question>, Error> {
        let mut questions = Vec::new();
        for shelf in shelves {
            questions.extend(self.store.candidates(player, from, shelf, of_each).await?);
        }
        Ok(questions)
    }
}

/// Among other questions, a statement is asked with the options yes and no.
pub(super) fn with_options(questions: Vec<Question>, language: Language) -> Vec<Question> {
    let yes_and_no = [key!("yes"), key!("no")].map(|word| t!(language.locale(), word));
    questions.into_iter().map(|question| question.with_options(&yes_and_no)).collect()
}
