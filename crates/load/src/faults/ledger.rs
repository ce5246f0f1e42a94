//! What clients sent and what was acknowledged, held against what the server has afterwards.

use std::{collections::HashMap, fmt, ops::AddAssign};

/// The moves sent. Each has a name of its own and, once it is acknowledged, the value that the server must keep. One
/// that was only sent may have been stored or not.
#[derive(Default)]
pub struct Ledger(HashMap<String, Option<String>>);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Audit {
    pub acknowledged: usize,
    /// How many moves were acknowledged, and now missing or changed.
    pub lost: usize,
    pub twice: usize,
    /// How many moves were stored, though they were refused or never sent.
    pub invented: usize,
}

impl Ledger {
    pub fn send(&mut self, name: String) {
        self.0.entry(name).or_default();
    }

    /// Forgets a move that was refused, and so must not be stored.
    pub fn withdraw(&mut self, name: &str) {
        self.0.remove(name);
    }

    pub fn acknowledge(&mut self, name: String, value: String) {
        self.0.insert(name, Some(value));
    }

    pub fn audit(&self, stored: impl IntoIterator<Item = (String, String)>) -> Audit {
        let mut audit = Audit::default();
        let mut found = HashMap::new();
        for (name, value) in stored {
            audit.invented += usize::from(!self.0.contains_key(&name));
            audit.twice += usize::from(found.contains_key(&name));
            found.entry(name).or_insert(value);
        }
        for (name, value) in self.0.iter().filter(|(_, value)| value.is_some()) {
            audit.acknowledged += 1;
            audit.lost += usize::from(found.get(name) != value.as_ref());
        }
        audit
    }
}

impl Audit {
    pub fn is_clean(&self) -> bool {
        self.lost + self.twice + self.invented == 0
    }
}

impl AddAssign for Audit {
    fn add_assign(&mut self, other: Self) {
        self.acknowledged += other.acknowledged;
        self.lost += other.lost;
        self.twice += other.twice;
        self.invented += other.invented;
    }
}

impl fmt::Display for Audit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { acknowledged, lost, twice, invented } = self;
        write!(out, "{acknowledged} acknowledged, {lost} lost, {twice} twice, {invented} invented")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts the lost, the doubled and the invented, where `a` is acknowledged, `b` only sent, and `c` refused.
    fn faults(stored: &[(&str, &str)]) -> [usize; 3] {
        let mut ledger = Ledger::default();
        ledger.acknowledge("a".into(), "1".into());
        ledger.send("a".into());
        ledger.send("b".into());
        ledger.send("c".into());
        ledger.withdraw("c");
        let audit = ledger.audit(stored.iter().map(|&(name, value)| (name.into(), value.into())));
        let faults = [audit.lost, audit.twice, audit.invented];
        assert_eq!((audit.acknowledged, audit.is_clean()), (1, faults == [0; 3]));
        faults
    }

    #[test]
    fn a_move_that_was_never_acknowledged_may_be_there_or_not() {
        assert_eq!(faults(&[("a", "1")]), [0, 0, 0]);
        assert_eq!(faults(&[("a", "1"), ("b", "2")]), [0, 0, 0]);
    }

    #[test]
    fn a_missing_changed_doubled_or_invented_move_is_found() {
        assert_eq!(faults(&[("b", "2")]), [1, 0, 0]);
        assert_eq!(faults(&[("a", "2")]), [1, 0, 0]);
        assert_eq!(faults(&[("a", "1"), ("a", "1")]), [0, 1, 0]);
        assert_eq!(faults(&[("a", "1"), ("b", "2"), ("b", "3")]), [0, 1, 0]);
        assert_eq!(faults(&[("a", "1"), ("c", "3")]), [0, 0, 1]);
    }
}
