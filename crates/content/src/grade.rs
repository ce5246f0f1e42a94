/// The credit that a response earns, from none to full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade {
    thousandths: u32,
}

impl Grade {
    pub const NONE: Self = Self::share(0, 1);
    pub const FULL: Self = Self::share(1, 1);

    pub const fn share(part: u32, whole: u32) -> Self {
        Self { thousandths: 1000 * part / whole }
    }

    pub fn all_or_nothing(is_right: bool) -> Self {
        if is_right { Self::FULL } else { Self::NONE }
    }

    /// Only full credit counts as right.
    pub fn is_right(self) -> bool {
        self == Self::FULL
    }

    /// This share of some points, to the nearest whole one.
    ///
    /// ```
    /// assert_eq!(hotseat_content::Grade::share(1, 3).of(20), 7);
    /// ```
    pub fn of(self, points: u32) -> u32 {
        (points * self.thousandths + 500) / 1000
    }
}
