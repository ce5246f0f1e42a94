//! Longest word: one word from ten letters.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use hotseat_words::{Dictionary, Rack};
use rand::Rng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::FULL_MARKS;
use crate::{Deadline, Game, Materials, Needs, Outcome, Refusal, TooFewQuestions, dealer::Dealer};

pub const TIME: Duration = Duration::from_secs(90);
/// What a word loses for each letter that it is shorter than the longest.
pub const LETTER_COSTS: u32 = 10;
/// Only a list that blocks nearly every long word could use these up.
const MOST_DRAWS: usize = 200;
/// What is typed is stored, so it can't be padded without end.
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

/// The administrator's changes to a dictionary. All are folded.
#[derive(Clone, Debug, Default)]
pub struct Amendments {
    pub added: BTreeSet<String>,
    pub blocked: BTreeSet<String>,
}

impl Dealer for LongestWord {
    type Variant = ();

    const NEEDS: Needs = Needs { words: true, ..Needs::NOTHING };

    /// Draws racks until one is still fair with the amendments.
    fn deal((): (), from: Materials<'_>, rng: &mut impl Rng) -> Result<Deal, TooFewQuestions> {
        let (dictionary, Amendments { added, blocked }) = (from.dictionary, from.amendments);
        for _ in 0..MOST_DRAWS {
            let Rack { letters, mut words, mut best } = dictionary.deal(rng);
            words.retain(|word| !blocked.contains(word));
            words.extend(added.iter().filter(|word| is_on_rack(word, &letters)).cloned());
            best.retain(|word| !blocked.contains(&dictionary.fold(word)));
            let length = |word: &String| word.chars().count();
            if best
                .first()
                .is_some_and(|best| words.iter().all(|word| length(word) <= length(best)))
            {
                return Ok(Deal {
                    language: dictionary.language().to_owned(),
                    letters,
                    words: words.join(" ").into(),
                    best,
                });
            }
        }
        Err(TooFewQuestions)
    }
}

/// What a word scores if it counts.
pub(crate) fn score(word: &str, longest: &str) -> u32 {
    let short_by = longest.chars().count().saturating_sub(word.chars().count());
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
    /// Final, whether or not it is a word.
    Word(String),
    GiveUp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = WordView)]
pub struct View {
    pub letters: Vec<char>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = WordEnding)]
pub struct Ending {
    /// What the player handed in, folded. Empty if nothing.
    pub word: String,
    pub in_dictionary: bool,
    pub best: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LongestWord {
    deal: Deal,
    word: String,
    ended: Option<Duration>,
}

impl LongestWord {
    fn in_dictionary(&self) -> bool {
        self.deal.words.split(' ').any(|word| word == self.word)
    }

    fn read(&self, typed: &str) -> Result<String, Refusal> {
        let dictionary = Dictionary::of(&self.deal.language);
        let word = dictionary.map_or_else(|| typed.to_lowercase(), |words| words.fold(typed));
        if is_on_rack(&word, &self.deal.letters) { Ok(word) } else { Err(Refusal::NotOnRack) }
    }
}

impl Game for LongestWord {
    type Deal = Deal;
    type Move = Move;
    type View = View;

    fn start(deal: Deal) -> Self {
        Self { deal, word: String::new(), ended: None }
    }

    fn play(&mut self, action: Move, at: Duration) -> Result<(), Refusal> {
        if let Move::Word(typed) = action {
            if typed.len() > LONGEST_TYPED {
                return Err(Refusal::NotOnRack);
            }
            self.word = self.read(typed.trim())?;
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
        let ending = self.ended.map(|_| Ending {
            word: self.word.clone(),
            in_dictionary: self.in_dictionary(),
            best: self.deal.best.clone(),
        });
        View { letters: self.deal.letters.clone(), ending }
    }

    fn is_attempted(&self) -> bool {
        !self.word.is_empty()
    }

    fn outcome(&self) -> Option<Outcome> {
        let used = self.ended?;
        let score = score(&self.word, &self.deal.best[0]);
        Some(Outcome::new(if self.in_dictionary() { score } else { 0 }, used))
    }
}
