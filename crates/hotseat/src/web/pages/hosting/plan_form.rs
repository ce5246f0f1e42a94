//! A plan as the planner's form sends it.

use hotseat_rules::{
    Level,
    shows::{Options, Pace},
};
use serde::Deserialize;

use crate::model::{
    id::RoomId,
    plan::{MOST_ROUNDS, Plan, PlannedRound, RoundKind},
};

/// The planner's form. Each round has one of each of the repeated fields.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct PlanForm {
    title: String,
    game: Vec<String>,
    /// Each round's source: a pack, then a space and a subject if one is picked.
    from: Vec<String>,
    level: Vec<u8>,
    count: Vec<String>,
    prizes: Vec<String>,
    automatic: bool,
    flat_scoring: bool,
    generated_names: bool,
    host_plays: bool,
    pace: Pace,
    teams: u8,
    // The button that was pressed.
    pub add: bool,
    pub up: Option<usize>,
    pub remove: Option<usize>,
    pub delete: bool,
    pub room: Option<RoomId>,
    /// Whether no button was pressed: the script has sent a draft, to have it drawn.
    pub restored: bool,
}

impl PlanForm {
    pub fn plan(&self) -> Option<Plan> {
        let round = |index: usize| {
            let from = self.from.get(index)?;
            let (pack, subject) = from
                .split_once(' ')
                .map_or((&**from, None), |(pack, subject)| (pack, Some(subject)));
            Some(PlannedRound {
                game: RoundKind::from_name(&self.game[index]),
                pack: pack.to_owned(),
                subject: subject.map(String::from),
                level: Level::try_from(*self.level.get(index)?).ok(),
                count: self.count.get(index)?.trim().parse().unwrap_or(0),
                prizes: self.prizes.get(index)?.clone(),
            })
        };
        let Self { automatic, flat_scoring, generated_names, host_plays, pace, teams, .. } = *self;
        Some(Plan {
            title: self.title.clone(),
            options: Options {
                duel: false,
                automatic,
                pace,
                flat_scoring,
                teams,
                generated_names,
                host_plays,
            },
            rounds: (0..self.game.len().min(MOST_ROUNDS)).map(round).collect::<Option<_>>()?,
        })
    }
}
