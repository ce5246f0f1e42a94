//! Bringing an earlier deal into line with what the administrator has blocked or hidden since.

use std::collections::HashSet;

use crate::{Deal, Play, QuestionId, TooFewQuestions, games::word::Amendments};

impl Deal {
    /// The ids of the deal's questions and statements, in the order in which they come.
    pub fn question_ids(&self) -> Vec<QuestionId> {
        Play::start(self.clone()).questions().0
    }

    /// Applies the administrator's changes to the deal's words.
    ///
    /// # Errors
    /// If a rack is left with no word to show.
    pub fn amend_words(&mut self, amendments: &Amendments) -> Result<(), TooFewQuestions> {
        match self {
            Self::Word(deal) => deal.amend(amendments),
            Self::Five(set) => {
                set.puzzles.iter_mut().try_for_each(|puzzle| puzzle.amend_words(amendments))
            }
            _ => Ok(()),
        }
    }

    /// Puts a question of `spares`, a new deal of the same game, in the place of each hidden one.
    ///
    /// # Errors
    /// If `spares` has too few that this deal doesn't.
    pub fn replace_hidden(
        &mut self,
        hidden: &HashSet<QuestionId>,
        spares: &Self,
    ) -> Result<(), TooFewQuestions> {
        let mut dealt: HashSet<_> = self.question_ids().into_iter().collect();
        match (self, spares) {
            (Self::Five(set), Self::Five(spares)) => {
                for (&kind, puzzle) in set.games.iter().zip(&mut set.puzzles) {
                    if let Some(spares) = spares.puzzle(kind) {
                        puzzle.replace_hidden(hidden, spares)?;
                    }
                }
            }
            (Self::YesNo(deal), Self::YesNo(spares)) => {
                let mut spares =
                    spares.statements.iter().filter(|spare| !dealt.contains(&spare.id));
                let mut statements = deal.statements.to_vec();
                for statement in statements.iter_mut().filter(|old| hidden.contains(&old.id)) {
                    *statement = spares.next().ok_or(TooFewQuestions)?.clone();
                }
                deal.statements = statements.into();
            }
            (Self::Millionaire(deal), Self::Millionaire(spares)) => {
                for round in deal.rounds.iter_mut().filter(|old| hidden.contains(&old.question.id))
                {
                    let spare = spares.rounds.iter().find(|spare| {
                        spare.question.level == round.question.level
                            && !dealt.contains(&spare.question.id)
                    });
                    *round = spare.ok_or(TooFewQuestions)?.clone();
                    dealt.insert(round.question.id);
                }
            }
            // Its length is free, so it can do without a spare.
            (Self::Sixty(deal), Self::Sixty(spares)) => {
                let mut spares = spares.questions.iter().filter(|spare| !dealt.contains(&spare.id));
                let mut questions = Vec::new();
                for old in &deal.questions {
                    let asked = if hidden.contains(&old.id) { spares.next() } else { Some(old) };
                    questions.extend(asked.cloned());
                }
                deal.questions = questions;
            }
            _ => {}
        }
        Ok(())
    }
}
