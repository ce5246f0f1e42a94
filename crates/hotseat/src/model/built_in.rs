//! The built-in questions: the folder `questions/` of each language, with a file for each subject.

use std::{
    collections::BTreeSet,
    sync::{LazyLock, OnceLock},
};

use hotseat_content::{Choice, Key, Level, Question, QuestionId, Statement};
use hotseat_rules::games::millionaire::Ladder;
use hotseat_words::Dictionary;
use include_dir::{Dir, File};
use serde::{Deserialize, de::DeserializeOwned};

use crate::language::Language;

static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| Language::all().map(Pack::open).collect());

const SETTINGS_FILE: &str = "pack.toml";

pub struct Pack {
    pub language: Language,
    pub ladder: Ladder,
    pub dictionary: &'static Dictionary,
    folder: &'static Dir<'static>,
    /// The questions and statements, read for the language's first game so that starting the server stays quick.
    contents: OnceLock<Contents>,
}

#[derive(Default)]
struct Contents {
    questions: Vec<Question>,
    statements: Vec<Question>,
}

#[derive(Deserialize)]
struct Settings {
    ladder: Ladder,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SubjectFile {
    question: Vec<WrittenChoice>,
    statement: Vec<WrittenStatement>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenChoice {
    id: QuestionId,
    level: Level,
    text: String,
    right: String,
    wrong: [String; 3],
    explanation: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenStatement {
    id: QuestionId,
    level: Level,
    text: String,
    answer: bool,
    explanation: String,
}

impl Pack {
    pub fn of(language: Language) -> &'static Self {
        PACKS.iter().find(|pack| pack.language == language).expect("a pack for each language")
    }

    pub fn questions(&self) -> &[Question] {
        &self.contents().questions
    }

    pub fn statements(&self) -> &[Question] {
        &self.contents().statements
    }

    pub fn find(&self, id: QuestionId) -> Option<&Question> {
        self.questions().iter().chain(self.statements()).find(|question| question.id == id)
    }

    /// The subjects of its questions or of its statements, sorted.
    pub fn subjects(&self, of_statements: bool) -> Vec<String> {
        let questions = if of_statements { self.statements() } else { self.questions() };
        let subjects = BTreeSet::from_iter(questions.iter().map(|question| &question.subject));
        subjects.into_iter().cloned().collect()
    }

    /// Everything in it, for reading and not for dealing.
    pub fn cards(&self) -> impl Iterator<Item = Question> {
        self.questions().iter().chain(self.statements()).cloned().map(|mut question| {
            // Turned by the id, or on paper the right option would always be the first.
            if let Key::Choice(choice) = &mut question.key {
                choice.answer = (question.id.0 * 7 / 3) as usize % choice.options.len();
                choice.options.rotate_right(choice.answer);
            }
            question
        })
    }

    fn contents(&self) -> &Contents {
        self.contents.get_or_init(|| {
            let mut contents = Contents::default();
            subject_files(self.folder).for_each(|file| contents.add(file));
            contents
        })
    }

    /// Opens a language's built-in pack. The files are part of the binary, and a test reads them all.
    fn open(language: Language) -> Self {
        let folder = language.questions();
        let settings = folder.get_file(folder.path().join(SETTINGS_FILE));
        let Settings { ladder } = parse(settings.expect("a pack's settings"));
        let dictionary = Dictionary::of(language.code()).expect("words for each language");
        Self { language, ladder, dictionary, folder, contents: OnceLock::new() }
    }
}

fn subject_files(folder: &'static Dir) -> impl Iterator<Item = &'static File<'static>> {
    let files = folder.files().chain(folder.dirs().flat_map(Dir::files));
    // A file manager may have left files of its own, such as .DS_Store, in the folder that was built.
    let files = files.filter(|file| file.path().extension().is_some_and(|kind| kind == "toml"));
    files.filter(|file| !file.path().ends_with(SETTINGS_FILE))
}

impl Contents {
    fn add(&mut self, file: &File) {
        let subject = file.path().file_stem().unwrap_or_default().to_string_lossy();
        let SubjectFile { question, statement } = parse(file);
        self.questions.extend(question.into_iter().map(|written| Question {
            id: written.id,
            level: written.level,
            subject: subject.to_string(),
            text: written.text,
            key: Key::Choice(Choice {
                options: [written.right].into_iter().chain(written.wrong).collect(),
                answer: 0,
                pinned: false,
            }),
            explanation: Some(written.explanation),
            picture: None,
        }));
        self.statements.extend(statement.into_iter().map(|written| Question {
            id: written.id,
            level: written.level,
            subject: subject.to_string(),
            text: written.text,
            key: Key::Statement(Statement(written.answer)),
            picture: None,
            explanation: Some(written.explanation),
        }));
    }
}

fn parse<T: DeserializeOwned>(file: &File) -> T {
    toml::from_slice(file.contents())
        .unwrap_or_else(|error| panic!("languages/{}: {error}", file.path().display()))
}
