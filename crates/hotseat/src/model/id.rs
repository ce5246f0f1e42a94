//! A type for each thing's id, so that the compiler refuses a player where a play is meant.

use std::{fmt, str::FromStr};

pub use hotseat_content::PictureId;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// Each row names a type, and how a new one is made: `now_v7` sorts by age, and `new_v4` is all chance.
macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident = $make:ident;)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, sqlx::Type)]
        #[sqlx(transparent, no_pg_array)]
        pub struct $name(pub Uuid);

        impl $name {
            pub fn fresh() -> Self {
                Self(Uuid::$make())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }

        impl FromStr for $name {
            type Err = uuid::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )+};
}

ids! {
    PlayerId = now_v7;
    PlayId = now_v7;
    PlanId = now_v7;
    RoomId = new_v4;
    PackId = new_v4;
    /// What opens a pack to play: its id, or the secret in the link that shares it.
    PackKey = new_v4;
    /// The secret in a challenge's link.
    ChallengeKey = new_v4;
}

impl From<PackId> for PackKey {
    fn from(pack: PackId) -> Self {
        Self(pack.0)
    }
}
