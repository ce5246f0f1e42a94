//! Players, and the tokens that may act as them.

use jiff::Timestamp;

use super::{
    Store, StoreError, searchable,
    sql::{Sql, sql},
};
use crate::model::{id::PlayerId, token::TokenHash};

/// Where a player was made. People and programs have separate boards, and a cookie is no API token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Page,
    Api,
}

impl Origin {
    pub fn name(self) -> &'static str {
        match self {
            Self::Page => "page",
            Self::Api => "api",
        }
    }
}

impl From<String> for Origin {
    fn from(name: String) -> Self {
        if name == Self::Api.name() { Self::Api } else { Self::Page }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub origin: Origin,
}

impl Store {
    /// One of a token's players, and whether they are the one playing. If any is, it is that one.
    pub(crate) async fn player(
        &self,
        token: TokenHash,
        origin: Origin,
    ) -> Result<Option<(Player, bool)>, StoreError> {
        let text = "SELECT id, name, playing FROM credentials JOIN players ON id = player
                    WHERE token_hash = $1 AND origin = $2 ORDER BY playing DESC LIMIT 1";
        let row = self.first(sql!(text, token, origin.name())).await?;
        Ok(row.map(|(id, name, playing)| (Player { id, name, origin }, playing)))
    }

    /// Whose boards the player's results go on, unless the administrator has taken them off.
    pub(crate) async fn listed_among(
        &self,
        player: PlayerId,
    ) -> Result<Option<Origin>, StoreError> {
        let query = sql!("SELECT origin FROM players WHERE id = $1 AND listed", player);
        Ok(self.column::<String>(query).await?.pop().map(Origin::from))
    }

    /// Adds a player, who becomes the one playing with this token.
    pub(crate) async fn add_player(
        &self,
        token: TokenHash,
        player: &Player,
        at: Timestamp,
    ) -> Result<(), StoreError> {
        let text = "INSERT INTO players (id, name, search, origin, created_at)
                    VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
        let person = sql!(
            text,
            player.id,
            &*player.name,
            searchable(&player.name),
            player.origin.name(),
            at
        );
        let [others, credential] = give(token, player.id);
        self.change([person, others, credential]).await
    }

    /// Lets a token act as a player, who becomes the one playing with it.
    pub(crate) async fn give_player(
        &self,
        token: TokenHash,
        player: PlayerId,
    ) -> Result<(), StoreError> {
        self.change(give(token, player)).await
    }

    /// Takes a player from a token. Their records stay.
    pub(crate) async fn forget_player(
        &self,
        token: TokenHash,
        player: PlayerId,
    ) -> Result<(), StoreError> {
        let text = "DELETE FROM credentials WHERE token_hash = $1 AND player = $2";
        self.change([sql!(text, token, player)]).await
    }
}

pub(super) fn give(token: TokenHash, player: PlayerId) -> [Sql; 2] {
    let text = "INSERT INTO credentials (token_hash, player, playing) VALUES ($1, $2, TRUE)
                ON CONFLICT (token_hash, player) DO UPDATE SET playing = TRUE";
    [
        sql!("UPDATE credentials SET playing = FALSE WHERE token_hash = $1", token),
        sql!(text, token, player),
    ]
}
