//! The standard that the built-in questions keep to.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    fs,
};

use hotseat::{language::Language, model::built_in::Pack};
use hotseat_rules::{Level, Question};
use serde::Deserialize;

use crate::locales::{self, LANGUAGES};

/// What `pack.toml` says about how its questions are written.
#[derive(Deserialize)]
struct Style {
    quotation_marks: String,
}

fn packs() -> impl Iterator<Item = &'static Pack> {
    Language::all().map(Pack::of)
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

/// The beginnings of the longer words, so that most inflections of a word count as one.
fn stems(text: &str) -> BTreeSet<String> {
    words(text)
        .filter(|word| word.chars().count() > 3)
        .map(|word| word.chars().take(5).collect())
        .collect()
}

/// Every item's id, and its pieces of text with the explanation last.
fn texts(pack: &Pack) -> Vec<(i64, Vec<&String>)> {
    let questions = (pack.questions().iter()).map(|q| {
        (q.id.0, [&q.text].into_iter().chain(q.options()).chain(&q.explanation).collect())
    });
    let statements = pack
        .statements()
        .iter()
        .map(|s| (s.id.0, [&s.text].into_iter().chain(&s.explanation).collect()));
    questions.chain(statements).collect()
}

/// How often a player is right who picks blindly among the options that `rank` puts highest.
fn blind_score<T: Ord>(pack: &Pack, rank: impl Fn(&Question, &str) -> T) -> f64 {
    let chance = |question: &Question| {
        let ranks: Vec<T> =
            question.options().iter().map(|option| rank(question, option)).collect();
        let top = ranks.iter().max().unwrap();
        f64::from(ranks[question.right_option()] == *top)
            / ranks.iter().filter(|&rank| rank == top).count() as f64
    };
    pack.questions().iter().map(chance).sum::<f64>() / pack.questions().len() as f64
}

#[test]
fn each_level_has_400_questions_of_twelve_subjects_or_more_and_none_above_15_percent() {
    for pack in packs() {
        assert!(pack.ladder.0.is_sorted());
        for level in Level::ALL {
            let mut subjects: HashMap<&str, usize> = HashMap::new();
            for question in pack.questions().iter().filter(|question| question.level == level) {
                *subjects.entry(&question.subject).or_default() += 1;
            }
            let total: usize = subjects.values().sum();
            assert!(total >= 400 && subjects.len() >= 12, "{:?} {level:?}", pack.language);
            for (subject, count) in subjects {
                // Five are enough for a Millionaire on this subject alone.
                assert!((5..=total * 15 / 100).contains(&count), "{:?} {subject}", pack.language);
            }
        }
    }
}

#[test]
fn there_are_300_statements_half_of_them_true_and_ten_or_more_in_each_subject() {
    for pack in packs() {
        let statements = pack.statements();
        assert!(statements.len() >= 300);
        assert_eq!(statements.iter().filter(|s| s.is_true()).count(), statements.len() / 2);
        for statement in statements {
            assert!(
                statements.iter().filter(|other| other.subject == statement.subject).count() >= 10
            );
        }
    }
}

#[test]
fn at_least_240_questions_are_about_the_languages_own_world() {
    for language in Language::all() {
        let folder = format!("{LANGUAGES}/{}/questions/local", language.code());
        let files =
            fs::read_dir(folder).unwrap().map(|file| fs::read_to_string(file.unwrap().path()));
        assert!(
            files.map(|text| text.unwrap().matches("[[question]]").count()).sum::<usize>() >= 240
        );
    }
}

#[test]
fn every_item_has_its_own_id_different_options_and_fits_a_phone() {
    for pack in packs() {
        let mut ids = HashSet::new();
        for (id, pieces) in texts(pack) {
            assert!(ids.insert(id), "{:?} {id} is used twice", pack.language);
            assert_eq!(pieces.iter().collect::<HashSet<_>>().len(), pieces.len(), "{pieces:?}");
            for (place, piece) in pieces.iter().enumerate() {
                let longest = if place == 0 {
                    140
                } else if place + 1 == pieces.len() {
                    170
                } else {
                    40
                };
                assert!((1..=longest).contains(&piece.chars().count()), "{id}: {piece}");
                assert!(piece.trim() == *piece && !piece.contains("  "), "{id}: {piece}");
            }
        }
    }
}

#[test]
fn cyrillic_words_keep_to_their_alphabet_and_quotation_marks_to_their_language() {
    let is_cyrillic = |c: char| ('\u{400}'..='\u{52f}').contains(&c);
    for pack in packs() {
        let (code, dictionary) = (pack.language.code(), pack.dictionary);
        let messages = locales::source(pack.language.locale());
        let is_own = |word: &str| {
            dictionary
                .fold(word)
                .chars()
                .all(|c| c.is_numeric() || dictionary.alphabet().contains(&c))
        };
        let items = texts(pack);
        let pieces = || items.iter().flat_map(|(_, pieces)| pieces.iter().copied());
        // A single foreign letter is being talked about, not misspelt.
        let strays: Vec<_> = (pieces().chain([&messages]).flat_map(|piece| words(piece)))
            .filter(|word| {
                word.chars().count() > 1 && word.chars().any(is_cyrillic) && !is_own(word)
            })
            .collect();
        assert_eq!(strays, [""; 0], "{code}");

        let settings = fs::read(format!("{LANGUAGES}/{code}/questions/pack.toml")).unwrap();
        let Style { quotation_marks } = toml::from_slice(&settings).unwrap();
        let is_foreign = |mark| "\"'«»„“”‘".contains(mark) && !quotation_marks.contains(mark);
        assert_eq!(pieces().find(|piece| piece.contains(is_foreign)), None, "{code}");
    }
}

#[test]
fn no_two_items_are_near_duplicates() {
    for pack in packs() {
        let questions = pack
            .questions()
            .iter()
            .map(|q| (q.id, format!("{} {}", q.text, q.options()[q.right_option()])));
        let statements = pack.statements().iter().map(|s| (s.id, s.text.clone()));
        let items: Vec<_> =
            questions.chain(statements).map(|(id, text)| (id, stems(&text))).collect();
        let mut holders: HashMap<&String, Vec<usize>> = HashMap::new();
        let mut alike = Vec::new();
        for (index, (id, own)) in items.iter().enumerate() {
            let mut shared: HashMap<usize, usize> = HashMap::new();
            for stem in own {
                let earlier = holders.entry(stem).or_default();
                earlier.iter().for_each(|&other| *shared.entry(other).or_default() += 1);
                earlier.push(index);
            }
            for (other, count) in shared {
                let either = own.len() + items[other].1.len() - count;
                if count >= 3 && count * 100 >= either * 70 {
                    alike.push((*id, items[other].0));
                }
            }
        }
        assert_eq!(alike, [], "{:?}", pack.language);
    }
}

#[test]
fn neither_length_nor_echoing_the_question_gives_the_answer_away() {
    for pack in packs() {
        let length = |option: &str| option.chars().count() as i64;
        for (tactic, score) in [
            ("longest", blind_score(pack, |_, option| length(option))),
            ("shortest", blind_score(pack, |_, option| -length(option))),
            (
                "echo",
                blind_score(pack, |q, option| stems(option).intersection(&stems(&q.text)).count()),
            ),
        ] {
            assert!(score < 0.32, "{:?}: {tactic} scores {score}", pack.language);
        }
    }
}

#[test]
fn no_question_holds_its_own_answer_and_no_wrong_option() {
    // A riddle whose point is that the answer stands in plain sight.
    const RIDDLE: i64 = 15022;
    for pack in packs() {
        let gives_away = |question: &&Question| {
            let asked: HashSet<_> = words(&question.text).collect();
            let is_named = |option: &String| {
                !stems(option).is_empty() && words(option).all(|w| asked.contains(&w))
            };
            is_named(&question.options()[question.right_option()])
                && question.options().iter().filter(|o| is_named(o)).count() == 1
        };
        let found: Vec<_> = pack
            .questions()
            .iter()
            .filter(|q| q.id.0 != RIDDLE)
            .filter(gives_away)
            .map(|q| &q.text)
            .collect();
        assert_eq!(found, [""; 0]);
    }
}

#[test]
fn no_one_opening_is_used_for_more_than_one_question_in_forty() {
    for pack in packs() {
        let mut openings: HashMap<Vec<String>, usize> = HashMap::new();
        for question in pack.questions() {
            *openings.entry(words(&question.text).take(4).collect()).or_default() += 1;
        }
        let (opening, count) = openings.into_iter().max_by_key(|&(_, count)| count).unwrap();
        assert!(count <= pack.questions().len() / 40, "{opening:?}: {count}");
    }
}
