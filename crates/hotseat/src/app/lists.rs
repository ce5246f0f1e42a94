//! The words and the themes that the administrator adds, and the words that players ask for.

use std::collections::BTreeSet;

use hotseat_rules::games::word::Amendments;
use hotseat_words::{Dictionary, MIN_WORD_LETTERS, RACK_LETTERS};

use super::{Administrator, App, Error};
use crate::{
    error_code::ErrorCode,
    language::Language,
    limits,
    model::built_in::Pack,
    theme::{self, Theme, file::ThemeFile},
};

/// How a list of words went in.
pub struct WordsTaken {
    pub taken: usize,
    /// The words left out: too short, too long, or not of the language's alphabet.
    pub unplayable: Vec<String>,
}

impl App {
    pub(crate) async fn amendments(
        &self,
        _: Administrator,
        language: Language,
    ) -> Result<Amendments, Error> {
        Ok(self.store.amendments(language).await?)
    }

    pub(crate) async fn amend_words(
        &self,
        _: Administrator,
        language: Language,
        text: &str,
        blocked: bool,
    ) -> Result<WordsTaken, Error> {
        let dictionary = Pack::of(language).dictionary;
        let typed = text
            .split(|c: char| c.is_whitespace() || ",;\"".contains(c))
            .filter(|word| !word.is_empty());
        let words: BTreeSet<String> = typed.map(|word| dictionary.fold(word)).collect();
        let (playable, unplayable): (Vec<_>, Vec<_>) =
            words.into_iter().partition(|word| is_playable(dictionary, word));

        let Amendments { added, blocked: old } = self.store.amendments(language).await?;
        let new =
            playable.iter().filter(|&word| !added.contains(word) && !old.contains(word)).count();
        if added.len() + old.len() + new > limits::WORDS_A_LANGUAGE {
            return Err(Error::TooLarge(ErrorCode::TooManyWords));
        }
        self.store.amend_words(language, &playable, blocked).await?;
        Ok(WordsTaken { taken: playable.len(), unplayable })
    }

    pub(crate) async fn unamend_word(
        &self,
        _: Administrator,
        language: Language,
        word: &str,
    ) -> Result<(), Error> {
        Ok(self.store.unamend_word(language, word).await?)
    }

    /// Reports a word as missing from the dictionary. Anyone may, since a room's players have no names here. The answer
    /// is the same whether or not the dictionary has the word, or it would be a check that costs nothing.
    pub(crate) async fn report_word(&self, language: Language, typed: &str) -> Result<(), Error> {
        let dictionary = Pack::of(language).dictionary;
        let word = dictionary.fold(typed.trim());
        if !is_playable(dictionary, &word) {
            return Err(Error::Refused(ErrorCode::UnplayableWord));
        }
        if !dictionary.contains(&word) {
            let most = limits::REPORTED_WORDS_A_LANGUAGE;
            self.store.report_word(language, &word, self.now(), most).await?;
        }
        Ok(())
    }

    /// The reported words of all languages, the latest first.
    pub(crate) async fn reported_words(
        &self,
        _: Administrator,
    ) -> Result<Vec<(Language, String)>, Error> {
        let rows = self.store.reported_words().await?.into_iter();
        Ok(rows.filter_map(|(code, word)| Some((Language::from_tag(&code)?, word))).collect())
    }

    pub(crate) async fn settle_reported_word(
        &self,
        administrator: Administrator,
        language: Language,
        word: &str,
        accepted: bool,
    ) -> Result<(), Error> {
        if accepted {
            self.amend_words(administrator, language, word, false).await?;
        }
        Ok(self.store.forget_reported_word(language, word).await?)
    }

    /// The themes that the administrator has loaded.
    pub(crate) async fn themes(&self) -> Result<Vec<(String, Theme)>, Error> {
        Ok(self.store.themes().await?)
    }

    /// Stores the file's themes, nudged where they must be, and returns them as they were written.
    pub(crate) async fn load_themes(
        &self,
        _: Administrator,
        text: &str,
    ) -> Result<ThemeFile, Error> {
        let file = theme::file::read(text);
        let stored = self.store.themes().await?;
        let old = stored.iter().map(|(name, _)| name.as_str());
        let names: BTreeSet<_> =
            old.chain(file.themes.iter().map(|(name, _)| name.as_str())).collect();
        if names.len().max(file.themes.len()) > limits::THEMES {
            return Err(Error::TooLarge(ErrorCode::TooManyThemes));
        }
        let nudged: Vec<_> =
            file.themes.iter().map(|(name, theme)| (name.as_str(), theme.nudged())).collect();
        self.store.add_themes(&nudged).await?;
        Ok(file)
    }

    pub(crate) async fn remove_theme(&self, _: Administrator, name: &str) -> Result<(), Error> {
        Ok(self.store.remove_theme(name).await?)
    }
}

/// Whether some rack could make this folded word.
fn is_playable(dictionary: &Dictionary, word: &str) -> bool {
    (MIN_WORD_LETTERS..=RACK_LETTERS).contains(&word.chars().count())
        && word.chars().all(|letter| dictionary.alphabet().contains(&letter))
}
