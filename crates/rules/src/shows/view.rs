//! What one viewer may know of a show. Pages and the API get this, and never the show itself.

use super::{
    Claim, Millis, Options, Points, Results, Seat, Show, Step,
    floor::Phase,
    rounds::{Count, RoundView, Topic},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Audience,
    Player(Seat),
    /// The big screen on the host's computer. It takes commands, but the whole room sees it.
    Stage,
    /// The remote.
    Host,
}

/// What is on.
#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    Lobby,
    Intro,
    Round(RoundView),
    Standings,
    Podium,
}

/// Where the show stands, which everyone may know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub turn: u32,
    pub revision: u32,
    pub step: Step,
    /// The round's number, from 1, and of how many.
    pub round: (usize, usize),
    pub is_open: bool,
    pub is_paused: bool,
    pub is_over: bool,
    /// How long until answers are taken.
    pub reading_left: Millis,
    /// What is left on the clock, and of how much.
    pub clock: Option<(Millis, Millis)>,
    pub players: usize,
    pub answered: Count,
    pub rematch: bool,
}

/// A player's own part in the current step. Phones with equal parts share one drawing, so it never
/// holds a response that could differ for everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Own {
    /// The option that stands out, if the question is a choice.
    pub chosen: Option<usize>,
    pub has_answered: bool,
    /// Once the step is closed.
    pub is_right: bool,
    pub may_answer: bool,
    /// Whether they joined after this step began, and have had no part in it.
    pub is_late: bool,
    /// Their points, once the step is closed.
    pub points: Option<Points>,
    /// Whether every player for whom all this is equal sees the same scene.
    pub is_alike: bool,
}

#[derive(Clone, Copy)]
pub struct ShowView<'a> {
    show: &'a Show,
    viewer: Viewer,
    now: Millis,
}

impl Show {
    pub fn view(&self, viewer: Viewer, now: Millis) -> ShowView<'_> {
        ShowView { show: self, viewer, now }
    }
}

impl<'a> ShowView<'a> {
    pub fn options(self) -> &'a Options {
        self.show.options()
    }

    pub fn results(self) -> &'a Results {
        self.show.results()
    }

    /// The language that the current round is written in.
    pub fn language(self) -> &'a str {
        &self.show.script.rounds[self.show.round_index].language
    }

    pub fn topic(self) -> Topic {
        self.show.round.topic(&self.show.floor)
    }

    pub fn next_topic(self) -> Option<Topic> {
        let Show { script, floor, round_index, .. } = self.show;
        (round_index + 1 < script.rounds.len())
            .then(|| script.start_round(round_index + 1).topic(floor))
    }

    pub fn status(self) -> Status {
        let Self { show, now, .. } = self;
        let floor = &show.floor;
        let clock = &floor.clock;
        Status {
            turn: floor.turn,
            revision: show.revision(),
            step: floor.step,
            round: (show.round_index + 1, show.script.rounds.len()),
            is_open: floor.is_open(),
            is_paused: clock.paused_at.is_some(),
            is_over: show.is_over(),
            reading_left: clock.until(clock.opens, now),
            clock: clock.ends.map(|ends| (clock.until(ends, now), clock.whole)),
            players: floor.players(),
            answered: show.round.count(floor),
            rematch: show.duel.as_ref().is_some_and(|duel| duel.rematch),
        }
    }

    pub fn scene(self) -> Scene {
        let floor = &self.show.floor;
        match floor.phase {
            Phase::Lobby => Scene::Lobby,
            Phase::Intro => Scene::Intro,
            Phase::Open | Phase::Closed => {
                Scene::Round(self.show.round.view(floor, self.viewer, self.now))
            }
            Phase::Standings => Scene::Standings,
            Phase::Podium => Scene::Podium,
        }
    }

    /// The viewer's own part, or `None` for a viewer who is no player.
    pub fn own(self) -> Option<Own> {
        let Viewer::Player(seat) = self.viewer else { return None };
        let floor = &self.show.floor;
        let part = self.show.round.part(floor, seat);
        Some(Own {
            chosen: part.chosen,
            has_answered: part.has_answered,
            is_right: floor.results.is_right(floor.step, seat),
            may_answer: self.awaits(seat),
            is_late: !part.has_answered && !floor.results.was_there(floor.step, seat),
            points: floor
                .results
                .is_closed(floor.step)
                .then(|| floor.results.points(floor.step, seat)),
            is_alike: part.is_alike,
        })
    }

    /// Whether the open step is waiting for this player.
    pub fn awaits(self, seat: Seat) -> bool {
        self.show.floor.is_open() && self.show.round.part(&self.show.floor, seat).may_answer
    }

    pub fn is_away(self, seat: Seat) -> bool {
        self.show.is_away(seat)
    }

    /// The oldest claim that waits for the host.
    pub fn next_claim(self) -> Option<Claim> {
        self.show.next_claim().filter(|_| matches!(self.viewer, Viewer::Stage | Viewer::Host))
    }
}
