use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use fluent_bundle::FluentArgs;
use fluent_syntax::{ast, parser, serializer};
use hotseat::{app::explain, error_code::ErrorCode, language::Language, locale::Locale};
use hotseat_formats::{PictureError, ReadError, Reason};
use hotseat_rules::{Refusal, games::millionaire::FRIEND_WORDINGS};
use strum::IntoEnumIterator;

pub const LANGUAGES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../languages");

/// All of a locale's message files, one after another.
pub fn source(locale: Locale) -> String {
    let folder = format!("{LANGUAGES}/{}/messages", locale.tag());
    let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let files = files.filter(|file| file.extension().is_some_and(|kind| kind == "ftl"));
    files.map(|file| fs::read_to_string(file).unwrap()).collect()
}

/// Each message's key, with the arguments that it uses.
fn messages(locale: Locale) -> BTreeMap<String, BTreeSet<String>> {
    let resource = parser::parse_runtime(source(locale)).unwrap();
    let describe = |entry: ast::Entry<String>| {
        let ast::Entry::Message(message) = &entry else { panic!("not a message: {entry:?}") };
        let key = message.id.name.clone();
        let text = serializer::serialize(&ast::Resource { body: vec![entry] });
        let name =
            |rest: &str| rest.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
        (key, text.split('$').skip(1).map(name).collect())
    };
    resource.body.into_iter().map(describe).collect()
}

#[test]
fn a_translation_has_only_english_keys_and_with_the_same_arguments() {
    let english = messages(Locale::default());
    for locale in Locale::all() {
        for (key, arguments) in messages(locale) {
            assert_eq!(english.get(&key), Some(&arguments), "{locale:?}: {key}");
        }
        assert_ne!(locale.name(), locale.tag(), "{locale:?} has no language-name");
    }
}

#[test]
fn a_language_with_questions_has_every_message() {
    let english = messages(Locale::default());
    for language in Language::all() {
        assert_eq!(language.locale().language(), language, "it has no messages");
        let translated = messages(language.locale());
        let missing: Vec<_> = english.keys().filter(|key| !translated.contains_key(*key)).collect();
        assert_eq!(missing, [""; 0], "{language:?}");
    }
}

#[test]
fn plurals_and_digit_groups_follow_the_language() {
    for (code, count, expected) in [
        ("en", 1, "1 point"),
        ("en", 1_234_021, "1,234,021 points"),
        ("ru", 21, "21 очко"),
        ("ru", 3, "3 очка"),
        ("ru", 11, "11 очков"),
        ("ru", 12_005, "12\u{a0}005 очков"),
        ("mk", 21, "21 поен"),
        ("mk", 11, "11 поени"),
        ("mk", 1_000_000, "1.000.000 поени"),
    ] {
        let arguments = FluentArgs::from_iter([("count", count)]);
        assert_eq!(Locale::from_tag(code).unwrap().message("points", Some(&arguments)), expected);
    }
}

#[test]
fn every_error_code_has_its_message() {
    let codes = ErrorCode::iter()
        .chain(Refusal::ALL.iter().copied().map(ErrorCode::Move))
        .chain(Reason::ALL.map(ErrorCode::Row))
        .chain(ReadError::ALL.map(ErrorCode::File))
        .chain(PictureError::ALL.map(ErrorCode::Picture));
    for code in codes {
        assert!(Locale::all().all(|locale| !explain(locale, code).contains("error-")), "{code}");
    }
}

#[test]
fn every_wording_of_the_friend_has_its_message() {
    let wordings = (0..FRIEND_WORDINGS).map(|wording| format!("friend-{wording}"));
    let english = messages(Locale::default());
    for key in wordings {
        assert!(english.contains_key(&key), "{key}");
    }
}
