use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Level;

pub const RUNGS: usize = 15;
/// How many rungs each level fills. The last of them is safe.
pub const RUNGS_A_LEVEL: usize = RUNGS / Level::ALL.len();

/// The prizes, lowest first. Rungs are counted from 1, and rung 0 is the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Ladder(pub [u32; RUNGS]);

impl Ladder {
    /// The prize on a rung, counted from 1, or 0 below the first.
    ///
    /// # Panics
    /// Above the top rung.
    pub fn prize(&self, rung: usize) -> u32 {
        rung.checked_sub(1).map_or(0, |index| self.0[index])
    }

    /// What a miss pays to a player who stands on `rung`.
    pub fn safe_prize(&self, rung: usize) -> u32 {
        self.prize(rung - rung % RUNGS_A_LEVEL)
    }

    pub fn is_safe(rung: usize) -> bool {
        rung.is_multiple_of(RUNGS_A_LEVEL)
    }
}
