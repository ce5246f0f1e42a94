//! How much visitors may store: a large burst, and a slow refill.
//!
//! Players cost nothing to make and a hall shares one address, so this counts bytes and not
//! requests. What a request stores is known only afterwards, so it is a debt, which rate limiters'
//! libraries can't keep.

use std::{collections::HashMap, net::IpAddr, sync::Arc, time::Duration};

use jiff::Timestamp;
use parking_lot::Mutex;

use crate::{
    clock::Clock,
    limits,
    limits::{MB, network},
};

const SECONDS_A_DAY: f64 = 86_400.0;

// In days of one address's allowance.
const BURST: f64 = 2.0;
const REFILL_OF_ALL: f64 = 2.0;
const BURST_OF_ALL: f64 = 3.0;
/// The extra beyond the burst of all, for addresses that owe little, so that a few can't shut out the rest.
const RESERVE: f64 = 1.0;
const LITTLE: f64 = 0.02;
/// The extra that moves get beyond every burst, so that what has begun can be finished.
const GRACE: f64 = 0.5;

/// The bytes charged for a move's row, or its share of one, apart from its text.
const BYTES_A_MOVE: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Storing {
    /// Anything new: a player, a game, a room, a file…
    Something,
    /// A move in a game or a room that exists.
    Move,
}

pub struct Allowances {
    clock: Clock,
    ledger: Mutex<Ledger>,
}

struct Ledger {
    bytes_a_day: f64,
    of_all: Debt,
    by_address: HashMap<IpAddr, Debt>,
}

/// What has been stored and not yet paid off, in days of one address's allowance.
#[derive(Clone, Copy, Default)]
struct Debt {
    days: f64,
    at: Timestamp,
}

impl Debt {
    fn left(self, refill: f64, now: Timestamp) -> f64 {
        let passed = now.duration_since(self.at).as_secs_f64().max(0.0) / SECONDS_A_DAY;
        (self.days - passed * refill).max(0.0)
    }

    fn add(&mut self, days: f64, refill: f64, now: Timestamp) {
        *self = Self { days: self.left(refill, now) + days, at: now };
    }
}

impl Allowances {
    pub(crate) fn new(clock: Clock) -> Arc<Self> {
        let bytes_a_day = f64::from(limits::STORED_MB_A_DAY) * MB as f64;
        let ledger = Ledger { bytes_a_day, of_all: Debt::default(), by_address: HashMap::new() };
        Arc::new(Self { clock, ledger: Mutex::new(ledger) })
    }

    pub fn set_mb_a_day(&self, megabytes: u32) {
        self.ledger.lock().bytes_a_day = f64::from(megabytes) * MB as f64;
    }

    pub(crate) fn of(self: &Arc<Self>, client: IpAddr) -> Allowance {
        Allowance { allowances: self.clone(), network: network(client) }
    }
}

/// What one address may still store.
#[derive(Clone)]
pub(crate) struct Allowance {
    allowances: Arc<Allowances>,
    network: IpAddr,
}

tokio::task_local! {
    static PAYER: Option<Allowance>;
}

impl Allowance {
    /// Checks that the address may store more. The error is how long to wait.
    pub(crate) fn check(&self, storing: Storing) -> Result<(), Duration> {
        let now = self.allowances.clock.now();
        let ledger = self.allowances.ledger.lock();
        let own = ledger.by_address.get(&self.network).map_or(0.0, |debt| debt.left(1.0, now));
        let grace = if storing == Storing::Move { GRACE } else { 0.0 };
        let burst_of_all = BURST_OF_ALL + grace + if own < LITTLE { RESERVE } else { 0.0 };
        let excess_of_all = ledger.of_all.left(REFILL_OF_ALL, now) - burst_of_all;
        match (own - BURST - grace).max(excess_of_all / REFILL_OF_ALL) {
            days if days > 0.0 => Err(Duration::from_secs((days * SECONDS_A_DAY) as u64 + 1)),
            _ => Ok(()),
        }
    }

    /// Runs a job, and pays for whatever it stores.
    pub(crate) fn paying<F: Future>(self, job: F) -> impl Future<Output = F::Output> {
        PAYER.scope(Some(self), job)
    }

    fn charge(&self, bytes: usize) {
        let now = self.allowances.clock.now();
        let mut ledger = self.allowances.ledger.lock();
        let Ledger { bytes_a_day, of_all, by_address } = &mut *ledger;
        if by_address.len() == by_address.capacity() {
            by_address.retain(|_, debt| debt.left(1.0, now) > 0.0);
            // Or a table that stays nearly full would be searched at every charge.
            by_address.reserve(by_address.len());
        }
        let days = bytes as f64 / *bytes_a_day;
        by_address.entry(self.network).or_default().add(days, 1.0, now);
        of_all.add(days, REFILL_OF_ALL, now);
    }
}

/// Charges whoever is paying for this task, if anyone is.
pub(crate) fn note_stored(bytes: usize) {
    _ = PAYER.try_with(|payer| payer.as_ref().map(|allowance| allowance.charge(bytes)));
}

/// Charges whoever is paying for a move that has been stored, whose text is this long.
pub(crate) fn note_move(length: usize) {
    note_stored(BYTES_A_MOVE + length);
}

/// Wraps a job that goes on in another task, so that it keeps this task's payer.
pub(crate) fn with_same_payer<F: Future>(job: F) -> impl Future<Output = F::Output> {
    PAYER.scope(PAYER.try_get().ok().flatten(), job)
}

#[cfg(test)]
mod tests {
    use std::net::Ipv6Addr;

    use super::*;

    /// How many megabytes these networks store, one after another, before each is refused.
    fn fill(
        allowances: &Arc<Allowances>,
        networks: impl Iterator<Item = u16>,
        how: Storing,
    ) -> u32 {
        let mut stored = 0;
        for network in networks {
            // From ever new addresses in it.
            let address = |host| Ipv6Addr::new(0x2001, 0xdb8, 0, network, 0, 0, 0, host).into();
            let each = (0..).map(|host| allowances.of(address(host)));
            for allowance in each.take_while(|allowance| allowance.check(how).is_ok()) {
                allowance.charge(MB);
                stored += 1;
            }
        }
        stored
    }

    #[test]
    fn the_worst_cases_are_those_of_the_docs() {
        let now = Arc::new(Mutex::new(Timestamp::UNIX_EPOCH));
        let read = now.clone();
        let allowances = Allowances::new(Clock::new(move || *read.lock()));
        let about =
            |stored: u32, expected: u32| assert!(stored.abs_diff(expected) <= 2, "{stored}");

        about(fill(&allowances, 0..1, Storing::Something), 2_000);
        about(fill(&allowances, 0..1, Storing::Move), 500);
        *now.lock() += Duration::from_hours(24);
        about(fill(&allowances, 0..1, Storing::Move), 1_000);

        // All owe 1,500 MB by now. The first two take what is open to anyone.
        about(fill(&allowances, 1..3, Storing::Something), 1_520);
        about(fill(&allowances, 3..4, Storing::Something), 20);
        about(fill(&allowances, 4..1_000, Storing::Move), 1_460);
        *now.lock() += Duration::from_hours(24);
        about(fill(&allowances, 1_000..2_000, Storing::Move), 2_000);
    }
}
