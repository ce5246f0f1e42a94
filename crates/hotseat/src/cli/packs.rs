//! `hotseat packs`.

use std::{
    fs,
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hotseat_formats::{AnswerStyle, AsJson, Export, ReadError, ReadOptions, Reading};
use serde::Serialize;

use super::{Failure, failure, finish_output, storage, unusable, unused};
use crate::{
    app::{Actor, Administrator, App, Error, explain, title_from},
    error_code::ErrorCode,
    language::Language,
    locale::{Locale, key, t},
    model::{built_in::Pack, id::PackId},
    store::PackState,
};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Read a question file, and report what it would import
    Check {
        #[command(flatten)]
        file: File,
        /// Print the questions and the skipped rows as JSON
        #[arg(long)]
        json: bool,
    },
    /// Import a question file as the administrator's pack, and print its id
    Import {
        #[command(flatten)]
        file: File,
        /// The language of its questions: en, ru or mk
        #[arg(long)]
        language: Language,
        /// [default: the file's name]
        #[arg(long)]
        title: Option<String>,
        /// Let everyone play it
        #[arg(long)]
        public: bool,
        #[command(flatten)]
        storage: storage::Options,
    },
    /// List the packs: id, language, number of questions, who may play, and title
    List {
        #[command(flatten)]
        storage: storage::Options,
    },
    /// Write a pack to standard output
    Export {
        id: String,
        #[arg(long, value_parser = one_of(Export::ALL.map(Export::code), Export::from_code))]
        format: Export,
        /// Write it to this file instead
        #[arg(long, value_name = "FILE")]
        output: Option<PathBuf>,
        /// Keep no copy of a file that is there already
        #[arg(long, requires = "output")]
        replace: bool,
        #[command(flatten)]
        storage: storage::Options,
    },
}

#[derive(clap::Args)]
pub(super) struct File {
    file: PathBuf,
    /// How a table gives the right answer, where that can be read in two ways
    #[arg(long, value_parser = one_of(AnswerStyle::ALL.map(AnswerStyle::code), AnswerStyle::from_code))]
    answer: Option<AnswerStyle>,
}

fn one_of<T: Clone + Send + Sync + 'static, const N: usize>(
    codes: [&'static str; N],
    read: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(codes).try_map(move |code| read(&code).ok_or("unknown"))
}

#[tokio::main(flavor = "current_thread")]
pub(super) async fn run(command: Command, locale: Locale) -> Result<(), Failure> {
    match command {
        Command::Check { file, json } => check(&file.read(locale)?, json, locale),
        Command::Import { file, language, title, public, storage } => {
            let reading = file.read(locale)?;
            skipped(&reading, locale).for_each(|row| eprintln!("{}: {}", row.at, row.reason));
            notes(&reading, locale).for_each(|note| eprintln!("{note}"));
            must_be_usable(&reading, locale)?;
            let from_name = || title_from(&file.file.file_stem()?.to_string_lossy());
            let title = title.or_else(from_name).unwrap_or_else(|| t!(locale, "packs-untitled"));
            let id = storage
                .change(locale, async |app| import(app, reading, (&title, language), public).await)
                .await?;
            finish_output(writeln!(io::stdout(), "{id}"))
        }
        Command::List { storage } => {
            let stored = storage
                .read(locale, async |app| app.every_pack(Administrator::AT_THE_CONSOLE).await)
                .await?
                .unwrap_or_default();
            let built_in = Language::all().map(|language| {
                format!(
                    "{0}\t{0}\t{1}\tbuilt-in\t{2}\n",
                    language.code(),
                    Pack::of(language).cards().count(),
                    language.name()
                )
            });
            let stored = stored.iter().map(|pack| {
                let access = if pack.public { "public" } else { "private" };
                format!(
                    "{}\t{}\t{}\t{access}\t{}\n",
                    pack.id,
                    pack.language.code(),
                    pack.items,
                    pack.title
                )
            });
            finish_output(
                io::stdout().write_all(built_in.chain(stored).collect::<String>().as_bytes()),
            )
        }
        Command::Export { id, format, output, replace, storage } => {
            let file = match Language::all().find(|built_in| built_in.code() == id) {
                Some(built_in) => {
                    let items: Vec<_> =
                        Pack::of(built_in).cards().map(|card| card.with_picture(None)).collect();
                    hotseat_formats::write(format, &built_in.name(), built_in.code(), &items)
                        .map_err(|error| error.to_string())?
                }
                None => storage
                    .read(locale, async |app| export(app, &id, format).await)
                    .await?
                    .ok_or_else(|| failure(locale, &Error::NO_SUCH_PACK))?,
            };
            match output {
                Some(path) => {
                    if !replace {
                        keep_unless_same(&path, &file, locale)?;
                    }
                    fs::write(&path, file).map_err(|error| unusable(&path, &error, locale))
                }
                None => finish_output(io::stdout().write_all(&file)),
            }
        }
    }
}

/// Copies aside a file that is about to be written over. It may be the one that was imported.
fn keep_unless_same(path: &Path, new: &[u8], locale: Locale) -> Result<(), Failure> {
    let has_contents = fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0);
    if !has_contents || fs::read(path).is_ok_and(|old| old == new) {
        return Ok(());
    }
    let extension = path.extension().unwrap_or_default();
    let kept = unused(|n| path.with_extension(format!("old-{n}")).with_added_extension(extension));
    fs::copy(path, &kept).map_err(|error| unusable(&kept, &error, locale))?;
    let [file, kept] = [path, &kept].map(|path| path.display().to_string());
    eprintln!("{}", t!(locale, "cli-file-kept", file = file, kept = kept));
    Ok(())
}

impl File {
    fn read(&self, locale: Locale) -> Result<Reading, Failure> {
        let options = ReadOptions { answer: self.answer, ..ReadOptions::default() };
        let most = options.limits.most_bytes as u64;
        let mut bytes = Vec::new();
        let file =
            fs::File::open(&self.file).map_err(|error| unusable(&self.file, &error, locale))?;
        if file.metadata().is_ok_and(|metadata| metadata.len() > most) {
            return Err(failure(locale, &ReadError::TooLarge.into()));
        }
        file.take(most + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| unusable(&self.file, &error, locale))?;
        hotseat_formats::read(&bytes, &options).map_err(|error| failure(locale, &error.into()))
    }
}

#[derive(Serialize)]
struct SkippedRow {
    at: String,
    reason: String,
}

fn skipped(reading: &Reading, locale: Locale) -> impl Iterator<Item = SkippedRow> {
    reading.skipped().map(move |(place, row)| SkippedRow {
        at: locale.place(place),
        reason: explain(locale, ErrorCode::Row(row.reason)),
    })
}

fn notes(reading: &Reading, locale: Locale) -> impl Iterator<Item = String> {
    let about_rows = reading.rows.iter().flat_map(move |row| {
        let notes = [
            (row.picture_url, key!("preview-picture-url")),
            (row.options_dropped, key!("preview-options-dropped")),
        ];
        let notes = notes.into_iter().filter(|&(applies, _)| applies && row.outcome.is_ok());
        notes.map(move |(_, note)| format!("{}: {}", locale.place(&row.place), t!(locale, note)))
    });
    about_rows.chain(reading.levels_by_position.then(|| t!(locale, "preview-levels")))
}

/// Refuses a file with nothing to import or, with nobody to ask, ambiguous answers. It is not half imported.
fn must_be_usable(reading: &Reading, locale: Locale) -> Result<(), Failure> {
    if !reading.ambiguous.is_empty() {
        let style = |style: &AnswerStyle| {
            format!("--answer {} ({})", style.code(), t!(locale, format!("style-{}", style.code())))
        };
        return Err(t!(
            locale,
            "cli-ambiguous",
            choices = reading.ambiguous.iter().map(style).collect::<Vec<_>>().join(", ")
        ));
    }
    if reading.items().next().is_some() {
        return Ok(());
    }
    let first = skipped(reading, locale).next().map(|row| format!(" {}: {}", row.at, row.reason));
    Err(explain(locale, ErrorCode::NothingToImport) + &first.unwrap_or_default())
}

fn check(reading: &Reading, json: bool, locale: Locale) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Report<'a> {
        questions: Vec<AsJson<'a>>,
        skipped: Vec<SkippedRow>,
    }
    let report = Report {
        questions: reading.items().map(AsJson).collect(),
        skipped: skipped(reading, locale).collect(),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let mut print = || {
        if json {
            serde_json::to_writer(&mut out, &report)?;
            writeln!(out)?;
        } else {
            writeln!(out, "{}", t!(locale, "preview-found", count = report.questions.len()))?;
            report
                .skipped
                .iter()
                .try_for_each(|row| writeln!(out, "{}: {}", row.at, row.reason))?;
        }
        out.flush()
    };
    finish_output(print())?;
    notes(reading, locale).for_each(|note| eprintln!("{note}"));
    match must_be_usable(reading, locale) {
        Err(doubt) if !report.questions.is_empty() => eprintln!("{doubt}"),
        verdict => verdict?,
    }
    Ok(())
}

async fn import(
    app: &App,
    reading: Reading,
    name: (&str, Language),
    public: bool,
) -> Result<PackId, Error> {
    let pack =
        app.create_pack(Actor::ADMINISTRATOR, PackId::fresh(), name, PackState::Upload).await?;
    if let Err(error) = app
        .import(&pack, reading.rows.into_iter().filter_map(|row| row.outcome.ok()).collect())
        .await
    {
        app.delete_pack(&pack).await?;
        return Err(error);
    }
    app.publish(Administrator::AT_THE_CONSOLE, pack.id, public).await?;
    Ok(pack.id)
}

/// Exports any pack, as its maker, since whoever can run this can read the database.
async fn export(app: &App, id: &str, format: Export) -> Result<Vec<u8>, Error> {
    let packs = app.every_pack(Administrator::AT_THE_CONSOLE).await?;
    let pack = packs.iter().find(|pack| id.parse() == Ok(pack.id)).ok_or(Error::NO_SUCH_PACK)?;
    app.export(
        &app.own_pack(Actor { player: pack.owner, administrator: true }, pack.id).await?,
        format,
    )
    .await
}
