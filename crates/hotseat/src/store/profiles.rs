//! What is kept about a player besides their name, and the deletion of all of it.

use super::{Origin, Store, StoreError, searchable, sql::sql};
use crate::model::{id::PlayerId, token::TokenHash};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Profile {
    pub id: PlayerId,
    pub name: String,
    #[sqlx(try_from = "String")]
    pub origin: Origin,
    pub created_at: i64,
    pub pin_hash: Option<String>,
    pub trusted: bool,
    pub listed: bool,
    pub owns_packs: bool,
    pub has_link: bool,
}

impl Profile {
    /// Whether switching to this player takes a PIN.
    pub fn is_locked(&self) -> bool {
        self.owns_packs || self.pin_hash.is_some()
    }
}

macro_rules! profiles_where {
    ($condition:literal) => {
        concat!(
            "SELECT id, name, origin, created_at, pin_hash, trusted, listed,
                 EXISTS (SELECT 1 FROM packs WHERE owner = players.id AND state <> 'deleted') AS owns_packs,
                 EXISTS (SELECT 1 FROM secrets WHERE player = players.id AND purpose = 'carry') AS has_link
             FROM players WHERE ",
            $condition,
        )
    };
}

impl Store {
    pub(crate) async fn profile(&self, player: PlayerId) -> Result<Option<Profile>, StoreError> {
        self.first(sql!(profiles_where!("id = $1"), player)).await
    }

    /// The names on a device, oldest first.
    pub(crate) async fn profiles(&self, token: TokenHash) -> Result<Vec<Profile>, StoreError> {
        let text = profiles_where!(
            "id IN (SELECT player FROM credentials WHERE token_hash = $1) ORDER BY id"
        );
        self.all(sql!(text, token)).await
    }

    /// The newest players with this in their name, in any letter case.
    pub(crate) async fn find_profiles(
        &self,
        part: &str,
        skip: usize,
        most: usize,
    ) -> Result<Vec<Profile>, StoreError> {
        let text =
            profiles_where!(r"search LIKE $1 ESCAPE '\' ORDER BY id DESC LIMIT $3 OFFSET $2");
        self.all(sql!(text, super::containing(part), skip, most)).await
    }

    pub(crate) async fn rename_player(
        &self,
        player: PlayerId,
        name: &str,
    ) -> Result<(), StoreError> {
        let text = "UPDATE players SET name = $2, search = $3 WHERE id = $1";
        self.change([sql!(text, player, name, searchable(name))]).await
    }

    pub(crate) async fn set_pin(
        &self,
        player: PlayerId,
        hash: Option<String>,
    ) -> Result<(), StoreError> {
        self.change([sql!("UPDATE players SET pin_hash = $2 WHERE id = $1", player, hash)]).await
    }

    pub(crate) async fn set_trusted(
        &self,
        player: PlayerId,
        trusted: bool,
    ) -> Result<(), StoreError> {
        self.change([sql!("UPDATE players SET trusted = $2 WHERE id = $1", player, trusted)]).await
    }

    pub(crate) async fn set_listed(
        &self,
        player: PlayerId,
        listed: bool,
    ) -> Result<(), StoreError> {
        self.change([sql!("UPDATE players SET listed = $2 WHERE id = $1", player, listed)]).await
    }

    pub(crate) async fn delete_player(&self, player: PlayerId) -> Result<(), StoreError> {
        let statements = [
            "UPDATE packs SET state = 'deleted', link = NULL, owner = NULL WHERE owner = $1",
            "DELETE FROM bests WHERE player = $1",
            "DELETE FROM results WHERE play IN (SELECT id FROM plays WHERE player = $1)",
            "DELETE FROM moves WHERE play IN (SELECT id FROM plays WHERE player = $1)",
            "DELETE FROM challenges WHERE play IN (SELECT id FROM plays WHERE player = $1)",
            "DELETE FROM game_totals WHERE player = $1",
            "DELETE FROM day_totals WHERE player = $1",
            "DELETE FROM answer_totals WHERE player = $1",
            "DELETE FROM misses WHERE player = $1",
            "DELETE FROM open_plays WHERE player = $1",
            "DELETE FROM plays WHERE player = $1",
            "DELETE FROM seen WHERE player = $1",
            "DELETE FROM reports WHERE player = $1",
            "DELETE FROM secrets WHERE player = $1",
            "DELETE FROM credentials WHERE player = $1",
            "DELETE FROM players WHERE id = $1",
        ];
        let hosted = ["DELETE FROM rooms WHERE owner = $1", "DELETE FROM plans WHERE owner = $1"];
        let hosted = hosted.map(|text| sql!(text, player.to_string()));
        self.change(Vec::from_iter(
            statements.map(|text| sql!(text, player)).into_iter().chain(hosted),
        ))
        .await
    }
}
