//! The roles of columns, judged by what is in them.

use super::sample::Sample;
use crate::{
    AnswerStyle, MOST_OPTIONS, Role,
    text::{
        label::Label,
        pinning,
        words::{self, Level},
    },
};

/// How many columns after the question are searched for the options and the answer.
const NEAR_COLUMNS: usize = 12;
const HIGHEST_LEVEL: usize = 3;

impl Sample<'_> {
    fn numbers_an_option(&self, column: usize, options: usize) -> bool {
        let fits = |part: &str| matches!(Label::parse(part), Some(Label::Number(number)) if number <= options);
        self.mostly(column, |_, cell| cell.split(',').all(fits))
    }

    /// Drops trailing columns that are unlike the first: seconds, a level, a subject, an explanation.
    fn options_among<'c>(&self, columns: &'c [usize]) -> &'c [usize] {
        let Some(&first) = columns.first() else { return columns };
        let is_unlike = |(index, &column): (usize, &usize)| {
            let is_level = self.mostly(column, |_, cell| words::level(cell).is_some());
            let is_number_among_words = self.is_numeric(column)
                && !self.mostly(column, |line, _| words::whole_number(line.cell(first)).is_some());
            let is_long = self.is_much_longer(column, first);
            (index >= 2 && is_number_among_words)
                || (index >= 4
                    && (is_level
                        || is_long
                        || self.repeats_itself(column)
                            && !self.is_numeric(column)
                            && !self.repeats_itself(first)))
        };
        &columns[..columns.iter().enumerate().position(is_unlike).unwrap_or(columns.len())]
    }

    fn is_much_longer(&self, column: usize, other: usize) -> bool {
        self.mean_length(column) > 15 + 2 * self.mean_length(other)
    }

    /// The options without trailing remarks, which could pass for more options if no answer column ends them.
    pub fn without_remarks<'c>(&self, options: &'c [usize]) -> &'c [usize] {
        // The first row may hold the column's name.
        let says_one_thing = |column| {
            let values: Vec<_> = self.values(column).skip(1).collect();
            values.len() > 1
                && values.iter().all(|value| *value == values[0])
                && !pinning::refers_to_others(values[0])
        };
        let is_remark = |column| {
            self.is_much_longer(column, options[0])
                || (says_one_thing(column) && !says_one_thing(options[0]))
        };
        let remarks = options.iter().skip(2).rev().take_while(|&&column| is_remark(column));
        &options[..options.len() - remarks.count()]
    }

    /// The column before the `wordiest`, if the questions were to go there and the wordiest only holds options.
    fn unfilled_question(&self, wordiest: usize) -> Option<usize> {
        let before = wordiest.checked_sub(1)?;
        let is_unfilled = self.values(before).count() * 2 <= self.values(wordiest).count()
            && (self.values(before).next().is_none() || self.asking(before) > 0);
        let is_like_the_next = self.asking(wordiest) == 0
            && self.mean_length(wordiest) <= 2 + self.mean_length(wordiest + 1) * 3 / 2;
        (is_unfilled && is_like_the_next).then_some(before)
    }

    /// The answer column, and the options that it picks from, among the columns after the question.
    fn answer<'c>(&self, after: &'c [usize]) -> Option<(usize, &'c [usize])> {
        let is_small = |&column: &usize| self.numbers_an_option(column, MOST_OPTIONS);
        // In "2+2?, 4, 3, 2, 1" the last numbers are more likely options than an answer and a level.
        let is_clear =
            |(_, options): &(usize, &[usize])| options.len() > 3 || !options.iter().all(is_small);
        let splits = || {
            (2..after.len())
                .map(|count| (after[count], self.options_among(&after[..count])))
                .filter(is_clear)
        };
        let by_number =
            |&(column, options): &(usize, &[usize])| self.numbers_an_option(column, options.len());
        let by_name =
            |&(column, options): &(usize, &[usize])| self.names_an_option(column, options);
        // Where the options are numbers too, several columns may fit, and four options are the rule.
        let fifth = splits().find(|split| Some(&split.0) == after.get(4)).filter(|split| {
            split.1.len() == 4 && (by_name(split) || by_number(split) && self.is_numeric(after[0]))
        });
        let leading = || {
            let (&column, rest) = after.split_first()?;
            let split = (column, self.options_among(rest));
            (split.1.len() > 1
                && (by_name(&split) || by_number(&split) && !self.is_numeric(rest[0])))
            .then_some(split)
        };
        let named = || splits().find(|split| by_name(split) && !self.is_numeric(split.0));
        fifth
            .or_else(named)
            .or_else(|| splits().find(|split| by_number(split) || by_name(split)))
            .or_else(leading)
    }

    pub fn roles(&self, chosen: Option<AnswerStyle>) -> Vec<Role> {
        let mut roles = vec![Role::Ignore; self.width];
        let used: Vec<_> =
            (0..self.width).filter(|&column| self.values(column).next().is_some()).collect();
        let Some(wordiest) = self.question(&used) else { return roles };
        let question = self.unfilled_question(wordiest).unwrap_or(wordiest);
        roles[question] = Role::Question;
        let after: Vec<_> =
            used.iter().copied().filter(|&column| column > question).take(NEAR_COLUMNS).collect();
        let leads_with_level = chosen == Some(AnswerStyle::First)
            && self.answer(&after).is_some_and(|(column, _)| column == after[0]);
        let is_truth = |column| self.mostly(column, |_, cell| words::truth(cell).is_some());
        let (answer, options) =
            match self.answer(&after).filter(|_| chosen != Some(AnswerStyle::First)) {
                Some((answer, options)) => (Some(answer), options),
                None if after.first().is_some_and(|&first| is_truth(first))
                    && !after.get(1).is_some_and(|&next| is_truth(next)) =>
                {
                    (Some(after[0]), &[][..])
                }
                None => {
                    let options = self.options_among(&after[usize::from(leads_with_level)..]);
                    (None, self.without_remarks(options))
                }
            };
        options.iter().take(MOST_OPTIONS + 1).for_each(|&column| roles[column] = Role::Option);
        answer.into_iter().for_each(|column| roles[column] = Role::Answer);
        // Columns after the question get the first pick, since one before it may only number the rows.
        for &column in after.iter().chain(used.iter().filter(|&&column| column < question)) {
            let role = self.side_role(column, column < question);
            if roles[column] == Role::Ignore && !roles.contains(&role) {
                roles[column] = role;
            }
        }
        self.untangle_level_and_answer(&mut roles);
        roles
    }

    /// Tells the answer's column from the level's. Of two columns of small numbers the first is the answer, unless only
    /// the second reaches the last option.
    fn untangle_level_and_answer(&self, roles: &mut [Role]) {
        let column = |wanted| roles.iter().position(|&role| role == wanted);
        let (Some(answer), Some(level)) = (column(Role::Answer), column(Role::Level)) else {
            return;
        };
        let options = roles.iter().filter(|&&role| role == Role::Option).count();
        // A ladder's first rungs would rise.
        if level == answer + 1
            && self.is_numeric(answer)
            && self.highest(answer) <= HIGHEST_LEVEL
            && (HIGHEST_LEVEL + 1..=options).contains(&self.highest(level))
            && !self.numbers(level).is_sorted()
        {
            roles.swap(answer, level);
        }
    }

    /// Whether nothing tells the answers' numbers from the levels of a table whose first option is right.
    pub fn answers_may_be_levels(&self, roles: &[Role]) -> bool {
        let Some(answer) = roles.iter().position(|&role| role == Role::Answer) else {
            return false;
        };
        let options = roles.iter().filter(|&&role| role == Role::Option).count();
        let numbers = self.numbers(answer);
        // One in twenty may be a slip.
        let are_low =
            numbers.iter().filter(|&&number| number > HIGHEST_LEVEL).count() * 20 <= numbers.len();
        let climb_a_ladder = numbers.is_sorted() && self.highest(answer) > options;
        // Kahoot's order: the options, the seconds, the answer.
        let follow_seconds =
            answer > 0 && roles[answer - 1] == Role::Ignore && self.is_seconds(answer - 1);
        self.is_numeric(answer)
            && !roles.contains(&Role::Level)
            && !numbers.contains(&0)
            && !follow_seconds
            && (are_low || climb_a_ladder)
    }

    fn is_seconds(&self, column: usize) -> bool {
        self.numbers(column).iter().all(|number| number % 5 == 0) && self.highest(column) > 15
    }

    fn side_role(&self, column: usize, is_before_question: bool) -> Role {
        if self.mostly(column, |_, cell| matches!(words::level(cell), Some(Level::Named(_)))) {
            Role::Level
        } else if self.is_numeric(column) {
            let counts_rows = is_before_question && self.numbers(column).is_sorted_by(|a, b| a < b);
            if !counts_rows
                && !self.is_seconds(column)
                && self.mostly(column, |_, cell| words::level(cell).is_some())
            {
                Role::Level
            } else {
                Role::Ignore
            }
        } else if self.mostly(column, |_, cell| cell.starts_with("http")) {
            Role::Picture
        } else if self.mean_length(column) > 25 {
            if is_before_question { Role::Ignore } else { Role::Explanation }
        } else if self.repeats_itself(column) {
            Role::Subject
        } else {
            Role::Ignore
        }
    }
}
