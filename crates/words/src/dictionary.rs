//! One language's words, and the questions that can be asked of them.

use std::fmt;

use crate::alphabet::Alphabet;
use crate::common::CommonWords;
use crate::graph::Graph;
use crate::tiles::Tiles;
use crate::word::Word;

static DICTIONARIES: &[Dictionary] = include!(concat!(env!("OUT_DIR"), "/dictionaries.rs"));

/// The words of one language. They are part of the binary and are read in place.
pub struct Dictionary {
    language: &'static str,
    keyboard: &'static [(&'static str, char)],
    pub(crate) alphabet: Alphabet,
    /// How often each letter of the alphabet occurs in the common words.
    pub(crate) letter_counts: &'static [u32],
    pub(crate) accepted: Graph,
    pub(crate) common: CommonWords,
}

impl Dictionary {
    /// The dictionary of a language, by its code, such as `"mk"`.
    pub fn of(language: &str) -> Option<&'static Self> {
        DICTIONARIES.iter().find(|dictionary| dictionary.language == language)
    }

    /// Every dictionary, in the order of their codes.
    pub fn all() -> &'static [Self] {
        DICTIONARIES
    }

    /// The language's code.
    pub fn language(&self) -> &'static str {
        self.language
    }

    /// The letters that racks and folded words are made of, in lower case.
    pub fn alphabet(&self) -> &'static [char] {
        self.alphabet.letters
    }

    /// Lower-case letters that count as another, as pairs such as `('ё', 'е')`.
    pub fn folded_letters(&self) -> &'static [(char, char)] {
        self.alphabet.folded
    }

    /// The letter of the alphabet that each `KeyboardEvent.code` types in the language's standard
    /// layout. Empty where a Latin keyboard types the language as it is.
    pub fn keyboard(&self) -> &'static [(&'static str, char)] {
        self.keyboard
    }

    /// The form in which words are compared: lower case, NFC, and with the
    /// [folded letters](Self::folded_letters) replaced. Other characters stay.
    pub fn fold(&self, text: &str) -> String {
        self.alphabet.fold(text).collect()
    }

    /// Whether the word is accepted, in any case or normal form.
    pub fn contains(&self, word: &str) -> bool {
        let letters: Option<Vec<_>> = self.alphabet.read(word).collect();
        letters.is_some_and(|letters| self.accepted.contains(letters))
    }

    /// Every accepted word that the rack can make, folded, in the alphabet's order.
    ///
    /// The rack is any text: it is folded, and characters outside the alphabet go unused.
    pub fn words(&self, rack: &str) -> Vec<String> {
        self.words_from(self.tiles(rack))
    }

    /// A longest word that the rack can make, folded. Of several, it is the most common one that
    /// is fit to show, or else the first in the alphabet.
    ///
    /// The rack is any text, as for [`words`](Self::words). However long it is, the search visits
    /// no word twice.
    pub fn longest(&self, rack: &str) -> Option<String> {
        let longest = self.accepted.longest(self.tiles(rack));
        let common = self.common.among(&longest);
        common.first().or(longest.first()).map(|&word| self.alphabet.write(word))
    }

    /// The longest of the rack's words that are fit to show and allowed, the most common first and
    /// properly spelled. `is_allowed` is asked about folded words.
    pub fn best(&self, rack: &str, is_allowed: impl Fn(&str) -> bool) -> Vec<String> {
        let mut words = Vec::new();
        self.accepted.search(self.tiles(rack), |word| words.push(word));
        let mut shown = self.common.among(&words);
        shown.retain(|&word| is_allowed(&self.alphabet.write(word)));
        let most = shown.iter().map(|word| word.len()).max();
        shown.retain(|word| Some(word.len()) == most);
        shown.into_iter().map(|word| self.spell(word)).collect()
    }

    pub(crate) fn words_from(&self, tiles: Tiles) -> Vec<String> {
        let mut words = Vec::new();
        self.accepted.search(tiles, |word| words.push(self.alphabet.write(word)));
        words
    }

    /// A common word as it is properly written.
    pub(crate) fn spell(&self, word: Word) -> String {
        self.common.spelling(word).map_or_else(|| self.alphabet.write(word), str::to_owned)
    }

    fn tiles(&self, rack: &str) -> Tiles {
        self.alphabet.read(rack).flatten().collect()
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Dictionary").field(&self.language).finish()
    }
}
