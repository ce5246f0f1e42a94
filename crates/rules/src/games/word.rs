//! Longest word: one word from ten letters.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use hotseat_words::{Dictionary, MIN_BEST_LETTERS, MIN_WORD_LETTERS, Rack};
use rand::Rng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{FULL_MARKS, MOST_KEEPS};
pub use crate::dealer::Amendments;
use crate::{
    Deadline, Game, HandIn, Materials, Needs, Outcome, Refusal, TooFewQuestions, dealer::Dealer,
};

pub const TIME: Duration = Duration::from_secs(90);
/// What a word loses for each letter that it is shorter than the longest.
pub const LETTER_COSTS: u32 = 10;
/// How many kept words the player is told about.
pub const CHECKS: usize = 3;
/// The most racks drawn for one deal. Only a list that blocks nearly every long word could use these up.
const MOST_DRAWS: usize = 200;
/// The most bytes that may be typed. It is stored, so it can't be padded without end.
const LONGEST_TYPED: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub language: String,
    pub letters: Vec<char>,
    /// Every word that counts, folded, with spaces between. One string is read faster than hundreds,
    /// and a room's players share it.
    pub words: Arc<str>,
    /// The longest words that are fit to show, the most common first. Never empty.
    pub best: Vec<String>,
}

impl Deal {
    /// Takes in the administrator's changes. If they block all its best words, the next longest
    /// take their place.
    pub(crate) fn amend(&mut self, amendments: &Amendments) -> Result<(), TooFewQuestions> {
        let Amendments { added, blocked } = amendments;
        let dictionary = Dictionary::of(&self.language).ok_or(TooFewQuestions)?;
        let mut words: Vec<_> = self.words.split(' ').collect();
        words.retain(|&word| !blocked.contains(word));
        for word in added {
            if is_on_rack(word, &self.letters) && !words.contains(&word.as_str()) {
                words.push(word);
            }
        }
        self.words = words.join(" ").into();
        self.best.retain(|word| !blocked.contains(&dictionary.fold(word)));
        if self.best.is_empty() {
            let rack = String::from_iter(&self.letters);
            self.best = dictionary.best(&rack, |word| !blocked.contains(word));
        }
        if self.best.is_empty() { Err(TooFewQuestions) } else { Ok(()) }
    }

    fn is_fair(&self) -> bool {
        let best = length(&self.best[0]);
        best >= MIN_BEST_LETTERS && self.words.split(' ').all(|word| length(word) <= best)
    }
}

impl Dealer for LongestWord {
    type Variant = ();

    const NEEDS: Needs = Needs { words: true, ..Needs::NOTHING };

    /// Draws racks until one is still fair with the amendments.
    fn deal((): (), from: Materials<'_>, rng: &mut impl Rng) -> Result<Deal, TooFewQuestions> {
        for _ in 0..MOST_DRAWS {
            let Rack { letters, words, best } = from.dictionary.deal(rng);
            let language = from.dictionary.language().to_owned();
            let mut deal = Deal { language, letters, words: words.join(" ").into(), best };
            if deal.amend(from.amendments).is_ok() && deal.is_fair() {
                return Ok(deal);
            }
        }
        Err(TooFewQuestions)
    }
}

fn length(word: &str) -> usize {
    word.chars().count()
}

/// What a word scores if it counts.
pub(crate) fn score(word: &str, longest: &str) -> u32 {
    let short_by = length(longest).saturating_sub(length(word));
    FULL_MARKS.saturating_sub(LETTER_COSTS * short_by as u32)
}

fn is_on_rack(word: &str, rack: &[char]) -> bool {
    word.chars().all(|letter| {
        word.matches(letter).count() <= rack.iter().filter(|&&tile| tile == letter).count()
    })
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = WordMove)]
pub enum Move {
    /// Final, whether or not it is a word. A kept word that scores more counts instead.
    Word(String),
    /// Holds the word until the end and, while checks are left, says if the dictionary has it.
    Keep(String),
    /// Gives up the kept words too.
    GiveUp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = WordView)]
pub struct View {
    pub letters: Vec<char>,
    /// The latest last: each word that was checked, and the last one that wasn't.
    pub kept: Vec<Kept>,
    pub checks_left: usize,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = KeptWord)]
pub struct Kept {
    /// Folded.
    pub word: String,
    /// `None` if no check was left for it.
    pub in_dictionary: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = WordEnding)]
pub struct Ending {
    /// The best of what the player kept or handed in, folded. Empty if nothing.
    pub word: String,
    pub in_dictionary: bool,
    /// Their words that would have scored more, if the dictionary had them.
    pub refused: Vec<String>,
    pub best: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LongestWord {
    deal: Deal,
    kept: Vec<Kept>,
    keeps: usize,
    handed_in: String,
    ended: Option<Duration>,
}

impl LongestWord {
    fn in_dictionary(&self, word: &str) -> bool {
        self.deal.words.split(' ').any(|known| known == word)
    }

    fn points(&self, word: &str) -> u32 {
        if self.in_dictionary(word) { score(word, &self.deal.best[0]) } else { 0 }
    }

    fn read(&self, typed: &str) -> Result<String, Refusal> {
        if typed.len() > LONGEST_TYPED {
            return Err(Refusal::NotOnRack);
        }
        let typed = typed.trim();
        let dictionary = Dictionary::of(&self.deal.language);
        let word = dictionary.map_or_else(|| typed.to_lowercase(), |words| words.fold(typed));
        if is_on_rack(&word, &self.deal.letters) { Ok(word) } else { Err(Refusal::NotOnRack) }
    }

    fn checks_left(&self) -> usize {
        CHECKS - self.kept.iter().filter(|kept| kept.in_dictionary.is_some()).count()
    }

    fn keep(&mut self, word: String) -> Result<(), Refusal> {
        if length(&word) < MIN_WORD_LETTERS {
            return Err(Refusal::WordTooShort);
        }
        if self.keeps == MOST_KEEPS {
            return Err(Refusal::TooManyKeeps);
        }
        self.keeps += 1;
        // A word that is kept again gets its check back.
        self.kept.retain(|kept| kept.word != word);
        let in_dictionary = (self.checks_left() > 0).then(|| self.in_dictionary(&word));
        if in_dictionary.is_none() {
            // Or keeping every arrangement of the letters would find the best word.
            self.kept.retain(|kept| kept.in_dictionary.is_some());
        }
        self.kept.push(Kept { word, in_dictionary });
        Ok(())
    }

    fn answers(&self) -> impl Iterator<Item = &str> {
        self.kept.iter().map(|kept| &*kept.word).chain([&*self.handed_in])
    }

    /// The answer that scores most. Of those that score nothing, the longest is the one the player most likely meant.
    fn best_answer(&self) -> &str {
        self.answers().max_by_key(|word| (self.points(word), length(word))).unwrap_or_default()
    }

    fn ending(&self) -> Ending {
        let word = self.best_answer();
        let points = self.points(word);
        let would_beat =
            |other: &&str| !other.is_empty() && score(other, &self.deal.best[0]) > points;
        let refused: BTreeSet<_> = self.answers().filter(would_beat).collect();
        Ending {
            word: word.to_owned(),
            in_dictionary: self.in_dictionary(word),
            refused: refused.into_iter().map(String::from).collect(),
            best: self.deal.best.clone(),
        }
    }
}

impl Game for LongestWord {
    type Deal = Deal;
    type Move = Move;
    type View = View;

    fn start(deal: Deal) -> Self {
        Self { deal, kept: Vec::new(), keeps: 0, handed_in: String::new(), ended: None }
    }

    fn play(&mut self, action: Move, at: Duration) -> Result<(), Refusal> {
        match action {
            Move::Keep(typed) => return self.keep(self.read(&typed)?),
            Move::Word(typed) => self.handed_in = self.read(&typed)?,
            Move::GiveUp => self.kept.clear(),
        }
        self.ended = Some(at.min(TIME));
        Ok(())
    }

    fn deadline(&self) -> Option<Deadline> {
        self.ended.is_none().then_some(Deadline::Lenient { ends: TIME })
    }

    fn expire(&mut self) {
        self.ended = Some(TIME);
    }

    fn view(&self, _now: Duration) -> View {
        View {
            letters: self.deal.letters.clone(),
            kept: self.kept.clone(),
            checks_left: self.checks_left(),
            ending: self.ended.map(|_| self.ending()),
        }
    }

    fn hand_in(&self) -> Option<HandIn> {
        Some(self.best_answer())
            .filter(|word| !word.is_empty())
            .map(|word| HandIn::Word(word.into()))
    }

    fn outcome(&self) -> Option<Outcome> {
        let used = self.ended?;
        Some(Outcome::new(self.points(self.best_answer()), used))
    }
}
