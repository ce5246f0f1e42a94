use crate::{Cards, Kind, Level};

/// What a pack holds, as far as games care.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Inventory {
    pub questions: usize,
    /// How many questions have four options, at each level.
    pub with_four_options: [usize; 3],
    pub statements: usize,
}

/// Something that a game needs more of, and how many more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    WithFourOptions(Level, usize),
    AnyQuestion,
    Statements(usize),
}

impl Inventory {
    /// What a game needs more of. Empty if it can be dealt.
    pub fn lacks(&self, kind: Kind) -> Vec<Lack> {
        let short = |have: usize, need: usize| need.checked_sub(have).filter(|&more| more > 0);
        match kind.needs().cards {
            Some(Cards::FourOptions(need)) => (Level::ALL.into_iter().zip(self.with_four_options))
                .filter_map(|(level, have)| Some(Lack::WithFourOptions(level, short(have, need)?)))
                .collect(),
            Some(Cards::Questions) => {
                Vec::from_iter((self.questions == 0).then_some(Lack::AnyQuestion))
            }
            Some(Cards::Statements(need)) => {
                Vec::from_iter(short(self.statements, need).map(Lack::Statements))
            }
            Some(Cards::Missed | Cards::All) | None => Vec::new(),
        }
    }
}
