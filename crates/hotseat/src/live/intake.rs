//! Events on their way into a room's log. Only those that change the show are stored, so that
//! refused moves and joins can't grow it.

use std::{collections::HashSet, mem};

use hotseat_rules::shows::{Act, Event, Ignored, Millis, SeatKey, Show};

use super::room::Submitted;
use crate::store::StoreError;

#[derive(Default)]
pub(super) struct Intake(Vec<Submitted>);

/// What an event needs. Of two that need the same, the first may get the second refused, which so must wait.
#[derive(PartialEq, Eq, Hash)]
enum Need {
    Seat(SeatKey),
    Name(String),
    Show,
}

impl Need {
    fn of_sender(event: &Event) -> Self {
        match event.1 {
            Act::Join { key, .. }
            | Act::Play(key, ..)
            | Act::Claim { key, .. }
            | Act::Away(key)
            | Act::Back(key) => Self::Seat(key),
            _ => Self::Show,
        }
    }

    fn of_name(event: &Event) -> Option<Self> {
        let Act::Join { name, .. } = &event.1 else { return None };
        Some(Self::Name(name.to_lowercase()))
    }
}

impl Intake {
    pub(super) fn add(&mut self, submitted: Submitted) {
        self.0.push(submitted);
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn is_from_players(&self) -> bool {
        self.0.iter().all(|waiting| Need::of_sender(&waiting.event) != Need::Show)
    }

    /// Whether anything waits that was sent by this time.
    pub(super) fn has_before(&self, time: Millis) -> bool {
        self.0.iter().any(|waiting| waiting.event.0 < time)
    }

    /// Takes out the events to store next.
    pub(super) fn batch(&mut self, show: &Show) -> Vec<Submitted> {
        let mut taken = HashSet::new();
        let mut free_seats = show.free_seats();
        let mut goes = |event: &Event| {
            let sender = Need::of_sender(event);
            let name = Need::of_name(event);
            let must_wait = taken.contains(&sender)
                || name.as_ref().is_some_and(|name| free_seats == 0 || taken.contains(name));
            if must_wait || show.judge(event) != Ok(true) {
                return false;
            }
            free_seats -= usize::from(name.is_some());
            taken.extend([sender].into_iter().chain(name));
            true
        };
        self.0.extract_if(.., |waiting| goes(&waiting.event)).collect()
    }

    pub(super) fn fail(&mut self, error: &StoreError) {
        self.0.drain(..).for_each(|waiting| _ = waiting.done.send(Err(error.clone())));
    }

    /// Answers the events that would change nothing. The show must have caught up since they came, or
    /// it could refuse an answer to a question that another server has opened. A late one waits if
    /// the round may yet reopen.
    pub(super) fn refuse(&mut self, show: &Show, may_reopen: bool) {
        let mut next_to_go = HashSet::new();
        for waiting in mem::take(&mut self.0) {
            let sender = Need::of_sender(&waiting.event);
            let is_behind = next_to_go.contains(&sender);
            match if is_behind { Ok(true) } else { show.judge(&waiting.event) } {
                Ok(true) => {
                    next_to_go.insert(sender);
                    self.0.push(waiting);
                }
                Err(Ignored::TooLate) if may_reopen => self.0.push(waiting),
                verdict => _ = waiting.done.send(Ok(verdict.map(drop))),
            }
        }
    }
}
