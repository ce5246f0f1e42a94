//! What players, hosts and the administrator can do, and what the sweeper does. The pages and the
//! JSON API are two faces of these functions.

mod administration;
mod amending;
mod boards;
mod challenges;
mod daily;
mod dealing;
mod editor;
mod error;
mod exports;
mod health;
mod hosted;
mod hosting;
mod imports;
mod job_queue;
mod joining;
mod lists;
mod network;
mod packs;
mod plans;
mod players;
mod plays;
mod position;
mod practice;
mod progress;
mod recent;
mod reports;
mod scripts;
mod secrets;
mod sweeper;

use std::sync::{Arc, atomic::AtomicBool};

pub use administration::{Administrator, LINK_LASTS};
pub use boards::{BOARD_ROWS, Board, BoardKey, Period};
pub use challenges::Challenge;
pub use daily::{DayPlayed, Streak};
pub use editor::{Edit, new_number};
pub use error::{Error, explain};
pub use hosted::Hosted;
pub use hosting::Host;
use jiff::{
    Timestamp,
    civil::{Date, Time},
    tz::TimeZone,
};
pub use joining::{claim_seat, play_in_room, seat_key};
pub use lists::WordsTaken;
pub use packs::{Actor, Owned, title_from};
pub use players::Device;
pub use position::Position;
pub use practice::Due;
pub use progress::{GameProgress, Progress};
pub use reports::Reported;

use self::{job_queue::JobQueue, recent::Recent};
use crate::{allowance::Allowances, clock::Clock, live::Rooms, store::Store};

pub struct App {
    pub rooms: Rooms,
    pub allowances: Arc<Allowances>,
    recent: Recent,
    store: Store,
    clock: Clock,
    /// The time zone, which decides when the boards' days and weeks turn.
    time_zone: TimeZone,
    /// The workers that read and write question files and pictures.
    files: JobQueue,
    hashing: JobQueue,
    is_leaving: AtomicBool,
}

impl App {
    pub fn new(store: Store, clock: Clock, time_zone: TimeZone) -> Arc<Self> {
        Arc::new(Self {
            rooms: Rooms::new(store.clone(), clock.clone()),
            allowances: Allowances::new(clock.clone()),
            recent: Recent::new(),
            store,
            clock,
            time_zone,
            files: JobQueue::new(2),
            hashing: JobQueue::new(1),
            is_leaving: AtomicBool::new(false),
        })
    }

    /// The day, in the server's time zone.
    pub fn date(&self, at: Timestamp) -> Date {
        self.time_zone.to_datetime(at).date()
    }

    pub fn time_of_day(&self, at: Timestamp) -> Time {
        self.time_zone.to_datetime(at).time()
    }

    /// The time in whole milliseconds, as it is stored, so that a replay equals the live game.
    fn now(&self) -> Timestamp {
        let now = self.clock.now();
        Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now)
    }
}
