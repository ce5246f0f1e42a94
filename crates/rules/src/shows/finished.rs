//! A show that is over, as facts. With these stored, its log need never be folded again, and so no
//! change to the rules can change its results.

use serde::{Deserialize, Serialize};

use super::{Millis, Results, Script, Show, Step, floor::Phase};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    results: Results,
    /// Where it ended.
    round: usize,
    step: Step,
    steps: usize,
    turn: u32,
    last_at: Millis,
    adjustments: u32,
    rematch: bool,
}

impl Show {
    pub fn finished(&self) -> Option<Finished> {
        self.is_over().then(|| Finished {
            results: self.floor.results.clone(),
            round: self.round_index,
            step: self.floor.step,
            steps: self.floor.steps,
            turn: self.floor.turn,
            last_at: self.last_at,
            adjustments: self.adjustments,
            rematch: self.duel.as_ref().is_some_and(|duel| duel.rematch),
        })
    }

    /// The show at its podium. It takes later events, such as a question being voided.
    pub fn from_finished(script: Script, finished: Finished) -> Self {
        let mut show = Self::new(script);
        show.round = show.script.start_round(finished.round);
        show.round_index = finished.round;
        show.floor.results = finished.results;
        show.floor.phase = Phase::Podium;
        show.floor.step = finished.step;
        show.floor.steps = finished.steps;
        show.floor.turn = finished.turn;
        show.last_at = finished.last_at;
        show.adjustments = finished.adjustments;
        if let Some(duel) = &mut show.duel {
            duel.rematch = finished.rematch;
        }
        show
    }
}
