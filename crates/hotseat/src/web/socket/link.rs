//! A phone's distance from the server, so that a slow network costs its player no time.

use hotseat_rules::shows::{Millis, Step};

/// The longest round trip that is made up for. It is also all that a phone can gain by lying.
const LONGEST_ROUND_TRIP: Millis = 1_500;

/// A phone's round trip. It is measured anew with each step, by a ping that travels with its first frame. A browser
/// answers that by itself, and no script can hold the answer back.
#[derive(Default)]
pub(super) struct Link {
    /// The open step that was last sent, and when.
    sent: Option<(Step, Millis)>,
    round_trip: Option<Millis>,
}

impl Link {
    /// Notes a frame that is about to go, and says whether a ping should go with it.
    pub(super) fn starts_timing(&mut self, open_step: Option<Step>, now: Millis) -> bool {
        let Some(step) = open_step else { return false };
        if self.sent.is_some_and(|(sent, _)| sent == step) {
            return false;
        }
        *self = Self { sent: Some((step, now)), round_trip: None };
        true
    }

    pub(super) fn is_unanswered(&self) -> bool {
        self.sent.is_some() && self.round_trip.is_none()
    }

    /// Takes the answer to the ping. Returns its step, and the round trip.
    pub(super) fn hear_pong(&mut self, now: Millis) -> Option<(Step, Millis)> {
        let (step, sent_at) = self.sent.filter(|_| self.round_trip.is_none())?;
        let round_trip = now.saturating_sub(sent_at).min(LONGEST_ROUND_TRIP);
        self.round_trip = Some(round_trip);
        Some((step, round_trip))
    }

    /// When a move would have come with no delay, if the phone had shown its step for so long.
    pub(super) fn made_at(&self, step: Step, shown_for: Option<Millis>, now: Millis) -> Millis {
        match (self.sent, self.round_trip, shown_for) {
            (Some((sent, sent_at)), Some(round_trip), Some(shown_for)) if sent == step => {
                sent_at.saturating_add(shown_for).clamp(now.saturating_sub(round_trip), now)
            }
            _ => now,
        }
    }
}
