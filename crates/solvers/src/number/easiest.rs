//! Works back from a value to the easiest arithmetic that makes it.

use std::collections::BTreeMap;

use super::effort::Effort;
use super::expression::Expression;
use super::reach::Reach;
use super::subsets::Subset;
use super::{Operator, Solution, Step};

/// A value to make with all of a subset, no part of which will do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Goal {
    pub subset: Subset,
    pub value: u64,
}

/// The last step of a way to a goal.
#[derive(Clone, Copy)]
struct Way {
    /// The effort of this step and all before it.
    effort: Effort,
    operator: Operator,
    /// The step's operands, the larger first.
    operands: [Goal; 2],
}

/// The easiest solution for any of `goals`, if one can be made.
pub(super) fn easiest(reach: &Reach, goals: impl Iterator<Item = Goal>) -> Option<Solution> {
    let mut ways = Ways { reach, easiest: BTreeMap::new() };
    let efforts = goals.filter_map(|goal| Some((ways.effort(goal)?, goal)));
    let (_, goal) = efforts.min_by_key(|&(effort, _)| effort)?;
    let mut steps = Vec::new();
    let expression = ways.write_out(goal, &mut steps).to_string();
    Some(Solution { value: goal.value.try_into().ok()?, expression, steps })
}

struct Ways<'a> {
    reach: &'a Reach<'a>,
    easiest: BTreeMap<Goal, Way>,
}

impl Ways<'_> {
    /// Finds and remembers the easiest way to `goal`.
    fn effort(&mut self, goal: Goal) -> Option<Effort> {
        let reach = self.reach;
        if let Some(tile) = reach.subsets.lone_tile(goal.subset) {
            return (u64::from(tile) == goal.value).then_some(Effort::NONE);
        }
        if let Some(way) = self.easiest.get(&goal) {
            return Some(way.effort);
        }
        let mut ways = Vec::new();
        for (few, many) in reach.subsets.splits(goal.subset) {
            for &known in reach.values(few) {
                for (operator, partner) in partners(known, goal.value) {
                    if let Some(value) = partner.filter(|&value| reach.makes(many, value)) {
                        let operands =
                            [Goal { subset: few, value: known }, Goal { subset: many, value }];
                        ways.extend(self.way(operator, operands, goal.value));
                    }
                }
            }
        }
        let way = ways.into_iter().min_by_key(|way| way.effort)?;
        self.easiest.insert(goal, way);
        Some(way.effort)
    }

    fn way(&mut self, operator: Operator, [a, b]: [Goal; 2], result: u64) -> Option<Way> {
        let [high, low] = if a.value >= b.value { [a, b] } else { [b, a] };
        let step = Step { left: high.value, operator, right: low.value, result };
        let effort = self.effort(high)? + self.effort(low)? + Effort::of(&step);
        Some(Way { effort, operator, operands: [high, low] })
    }

    /// The expression for a goal that has been made. Its steps are added to `steps`.
    fn write_out(&self, goal: Goal, steps: &mut Vec<Step>) -> Expression {
        if let Some(tile) = self.reach.subsets.lone_tile(goal.subset) {
            return Expression::Tile(tile);
        }
        let Way { operator, operands: [high, low], .. } = self.easiest[&goal];
        // Where the order is free, the longer working goes first, so that it reads left to right.
        let swap = operator.commutes() && low.subset.count_ones() > high.subset.count_ones();
        let (left, right) = if swap { (low, high) } else { (high, low) };
        let expression =
            Expression::join(self.write_out(left, steps), operator, self.write_out(right, steps));
        steps.push(Step { left: left.value, operator, right: right.value, result: goal.value });
        expression
    }
}

/// The numbers that make `result` in one step with `known`, the larger of the two going first.
fn partners(known: u64, result: u64) -> [(Operator, Option<u64>); 6] {
    use Operator::{Add, Divide, Multiply, Subtract};
    [
        (Add, Subtract.apply(result, known)),
        (Subtract, Add.apply(result, known)),
        (Subtract, Subtract.apply(known, result)),
        (Multiply, Divide.apply(result, known)),
        (Divide, Multiply.apply(result, known)),
        (Divide, Divide.apply(known, result)),
    ]
}
