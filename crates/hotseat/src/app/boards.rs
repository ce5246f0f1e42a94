use std::collections::HashMap;

use hotseat_rules::{Kind, Order, Outcome};
use jiff::{Timestamp, civil::Date};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{Administrator, App, Error};
use crate::{
    language::Language,
    model::{
        id::{PlayId, PlayerId},
        source::{MadePack, Occasion, Source},
    },
    store::{Origin, Player, Standing},
};

pub const BOARD_ROWS: u8 = 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    #[serde(alias = "day")]
    Today,
    /// From Monday.
    Week,
    #[default]
    #[serde(alias = "all-time", alias = "all_time")]
    All,
}

impl Period {
    pub const ALL: [Self; 3] = [Self::Today, Self::Week, Self::All];

    pub fn name(self) -> &'static str {
        match self {
            Self::Today => "today",
            Self::Week => "week",
            Self::All => "all",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardKey {
    pub origin: Origin,
    pub kind: Kind,
    pub language: Language,
    /// The pack, unless it is the built-in one. A pack has boards of its own.
    pub pack: Option<MadePack>,
    pub order: Order,
    pub period: Period,
    /// The day of a daily deal, which has one board, whatever the period.
    pub day: Option<Date>,
}

impl BoardKey {
    /// People's board of all time, in the game's usual order.
    pub fn main(kind: Kind, source: &Source) -> Self {
        Self {
            origin: Origin::Page,
            kind,
            language: source.language,
            pack: source.pack,
            order: kind.orders()[0],
            period: Period::All,
            day: source.day(),
        }
    }

    pub fn source(self) -> Source {
        Source { pack: self.pack, ..Source::built_in(self.language) }
    }
}

pub struct Board {
    pub key: BoardKey,
    pub rows: Vec<Standing>,
    /// The viewer's row, whether or not it is among the others.
    pub you: Option<Standing>,
}

impl App {
    pub(crate) async fn board(
        &self,
        key: BoardKey,
        rows: u8,
        viewer: Option<&Player>,
    ) -> Result<Board, Error> {
        let rows = self.store.top(&self.board_name(key, self.now()), rows).await?;
        let you = match viewer {
            None => None,
            Some(viewer) => match rows.iter().find(|row| row.best.player == viewer.id) {
                Some(row) => Some(row.clone()),
                None => self.standing(key, viewer).await?,
            },
        };
        Ok(Board { key, rows, you })
    }

    pub(crate) async fn standing(
        &self,
        key: BoardKey,
        player: &Player,
    ) -> Result<Option<Standing>, Error> {
        Ok(self.store.standing(&self.board_name(key, self.now()), player.id).await?)
    }

    /// Takes a name off every board, now and later, or puts it back.
    pub(crate) async fn list_player(
        &self,
        _: Administrator,
        player: PlayerId,
        listed: bool,
    ) -> Result<(), Error> {
        self.store.set_listed(player, listed).await?;
        self.rebuild_bests(player).await
    }

    /// Takes a result off the boards, or puts it back. The player's next best takes its place.
    pub(crate) async fn remove_result(
        &self,
        _: Administrator,
        player: PlayerId,
        play: PlayId,
        removed: bool,
    ) -> Result<(), Error> {
        self.store.set_removed(play, removed).await?;
        self.rebuild_bests(player).await
    }

    async fn rebuild_bests(&self, player: PlayerId) -> Result<(), Error> {
        let profile = self.profile(player).await?;
        let mut bests: HashMap<String, (i64, PlayId)> = HashMap::new();
        for result in
            self.store.results(player).await?.iter().rev().filter(|r| profile.listed && !r.removed)
        {
            for (board, merit) in self.boards_for(
                profile.origin,
                result.kind,
                &result.source,
                &result.outcome,
                result.finished_at,
            ) {
                let best = bests.entry(board).or_insert((merit, result.play));
                if merit > best.0 {
                    *best = (merit, result.play);
                }
            }
        }
        let bests: Vec<_> =
            bests.into_iter().map(|(board, (merit, play))| (board, merit, play)).collect();
        Ok(self.store.replace_bests(player, &bests).await?)
    }

    /// The boards that a result counts for, with its merit on each.
    pub(super) fn boards_for(
        &self,
        origin: Origin,
        kind: Kind,
        source: &Source,
        outcome: &Outcome,
        finished_at: Timestamp,
    ) -> Vec<(String, i64)> {
        let (orders, periods) = match source.occasion {
            _ if outcome.dropped || !source.is_ranked() || !kind.is_contest() => {
                return Vec::new();
            }
            Some(Occasion::Challenge(_)) => return Vec::new(),
            Some(Occasion::Daily(_)) => (&kind.orders()[..1], &[Period::All][..]),
            None => (kind.orders(), &Period::ALL[..]),
        };
        let keys = orders.iter().flat_map(|&order| {
            periods.iter().map(move |&period| BoardKey {
                origin,
                order,
                period,
                ..BoardKey::main(kind, source)
            })
        });
        keys.map(|key| (self.board_name(key, finished_at), key.order.merit(outcome))).collect()
    }

    /// The stored name of the board that is current at a given time.
    fn board_name(&self, key: BoardKey, at: Timestamp) -> String {
        let date = self.date(at);
        let period = match (key.day, key.period) {
            (Some(day), _) => format!("daily-{day}"),
            (None, Period::Today) => date.to_string(),
            (None, Period::Week) => date.strftime("%G-W%V").to_string(),
            (None, Period::All) => "all".to_owned(),
        };
        [&key.source().pack_name(), key.origin.name(), key.kind.name(), key.order.name(), &period]
            .join("/")
    }
}
