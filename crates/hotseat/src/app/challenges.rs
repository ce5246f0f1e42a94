//! Challenging a friend to the deal of a finished game.

use std::cmp::Reverse;

use hotseat_rules::{Kind, Outcome};
use jiff::civil::Date;

use super::{Actor, App, Board, BoardKey, Error, Position};
use crate::{
    error_code::ErrorCode,
    model::{
        id::{ChallengeKey, PlayId},
        source::{Attempt, MadePack, Occasion, Source},
        token::Token,
    },
    store::{ChallengeNews, Player, Standing},
};

/// How many rows a challenge's board lists. A class fits.
const LISTED: usize = 40;
/// How many of a challenge's games are ranked. Whoever comes below them gets no place.
const RANKED: usize = 1000;
/// How many challenges with new results are announced at once.
const NEWS: usize = 3;

/// What anyone with the link may know. The challenger's game is private, and opens only through
/// [`App::rival`].
pub struct Challenge {
    pub key: ChallengeKey,
    pub name: String,
    pub kind: Kind,
    pub outcome: Outcome,
    /// The source of the games that answer it.
    pub source: Source,
    /// Whether it was today's five, which accepting it then starts.
    pub is_todays: bool,
    game: Position,
}

impl Challenge {
    pub fn was_made_of(&self, game: &Position) -> bool {
        self.game.id == game.id
    }

    /// The date of the day's five that it was made of, if it was.
    pub fn day(&self) -> Option<Date> {
        self.game.source.day()
    }
}

/// All who have finished a challenge's deal.
pub struct Field {
    /// The board, which includes the challenger.
    pub board: Board,
    /// The board's rows without the challenger's.
    pub friends: Vec<Standing>,
    /// The first of the friends whose result the viewer is seeing for the first time.
    pub newcomer: Option<usize>,
}

impl App {
    /// Whether a challenge can be made of this game. Its questions would go to whoever has the
    /// link, so a pack's can be offered only by its maker.
    pub(crate) async fn may_challenge(&self, actor: Actor, game: &Position) -> Result<bool, Error> {
        let has_result = game.outcome().is_some_and(|outcome| !outcome.dropped);
        Ok(match (game.source.occasion, game.source.pack) {
            _ if !has_result || !game.kind.is_contest() => false,
            (Some(Occasion::Challenge(key)), _) => self.find_challenge(key).await?.is_some(),
            (_, None) => true,
            (_, Some(pack)) => {
                self.store.pack(pack.id.into()).await?.is_some_and(|p| actor.owns(&p))
            }
        })
    }

    /// The key of a game's challenge. A game that answered one gives that one.
    pub(crate) async fn make_challenge(
        &self,
        actor: Actor,
        player: &Player,
        play: PlayId,
    ) -> Result<ChallengeKey, Error> {
        let game = self.position(player, play).await?;
        if !self.may_challenge(actor, &game).await? {
            return Err(Error::Refused(ErrorCode::NoChallenge));
        }
        match game.source.occasion {
            Some(Occasion::Challenge(key)) => Ok(key),
            _ => self.store.add_challenge(play).await?.ok_or(Error::NO_SUCH_PLAY),
        }
    }

    /// The challenge with this key. `None` also once the challenger has deleted their games, or their pack.
    pub(crate) async fn find_challenge(
        &self,
        key: ChallengeKey,
    ) -> Result<Option<Challenge>, Error> {
        let Some(stored) = self.store.challenge(key).await? else { return Ok(None) };
        let game = self.catch_up(None, stored.play, self.now()).await?;
        let source = Source {
            // The pack's own link is not passed on.
            pack: game.source.pack.map(|pack| MadePack { key: pack.id.into(), ..pack }),
            occasion: Some(Occasion::Challenge(key)),
            attempt: Attempt::First,
            ..game.source.clone()
        };
        if let Some(pack) = source.pack
            && self.store.pack(pack.id.into()).await?.is_none()
        {
            return Ok(None);
        }
        Ok(Some(Challenge {
            key,
            name: stored.name,
            kind: game.kind,
            outcome: game.outcome().ok_or(Error::NO_SUCH_LINK)?,
            source,
            is_todays: game.source.day() == Some(self.today()),
            game,
        }))
    }

    /// The challenge that a game answers. A daily game may answer several, and gives one of them.
    pub(crate) async fn challenge_answered(
        &self,
        game: &Position,
    ) -> Result<Option<Challenge>, Error> {
        let key = match game.source.occasion {
            Some(Occasion::Challenge(key)) => Some(key),
            Some(Occasion::Daily(_)) => self.store.challenge_answered(game.id).await?,
            None => None,
        };
        match key {
            Some(key) => self.find_challenge(key).await,
            None => Ok(None),
        }
    }

    /// Gives the player's own game on this deal, if they have one. One that they played as that
    /// day's deal becomes their answer.
    pub(crate) async fn open_challenge(
        &self,
        player: &Player,
        challenge: &Challenge,
    ) -> Result<Option<Position>, Error> {
        let Challenge { key, kind, ref source, ref game, .. } = *challenge;
        if game.player == player.id {
            return Ok(Some(game.clone()));
        }
        let mut own = self.play_of_occasion(player, kind, source).await?;
        if own.is_none() && challenge.day().is_some() {
            own = self.play_of_occasion(player, kind, &game.source).await?;
        }
        if let Some(own) = &own {
            self.store.add_answer(key, own.id, game.player).await?;
        }
        Ok(own)
    }

    /// Starts or finds the player's game on a challenge's deal. They have one, however often they accept.
    pub(crate) async fn accept_challenge(
        &self,
        player: &Player,
        device: &Token,
        challenge: &Challenge,
    ) -> Result<Position, Error> {
        if let Some(position) = self.open_challenge(player, challenge).await? {
            return Ok(position);
        }
        let Challenge { key, kind, ref source, ref game, .. } = *challenge;
        let own = if challenge.is_todays {
            self.play_daily(player, Some(device), kind, source.language, challenge.day()).await?
        } else {
            let stored = self.store.play(game.id).await?.ok_or(Error::NO_SUCH_LINK)?;
            self.start_occasion(player, kind, source, stored.deal).await?
        };
        self.store.add_answer(key, own.id, game.player).await?;
        Ok(own)
    }

    /// The results, for the player of this game. Once the challenger has seen them they are no news.
    pub(crate) async fn see_field(
        &self,
        challenge: &Challenge,
        own: &Position,
    ) -> Result<Field, Error> {
        let key = BoardKey::main(challenge.kind, &challenge.source);
        let mut bests = Vec::new();
        let mut news = Vec::new();
        for mut entered in self.store.entered(challenge.key, RANKED).await? {
            if entered.is_news && challenge.was_made_of(own) {
                news.push(entered.best.play);
            }
            entered.best.merit = key.order.merit(&entered.best.outcome());
            bests.push(entered.best);
        }
        if !news.is_empty() {
            self.store.clear_challenge_news(challenge.key).await?;
        }
        bests.sort_by_key(|best| (Reverse(best.merit), best.play));
        let mut rows = Standing::of_all(&bests);
        let you = rows.iter().find(|row| row.best.play == own.id).cloned();
        rows.truncate(LISTED);
        let friends: Vec<_> =
            rows.iter().filter(|row| row.best.play != challenge.game.id).cloned().collect();
        let newcomer = friends.iter().position(|friend| news.contains(&friend.best.play));
        Ok(Field { board: Board { key, rows, you }, friends, newcomer })
    }

    pub(crate) async fn challenge_news(
        &self,
        player: &Player,
    ) -> Result<Vec<ChallengeNews>, Error> {
        let mut live = Vec::new();
        for news in self.store.challenge_news(player.id, NEWS).await? {
            if self.find_challenge(news.key).await?.is_some() {
                live.push(news);
            } else {
                // Its pack is gone, so there is no page on which to see them.
                self.store.clear_challenge_news(news.key).await?;
            }
        }
        Ok(live)
    }

    /// The name and the game to set beside a player's own, once that is over: the challenger's or,
    /// for the challenger, that of a friend on the challenge's board.
    pub(crate) async fn rival(
        &self,
        challenge: &Challenge,
        own: &Position,
        friend: Option<&Standing>,
    ) -> Result<Option<(String, Position)>, Error> {
        Ok(match friend {
            _ if own.outcome().is_none() => None,
            _ if !challenge.was_made_of(own) => {
                Some((challenge.name.clone(), challenge.game.clone()))
            }
            Some(Standing { best, .. }) => {
                Some((best.name.clone(), self.catch_up(None, best.play, self.now()).await?))
            }
            None => None,
        })
    }
}
