//! A show as its host plans it, before anything is dealt.

use hotseat_rules::{
    Kind, Level,
    games::millionaire::{Ladder, RUNGS},
    shows::{MOST_TEAMS, Options, rounds::hot_seat::Prize},
};
use serde::{Deserialize, Serialize};

use super::built_in::Pack;
use crate::{
    error_code::ErrorCode,
    language::Language,
    locale::{Locale, t},
};

pub const MOST_ROUNDS: usize = 20;
pub const MOST_QUESTIONS_A_ROUND: usize = 100;
pub const FEWEST_PRIZES: usize = 3;
pub const LONGEST_PRIZE: usize = 30;
/// How many contestants the ready-made hot seat has. The host can end it after any of them.
const CONTESTANTS: usize = 3;
/// The mark of a safe rung, before or after a prize. Within one, it is just a star.
const SAFE_MARK: char = '*';

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub title: String,
    pub options: Options,
    pub rounds: Vec<PlannedRound>,
}

/// What a round plays. It is stored and sent by its name. Released plans have none for questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", from = "Option<String>")]
pub enum RoundKind {
    Questions,
    /// A game, in the form that it has in rooms.
    Puzzle(Kind),
    HotSeat,
}

impl RoundKind {
    /// Every kind, in the order in which the planner offers them.
    pub fn all() -> impl Iterator<Item = Self> {
        let games = Kind::ALL.into_iter().filter(|kind| kind.round_form().is_some());
        [Self::Questions].into_iter().chain(games.map(Self::Puzzle)).chain([Self::HotSeat])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Questions => "questions",
            Self::Puzzle(kind) => kind.name(),
            Self::HotSeat => Kind::Millionaire.name(),
        }
    }

    pub fn from_name(name: &str) -> Self {
        Self::all().find(|kind| kind.name() == name).unwrap_or(Self::Questions)
    }

    pub fn has_subjects(self) -> bool {
        !matches!(self, Self::Puzzle(kind) if !kind.asks_questions())
    }
}

impl From<RoundKind> for &str {
    fn from(kind: RoundKind) -> Self {
        kind.name()
    }
}

impl From<Option<String>> for RoundKind {
    fn from(name: Option<String>) -> Self {
        Self::from_name(name.as_deref().unwrap_or_default())
    }
}

/// A round of a plan. It keeps the fields of other kinds of round too, so that changing its kind loses nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlannedRound {
    pub game: RoundKind,
    /// A language's code, or a pack's id.
    pub pack: String,
    pub subject: Option<String>,
    pub level: Option<Level>,
    pub count: usize,
    /// The prizes, one a line, lowest first. Empty for the language's usual ladder.
    pub prizes: String,
}

/// Why a plan can't be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Title,
    /// There are no rounds, or too many.
    Rounds,
    Teams,
    /// A fault in the round with this index.
    InRound(usize, RoundFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundFault {
    PackGone,
    /// The pack has too little for the round's game.
    TooFewQuestions,
    /// The pack has only this many for a round that asks for more.
    Only(usize),
    Count,
    Prizes,
}

impl Fault {
    pub fn code(self) -> ErrorCode {
        match self {
            Self::Title => ErrorCode::TitleLength,
            Self::Rounds => ErrorCode::BadPlan,
            Self::Teams => ErrorCode::BadTeams,
            Self::InRound(_, RoundFault::PackGone) => ErrorCode::NoSuchPack,
            Self::InRound(_, RoundFault::TooFewQuestions | RoundFault::Only(_)) => {
                ErrorCode::TooFewQuestions
            }
            Self::InRound(_, RoundFault::Count) => ErrorCode::BadCount,
            Self::InRound(_, RoundFault::Prizes) => ErrorCode::BadPrizes,
        }
    }
}

impl PlannedRound {
    pub fn new(game: RoundKind, language: Language) -> Self {
        Self {
            game,
            pack: language.code().to_owned(),
            subject: None,
            level: None,
            count: 5,
            prizes: String::new(),
        }
    }

    /// In how many ways the round is free to take any question. Those with the least choice are
    /// dealt first, so that a mixed round doesn't use up what only they can take.
    pub fn freedom(&self) -> u8 {
        u8::from(self.subject.is_none())
            + u8::from(self.game == RoundKind::Questions && self.level.is_none())
    }

    /// The round's prizes, or `None` if there are too few or too many, or one is too long.
    pub fn prizes(&self, language: Language) -> Option<Vec<Prize>> {
        let lines = self.prizes.lines().map(str::trim).filter(|line| !line.is_empty());
        let typed = lines.map(|line| Prize {
            text: line.trim_matches(SAFE_MARK).trim().to_owned(),
            safe: line.starts_with(SAFE_MARK) || line.ends_with(SAFE_MARK),
        });
        let prizes: Vec<_> = typed.collect();
        let usual = |rung| Prize {
            text: language.locale().number(Pack::of(language).ladder.prize(rung)),
            safe: Ladder::is_safe(rung),
        };
        let fits = |prize: &Prize| (1..=LONGEST_PRIZE).contains(&prize.text.chars().count());
        match prizes.len() {
            0 => Some((1..=RUNGS).map(usual).collect()),
            FEWEST_PRIZES..=RUNGS if prizes.iter().all(fits) => Some(prizes),
            _ => None,
        }
    }
}

impl Plan {
    /// Checks for the faults that are in no one round. Dealing finds the others.
    pub fn check(&self) -> Result<(), Fault> {
        if !(1..=MOST_ROUNDS).contains(&self.rounds.len()) {
            return Err(Fault::Rounds);
        }
        match self.options.teams {
            0 | 2..=MOST_TEAMS => Ok(()),
            _ => Err(Fault::Teams),
        }
    }

    /// A show of about half an hour: three rounds of questions that get harder, with two puzzles between them.
    pub fn evening(locale: Locale, language: Language) -> Self {
        let asked = |level| PlannedRound {
            level: Some(level),
            count: 6,
            ..PlannedRound::new(RoundKind::Questions, language)
        };
        let puzzle = |kind| PlannedRound::new(RoundKind::Puzzle(kind), language);
        let rounds = vec![
            asked(Level::Easy),
            puzzle(Kind::Word),
            asked(Level::Medium),
            puzzle(Kind::YesNo),
            asked(Level::Hard),
        ];
        Self { title: t!(locale, "show-night"), options: Options::default(), rounds }
    }

    pub fn hot_seat(locale: Locale, language: Language) -> Self {
        let rounds = vec![PlannedRound::new(RoundKind::HotSeat, language); CONTESTANTS];
        Self { title: t!(locale, "show-hot-seat"), options: Options::default(), rounds }
    }

    pub fn duel(locale: Locale, language: Language) -> Self {
        let round = |&kind| PlannedRound::new(RoundKind::Puzzle(kind), language);
        let rounds = Kind::Five.puzzles().iter().map(round).collect();
        Self {
            title: t!(locale, "show-duel"),
            options: Options { duel: true, ..Options::default() },
            rounds,
        }
    }
}
