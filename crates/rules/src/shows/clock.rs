use super::{Ignored, Millis};

/// The least time that a reopened round has.
const LEAST_AFTER_OUTAGE: Millis = 10_000;

/// The shortest outage that is always given back. A shorter one is given back only in a round's last seconds.
const SHORTEST_OUTAGE: Millis = 2_000;

/// The clock of one phase.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Clock {
    /// When moves are first taken.
    pub opens: Millis,
    pub ends: Option<Millis>,
    /// The time from the phase's start to its end, for drawing.
    pub whole: Millis,
    /// How long after the end a move still counts.
    pub lenience: Millis,
    /// How long after that the phase closes, so that timely moves on other servers get into the log.
    pub settling: Millis,
    pub paused_at: Option<Millis>,
    /// If it has been reopened: when it first opened, and when it last did.
    pub reopened: Option<(Millis, Millis)>,
    /// When it last started, resumed or reopened. No outage is given back from before that.
    pub runs_since: Millis,
}

impl Clock {
    pub(super) fn new(at: Millis, reading: Millis, time: Option<Millis>) -> Self {
        let whole = reading + time.unwrap_or(0);
        let ends = time.map(|_| at + whole);
        Self { opens: at + reading, ends, whole, runs_since: at, ..Self::default() }
    }

    pub(super) fn due(&self) -> Option<Millis> {
        Some(self.ends.filter(|_| self.paused_at.is_none())? + self.lenience + self.settling)
    }

    /// How long a move made now has taken.
    pub(super) fn admit(&self, at: Millis) -> Result<Millis, Ignored> {
        // A move made in an outage may reach the log after the reopening.
        let outage = self.reopened.filter(|&(first, last)| (first..last).contains(&at));
        if let Some((first, last)) = outage {
            Ok((at - first).min(last.saturating_sub(self.opens)))
        } else if at < self.opens || self.paused_at.is_some_and(|paused| at > paused) {
            Err(Ignored::TooEarly)
        } else if self.ends.is_some_and(|ends| at > ends + self.lenience) {
            Err(Ignored::TooLate)
        } else {
            Ok(at - self.opens)
        }
    }

    pub(super) fn until(&self, moment: Millis, now: Millis) -> Millis {
        moment.saturating_sub(self.paused_at.unwrap_or(now))
    }

    /// The time since moves were first taken, without pauses.
    pub(super) fn elapsed(&self, now: Millis) -> Millis {
        self.paused_at.unwrap_or(now).saturating_sub(self.opens)
    }

    /// Whether it runs, and takes moves for a moment after its end.
    pub(super) fn awaits_last_moves(&self, at: Millis) -> bool {
        self.lenience > 0 && self.ends.is_none_or(|ends| ends > at)
    }

    pub(super) fn run_out(&mut self, at: Millis) {
        self.opens = self.opens.min(at);
        self.ends = Some(at);
        self.paused_at = None;
    }

    /// Whether players have lost more than a moment, or it is about to run out on them.
    pub(super) fn owes_for_outage(&self, since: Millis, now: Millis) -> bool {
        let lost = now.saturating_sub(since.max(self.runs_since));
        self.due().is_some_and(|due| lost >= SHORTEST_OUTAGE || due < now + LEAST_AFTER_OUTAGE / 2)
    }

    pub(super) fn pause(&mut self, paused: bool, at: Millis) {
        match (self.paused_at, paused) {
            (None, true) => self.paused_at = Some(at),
            (Some(since), false) => {
                self.delay(at.saturating_sub(since));
                self.paused_at = None;
                self.runs_since = at;
            }
            _ => {}
        }
    }

    pub(super) fn extend(&mut self, more: Millis, at: Millis) {
        self.ends = self.ends.map(|ends| ends.max(self.paused_at.unwrap_or(at)) + more);
        self.whole += more;
    }

    /// Gives back the time since `last_heard`, so that it costs nobody points for speed either.
    pub(super) fn reopen(&mut self, last_heard: Millis, at: Millis) {
        self.reopened = Some((self.reopened.map_or(self.opens, |(first, _)| first), at));
        self.delay(at.saturating_sub(last_heard));
        self.opens = self.opens.min(at);
        self.runs_since = at;
        self.ends = self.ends.map(|ends| ends.max(at + LEAST_AFTER_OUTAGE));
    }

    fn delay(&mut self, by: Millis) {
        self.opens += by;
        self.ends = self.ends.map(|ends| ends + by);
    }
}
