//! A player's past games, and what they add up to.

use futures_util::{TryFutureExt, future::try_join_all};
use hotseat_rules::{Kind, Outcome};
use jiff::civil::Date;

use super::{App, Error, Position, Streak};
use crate::{
    model::{
        id::{PlayId, PlayerId},
        source::Attempt,
    },
    store::{AnswerTotal, DayTotal, NewProgress, PastResult, Player},
};

/// How many of a game's latest results its chart shows.
const TREND: usize = 40;
const SUBJECTS: usize = 24;

pub struct Progress {
    pub games: Vec<GameProgress>,
    /// Each level, with how many questions were asked and known.
    pub levels: Vec<[u32; 3]>,
    pub subjects: Vec<AnswerTotal>,
    pub days: Vec<DayTotal>,
    pub streak: Streak,
    /// How many questions are learnt, in every pack and language.
    pub learnt: usize,
}

pub struct GameProgress {
    pub played: u32,
    pub best: PastResult,
    /// The latest scores, oldest first.
    pub trend: Vec<(Date, u32)>,
}

impl App {
    pub(crate) async fn progress(&self, player: &Player, since: Date) -> Result<Progress, Error> {
        let totals = self.store.game_totals(player.id).await?;
        let played = Kind::ALL.into_iter().filter_map(|kind| {
            let &(_, played, best) = totals.iter().find(|(game, ..)| game == kind.name())?;
            Some(self.game_progress(player, kind, played as u32, best))
        });
        let (games, levels, subjects, days, learnt) = tokio::try_join!(
            try_join_all(played),
            self.store.level_totals(player.id).err_into(),
            self.store.subject_totals(player.id, SUBJECTS).err_into(),
            self.store.day_totals(player.id, since).err_into(),
            self.store.learnt(player.id).err_into(),
        )?;
        Ok(Progress { games, levels, subjects, days, streak: self.streak(player).await?, learnt })
    }

    pub(crate) async fn games_played(&self, player: PlayerId) -> Result<u32, Error> {
        let totals = self.store.game_totals(player).await?;
        Ok(totals.iter().map(|&(_, played, _)| played as u32).sum())
    }

    /// The player's finished games, newest first, from before a given play.
    pub(crate) async fn past_games(
        &self,
        player: &Player,
        kind: Option<Kind>,
        before: Option<PlayId>,
        most: usize,
    ) -> Result<Vec<PastResult>, Error> {
        Ok(self
            .store
            .results_before(player.id, kind, before.unwrap_or(PlayId(uuid::Uuid::max())), most)
            .await?)
    }

    pub(super) fn progress_from(&self, position: &Position, outcome: &Outcome) -> NewProgress {
        let Position { kind, ref source, started_at, .. } = *position;
        let daily = source.day().filter(|_| source.attempt != Attempt::Late);
        let is_contest = kind.is_contest();
        NewProgress {
            kind,
            merit: (is_contest && !outcome.dropped).then(|| kind.orders()[0].merit(outcome)),
            day: daily.unwrap_or_else(|| self.date(started_at)),
            daily: daily.is_some(),
            built_in: source.pack.is_none(),
            // Practice asks only what was missed, and so would skew the figures.
            marks: if is_contest { position.play.marks() } else { Vec::new() },
        }
    }

    async fn game_progress(
        &self,
        player: &Player,
        kind: Kind,
        played: u32,
        best: PlayId,
    ) -> Result<GameProgress, Error> {
        let best = self.store.result(best).await?.ok_or(Error::NO_SUCH_PLAY)?;
        let trend = self.store.trend(player.id, kind, TREND).await?;
        let trend = trend.into_iter().map(|(at, score)| (self.date(at), score)).collect();
        Ok(GameProgress { played, best, trend })
    }
}
