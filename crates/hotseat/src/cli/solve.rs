//! `hotseat solve`.

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use hotseat_rules::Refusal;
use hotseat_solvers::{
    code,
    number::{self, MAX_NUMBER, MAX_TILES},
    tiles::{ShortestSolver, SolveError},
};

use super::{
    Failure, finish_output,
    lines::{LONGEST_LINE, Lines},
};
use crate::{
    app::explain,
    error_code::ErrorCode,
    language::Language,
    locale::{Locale, t},
    model::built_in::Pack,
};

#[derive(clap::Subcommand)]
pub(super) enum Puzzle {
    /// Print a longest word of the letters, or an empty line
    Word {
        /// en, ru or mk [default: this computer's language]
        #[arg(long)]
        language: Option<Language>,
        letters: Vec<String>,
    },
    /// Print the simplest way to the target, or to the nearest value: 952 100 75 50 25 6 3
    Number {
        /// Take tiles only, and print how many targets from 100 to 999 they can make
        #[arg(long)]
        count: bool,
        numbers: Vec<String>,
    },
    /// Print Knuth's guesses for a code of four symbols from 1 to 6: 3632
    Code { symbols: Vec<String> },
    /// Print the fewest tiles to slide, for a board by rows with 0 for the gap: 8 6 7 2 5 4 3 0 1
    Tiles { cells: Vec<String> },
}

/// Turns a line in into a line out, or into what is wrong with it.
type Solver = Box<dyn FnMut(&str) -> Result<String, Failure>>;

pub(super) fn run(puzzle: Puzzle, locale: Locale) -> Result<(), Failure> {
    let (arguments, mut solver): (_, Solver) = match puzzle {
        Puzzle::Word { language, letters } => (
            letters,
            Box::new(move |line| word(line, language.unwrap_or(locale.language()), locale)),
        ),
        Puzzle::Number { count, numbers } => {
            let usage = t!(
                locale,
                if count { "solve-bad-tiles" } else { "solve-bad-target" },
                tiles = MAX_TILES,
                largest = MAX_NUMBER
            );
            (numbers, Box::new(move |line| target(line, count).ok_or_else(|| usage.clone())))
        }
        Puzzle::Code { symbols } => (
            symbols,
            Box::new(move |line| {
                let secret = line
                    .parse()
                    .map_err(|_| explain(locale, ErrorCode::Move(Refusal::NotACode)))?;
                Ok(spaced(&code::knuth_guesses(secret)))
            }),
        ),
        Puzzle::Tiles { cells } => {
            let mut solver = ShortestSolver::default();
            (cells, Box::new(move |line| slides(line, &mut solver, locale)))
        }
    };
    let written = if arguments.is_empty() {
        solve_each_line(&mut solver, locale)
    } else {
        writeln!(io::stdout(), "{}", solver(&tidy(&arguments.join(" ")))?).map(|()| 0)
    };
    match written {
        Ok(refused @ 1..) => Err(t!(locale, "solve-refused", count = refused)),
        written => finish_output(written.map(drop)),
    }
}

/// Solves each line, and returns how many were refused. Each leaves an empty line, so the others keep their places.
fn solve_each_line(solver: &mut Solver, locale: Locale) -> io::Result<usize> {
    let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(io::stdin());
    let mut input = Lines::new(text);
    let mut output = BufWriter::new(io::stdout().lock());
    let mut refused = 0;
    for number in 1_u64.. {
        // A person, or a program that waits for each answer, must get it before we wait for them.
        if input.may_block() {
            output.flush()?;
        }
        let Some(bytes) = input.next()? else { break };
        let solved = if bytes.len() > LONGEST_LINE {
            Err(t!(locale, "solve-long-line", bytes = LONGEST_LINE))
        } else {
            match str::from_utf8(&bytes).map(tidy) {
                Ok(line) if line.is_empty() => Ok(line),
                Ok(line) => solver(&line),
                Err(_) => Err(t!(locale, "solve-not-utf8")),
            }
        };
        if let Err(reason) = &solved {
            eprintln!("{}", t!(locale, "solve-line", number = number, reason = reason.as_str()));
            refused += 1;
        }
        writeln!(output, "{}", solved.unwrap_or_default())?;
    }
    output.flush().map(|()| refused)
}

/// Turns separators and quotes into spaces, so that a spreadsheet's row reads as a typed one does.
fn tidy(line: &str) -> String {
    line.replace([',', ';', '"'], " ").trim().to_owned()
}

fn spaced(items: &[impl Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn word(line: &str, language: Language, locale: Locale) -> Result<String, Failure> {
    let dictionary = Pack::of(language).dictionary;
    let rack = dictionary.fold(line);
    // Passing over a Latin "a" among Cyrillic letters would give a shorter word, and no hint why.
    match rack.chars().find(|c| !c.is_whitespace() && !dictionary.alphabet().contains(c)) {
        None => Ok(dictionary.longest(&rack).unwrap_or_default()),
        Some(stray) => {
            let letter = stray.escape_debug().to_string();
            Err(t!(locale, "solve-bad-letter", letter = letter, language = language.code()))
        }
    }
}

fn target(line: &str, count: bool) -> Option<String> {
    let numbers: Vec<u32> =
        line.split_whitespace().map(|n| n.parse().ok()).collect::<Option<_>>()?;
    if count {
        return Some(number::count_targets(&numbers).ok()?.to_string());
    }
    let (&target, tiles) = numbers.split_first()?;
    let solution = number::solve(target, tiles).ok()?;
    Some(format!("{} = {}", solution.value, solution.expression))
}

fn slides(line: &str, solver: &mut ShortestSolver, locale: Locale) -> Result<String, Failure> {
    match solver.solve(&line.parse().map_err(|_| t!(locale, "solve-bad-board"))?) {
        Ok(slides) => Ok(spaced(&slides)),
        Err(SolveError::Unsolvable) => Ok("unsolvable".to_owned()),
        Err(SolveError::EffortSpent { at_least }) => {
            Err(t!(locale, "solve-too-hard", moves = at_least))
        }
    }
}
