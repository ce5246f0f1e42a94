//! A show as it is dealt.

use serde::{Deserialize, Serialize};

use super::{
    Options, released,
    rounds::{AnyRound, RoundDeal},
};

/// The version of the rules, and of the stored script's shape. Version 1 is in [`released`].
const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Script {
    /// The rules' version. A show keeps those that it began under, until it is over and its results are stored.
    pub(super) version: u32,
    pub options: Options,
    pub rounds: Vec<DealtRound>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealtRound {
    /// The language that it is written in.
    pub language: String,
    pub deal: RoundDeal,
}

impl Script {
    pub fn new(options: Options, rounds: Vec<DealtRound>) -> Self {
        Self { version: VERSION, options, rounds }
    }

    /// Reads a stored script of any released version.
    pub fn from_json(json: &str) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            #[serde(default)]
            version: u32,
        }
        match serde_json::from_str::<Versioned>(json)?.version {
            ..VERSION => released::script(json),
            _ => serde_json::from_str(json),
        }
    }

    pub(super) fn start_round(&self, index: usize) -> AnyRound {
        AnyRound::start(self.rounds[index].deal.clone())
    }
}
