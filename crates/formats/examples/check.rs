//! Reports what a file would import: `check FILE [--json] [--answer STYLE]`.

use std::{error::Error, process::ExitCode};

use hotseat_formats::{AnswerStyle, AsJson, ReadOptions, read};
use serde_json::json;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Some((file, as_json, options)) = parse(&arguments) else {
        eprintln!(
            "usage: check FILE [--json] [--answer first|number|letter|text|number_from_zero]"
        );
        return ExitCode::from(2);
    };
    match check(file, as_json, &options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn parse(arguments: &[String]) -> Option<(&str, bool, ReadOptions)> {
    let (mut file, mut as_json, mut options) = (None, false, ReadOptions::default());
    let mut arguments = arguments.iter();
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--json" => as_json = true,
            "--answer" => options.answer = Some(AnswerStyle::from_code(arguments.next()?)?),
            name => file = Some(name),
        }
    }
    Some((file?, as_json, options))
}

fn check(file: &str, as_json: bool, options: &ReadOptions) -> Result<(), Box<dyn Error>> {
    let reading = read(&std::fs::read(file)?, options)?;
    if !reading.ambiguous.is_empty() {
        let choices: Vec<_> = reading
            .ambiguous
            .iter()
            .map(|style| format!("--answer {} for {style}", style.code()))
            .collect();
        return Err(format!("say how the right answer is given: {}", choices.join(", or ")).into());
    }
    let questions: Vec<_> = reading.items().map(AsJson).collect();
    if let Some((place, skipped)) = reading.skipped().next().filter(|_| questions.is_empty()) {
        return Err(format!("no question can be played; {place}: {}", skipped.reason).into());
    }
    if as_json {
        let skipped: Vec<_> = reading
            .skipped()
            .map(
                |(at, skipped)| json!({"at": at.to_string(), "reason": skipped.reason.to_string()}),
            )
            .collect();
        println!("{:#}", json!({"questions": questions, "skipped": skipped}));
    } else {
        println!("{}: {} questions", reading.format, questions.len());
        reading.skipped().for_each(|(place, skipped)| println!("{place}: {}", skipped.reason));
    }
    Ok(())
}
