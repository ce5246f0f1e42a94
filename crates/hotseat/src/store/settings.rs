//! What the administrator has set for everyone: options, words and themes.

use hotseat_rules::games::word::Amendments;

use super::{
    Store, StoreError,
    sql::{Sql, sql, values},
};
use crate::{language::Language, theme::Theme};

#[derive(Clone, Copy)]
pub enum Setting {
    PasswordHash,
    /// Present if only trusted players may make packs and host shows.
    Restricted,
    /// When the administrator last opened the server to the local network, and on which addresses.
    OpenedAt,
    /// The address that phones were last given, to which their cookies belong.
    LastAddress,
}

impl Setting {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::PasswordHash => "password_hash",
            Self::Restricted => "restricted",
            Self::OpenedAt => "opened_at",
            Self::LastAddress => "last_address",
        }
    }
}

impl Store {
    pub(crate) async fn setting(&self, setting: Setting) -> Result<Option<String>, StoreError> {
        Ok(self
            .column(sql!("SELECT value FROM settings WHERE name = $1", setting.name()))
            .await?
            .pop())
    }

    pub(crate) async fn set_setting(
        &self,
        setting: Setting,
        value: Option<String>,
    ) -> Result<(), StoreError> {
        self.change([set(setting, value)]).await
    }

    pub(crate) async fn amendments(&self, language: Language) -> Result<Amendments, StoreError> {
        let text = "SELECT string_agg(word, ' ') FILTER (WHERE NOT blocked), string_agg(word, ' ') FILTER (WHERE blocked)
                    FROM words WHERE language = $1";
        let (added, blocked) = self.first(sql!(text, language.code())).await?.unwrap_or_default();
        let split = |words: Option<String>| {
            words.iter().flat_map(|words| words.split(' ')).map(String::from).collect()
        };
        Ok(Amendments { added: split(added), blocked: split(blocked) })
    }

    /// Adds or blocks words, which must all differ.
    pub(crate) async fn amend_words(
        &self,
        language: Language,
        words: &[String],
        blocked: bool,
    ) -> Result<(), StoreError> {
        self.change(Sql::many_rows(
            "INSERT INTO words (language, word, blocked)",
            words.iter().map(|word| values![language.code(), &**word, blocked]),
            "ON CONFLICT (language, word) DO UPDATE SET blocked = excluded.blocked",
        ))
        .await
    }

    pub(crate) async fn unamend_word(
        &self,
        language: Language,
        word: &str,
    ) -> Result<(), StoreError> {
        self.change([sql!(
            "DELETE FROM words WHERE language = $1 AND word = $2",
            language.code(),
            word
        )])
        .await
    }

    pub(crate) async fn themes(&self) -> Result<Vec<(String, Theme)>, StoreError> {
        let rows: Vec<(String, String)> =
            self.all(sql!("SELECT name, colours FROM themes ORDER BY name")).await?;
        Ok(rows
            .into_iter()
            .filter_map(|(name, colours)| Some((name, colours.parse().ok()?)))
            .collect())
    }

    /// Stores themes. Each replaces one of the same name.
    pub(crate) async fn add_themes(&self, themes: &[(&str, Theme)]) -> Result<(), StoreError> {
        let text = "INSERT INTO themes (name, colours) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET colours = $2";
        self.change(
            themes
                .iter()
                .map(|&(name, theme)| sql!(text, name, theme.to_string()))
                .collect::<Vec<_>>(),
        )
        .await
    }

    pub(crate) async fn remove_theme(&self, name: &str) -> Result<(), StoreError> {
        self.change([sql!("DELETE FROM themes WHERE name = $1", name)]).await
    }
}

pub(super) fn set(setting: Setting, value: Option<String>) -> Sql {
    let text = "INSERT INTO settings (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2";
    match value {
        Some(value) => sql!(text, setting.name(), value),
        None => sql!("DELETE FROM settings WHERE name = $1", setting.name()),
    }
}
