//! A game of several turns, played alone.

use std::time::Duration;

use hotseat_rules::{Alone, Deadline, Game, HandIn, Refusal, Side, Sides, Turn, TwoSided};

const TURNS: usize = 3;

/// In each turn of ten seconds, a move adds points, and one of 0 passes.
struct Adding {
    turn: usize,
    points: i32,
}

impl TwoSided for Adding {
    type Deal = ();
    type Move = i32;
    /// The seconds used of the turn.
    type View = u64;

    fn start((): (), _: Sides) -> Self {
        Self { turn: 0, points: 0 }
    }

    fn turn(&self) -> Option<Turn> {
        (self.turn < TURNS).then_some(Turn { number: self.turn, time: seconds(10) })
    }

    fn has_turn(&self, side: Side) -> bool {
        side == Side::Leader
    }

    fn play(&mut self, _: Side, points: i32, _: Duration) -> Result<(), Refusal> {
        self.points += points;
        self.turn += usize::from(points == 0);
        Ok(())
    }

    fn time_out(&mut self) {
        self.turn += 1;
    }

    fn view(&self, _: Option<Side>, elapsed: Duration) -> u64 {
        elapsed.as_secs()
    }

    fn points(&self, _: Side) -> i32 {
        self.points
    }

    fn hand_in(&self, _: Side) -> Option<HandIn> {
        None
    }
}

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

#[test]
fn a_turns_clock_runs_on_through_its_moves_and_starts_when_the_last_turn_ended() {
    let mut game = Alone::<Adding>::start(());
    let ends = |at| Some(Deadline::Clock { ends: seconds(at) });
    game.play(5, seconds(2)).unwrap();
    assert_eq!(game.deadline(), ends(10));
    game.play(0, seconds(4)).unwrap();
    assert_eq!((game.deadline(), game.view(seconds(7))), (ends(14), 3));
    game.expire();
    assert_eq!((game.deadline(), game.outcome()), (ends(24), None));
    game.play(0, seconds(15)).unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!((game.deadline(), outcome.score, outcome.seconds), (None, 5, 15));
}

#[test]
fn a_lone_players_score_is_never_below_nothing() {
    let mut game = Alone::<Adding>::start(());
    game.play(-5, seconds(1)).unwrap();
    for _ in 0..TURNS {
        game.expire();
    }
    assert_eq!(game.outcome().unwrap().score, 0);
}
