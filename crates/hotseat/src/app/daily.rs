//! Playing the dailies, and the streak of days played.

use hotseat_rules::{Deal, Kind};
use jiff::{ToSpan, civil::Date};

use super::{App, Error, Position};
use crate::{
    error_code::ErrorCode,
    language::Language,
    model::{
        daily::Daily,
        source::{Attempt, Source},
        token::Token,
    },
    store::{DailySeries, Player},
};

/// How far back a day can be played. A day that nobody played is dealt when first asked for.
const PAST_DAYS: i32 = 366;
/// No question comes twice within this many days. It is under half of what the packs would last,
/// or the next day's could be told from what is left.
const DAYS_APART: i32 = 14;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The length of the run under way, in days. Today need not have been played yet.
    pub current: usize,
    pub longest: usize,
}

/// A day that a player has begun.
pub struct DayPlayed {
    pub day: Date,
    /// `None` until it is finished.
    pub score: Option<u32>,
}

impl App {
    pub fn today(&self) -> Date {
        self.date(self.now())
    }

    /// The day asked for, or else today.
    pub(crate) fn playable_day(&self, asked: Option<Date>) -> Result<Date, Error> {
        let today = self.today();
        let day = asked.unwrap_or(today);
        let is_open = (today - PAST_DAYS.days()..=today).contains(&day);
        if is_open { Ok(day) } else { Err(Error::NO_SUCH_DAY) }
    }

    /// The player's one play of a day's deal, or of one puzzle of a daily set. Programs have no device.
    pub(crate) async fn play_daily(
        &self,
        player: &Player,
        device: Option<&Token>,
        kind: Kind,
        language: Language,
        asked: Option<Date>,
    ) -> Result<Position, Error> {
        let daily = Daily::of(kind).ok_or(Error::Refused(ErrorCode::NoDailyDeal))?;
        let series = DailySeries { daily, language };
        let today = self.today();
        let day = self.playable_day(asked.or(Some(today)))?;
        let source = Source::daily(language, day);
        if let Some(position) = self.play_of_occasion(player, kind, &source).await? {
            return Ok(position);
        }
        let attempt = match device.map(Token::hash) {
            _ if day < today => Attempt::Late,
            Some(device)
                if !self.store.claim_first_attempt(series, day, device, player.id).await? =>
            {
                Attempt::Another
            }
            _ => Attempt::First,
        };
        let deal = match self.daily_deal(series, day).await? {
            Deal::Five(set) if kind != daily.game() => {
                set.puzzle(kind).cloned().ok_or(Error::Refused(ErrorCode::NoDailyDeal))?
            }
            deal => deal,
        };
        self.start_occasion(player, kind, &Source { attempt, ..source }, deal).await
    }

    /// The days from `first` to `last` whose deal the player has begun.
    pub(crate) async fn days_played(
        &self,
        player: &Player,
        daily: Daily,
        language: Language,
        (first, last): (Date, Date),
    ) -> Result<Vec<DayPlayed>, Error> {
        let name =
            |day| Source::daily(language, day).occasion_name(daily.game()).unwrap_or_default();
        let plays = self.store.plays_of_occasions(player.id, (name(first), name(last))).await?;
        let played = |(source, score): (Source, _)| Some(DayPlayed { day: source.day()?, score });
        Ok(plays.into_iter().filter_map(played).collect())
    }

    /// Any daily keeps it going, in any language.
    pub(crate) async fn streak(&self, player: &Player) -> Result<Streak, Error> {
        let days = self.store.daily_days(player.id).await?;
        let runs = || days.chunk_by(|&day, &next| day + 1.day() == next);
        let is_alive = |run: &&[Date]| run[run.len() - 1] + 1.day() >= self.today();
        Ok(Streak {
            current: runs().next_back().filter(is_alive).map_or(0, <[_]>::len),
            longest: runs().map(<[_]>::len).max().unwrap_or(0),
        })
    }

    /// Whoever asks first deals it, by chance, so nothing can tell what a later day will hold. Of
    /// two nodes that deal at once, both use the one that was stored. So too with a question that
    /// takes a hidden one's place, which is to be the same for all who play later.
    async fn daily_deal(&self, series: DailySeries, day: Date) -> Result<Deal, Error> {
        let kind = series.daily.game();
        let source = Source::built_in(series.language);
        let around = (day - DAYS_APART.days(), day + DAYS_APART.days());
        let stored = self.store.daily_deal(series, day).await?;
        let recent = self.store.daily_questions(series, around).await?;
        if let Some(mut deal) = stored {
            let before = deal.question_ids();
            if !self.replace_hidden(None, kind, &source, &mut deal, &recent).await? {
                return Ok(deal);
            }
            self.store.replace_daily_deal(series, day, &before, &deal).await?;
        } else {
            let deal = self.deal(None, kind, &source, &recent).await?;
            self.store.add_daily_deal(series, day, &deal).await?;
        }
        self.store.daily_deal(series, day).await?.ok_or(Error::Stale)
    }
}
