//! The guesses worth weighing, laid out for weighing them all at once.

use std::array;
use std::sync::OnceLock;

use super::pegs::Profile;
use super::{CODES, Code, PLACES, Pegs, SYMBOLS};

/// Some guesses in ascending order, with each field of their profiles in an array of its own.
pub(super) struct Guesses {
    pub codes: Vec<Code>,
    symbols: [[u8; CODES]; PLACES],
    counts: [[u8; CODES]; SYMBOLS as usize],
}

impl Guesses {
    /// The guesses that matter while no symbol above `highest` has been played.
    ///
    /// Nothing tells those symbols apart yet, so of the guesses that differ only in naming them,
    /// the lowest stands for all. After 1122, that leaves 151 of the 1,296.
    pub fn after(highest: u8) -> &'static Self {
        static KEPT: [OnceLock<Box<Guesses>>; SYMBOLS as usize] = [const { OnceLock::new() }; _];
        // A single unplayed symbol has no twin, so the last two cases are the same.
        let highest = highest.min(SYMBOLS - 1);
        KEPT[usize::from(highest)].get_or_init(|| {
            let takes_new_symbols_in_order = |code: &Code| {
                let admit = |top: u8, symbol: u8| (symbol <= top + 1).then(|| top.max(symbol));
                code.symbols().into_iter().try_fold(highest, admit).is_some()
            };
            Self::new(Code::all().filter(takes_new_symbols_in_order).collect())
        })
    }

    fn new(codes: Vec<Code>) -> Box<Self> {
        let mut symbols = [[0; CODES]; _];
        let mut counts = [[0; CODES]; _];
        for (index, &code) in codes.iter().enumerate() {
            let profile = Profile::from(code);
            symbols.iter_mut().zip(profile.symbols).for_each(|(all, one)| all[index] = one);
            counts.iter_mut().zip(profile.counts).for_each(|(all, one)| all[index] = one);
        }
        Box::new(Self { codes, symbols, counts })
    }

    /// For each guess, the most of the `possible` codes that it could leave, up to 255.
    ///
    /// The loops run across the guesses, on bytes and without branches, so that they vectorise.
    pub fn worst_cases(&self, possible: &[Code]) -> Vec<u8> {
        let count = self.codes.len();
        let mut sizes = vec![0_u8; Pegs::CLASSES * count];
        let mut classes = vec![0; count];
        for &code in possible {
            let code = Profile::from(code);
            for (index, class) in (0..CODES).zip(&mut classes) {
                *class = code.pegs(self.profile(index)).class();
            }
            for (counted, sizes) in (0..).zip(sizes.chunks_mut(count)) {
                for (size, &class) in sizes.iter_mut().zip(&classes) {
                    *size = size.saturating_add(u8::from(class == counted));
                }
            }
        }
        let mut worst = vec![0; count];
        for sizes in sizes.chunks(count) {
            worst.iter_mut().zip(sizes).for_each(|(worst, &size)| *worst = size.max(*worst));
        }
        worst
    }

    #[inline]
    fn profile(&self, index: usize) -> Profile {
        Profile {
            symbols: array::from_fn(|place| self.symbols[place][index]),
            counts: array::from_fn(|symbol| self.counts[symbol][index]),
        }
    }
}
