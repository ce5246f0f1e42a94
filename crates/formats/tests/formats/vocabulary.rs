//! Each language's `vocabulary.toml` must read what it writes.

use std::fs;

use hotseat_formats::{Export, write};

use crate::support::{items, reading};

#[test]
fn every_wording_of_exports_reads_back_by_its_headers() {
    // Only the headers can tell that the first answer is a label, and that the text is not HTML.
    let pack = items(
        r#"{"questions": [
          {"kind": "choice", "text": "Last?", "options": ["B", "A"], "answer": 0, "level": 3, "subject": "Letters"},
          {"kind": "statement", "text": "<b>Tags</b> stay.", "answer": true, "explanation": "They do."},
          {"kind": "statement", "text": "Ice sinks.", "answer": false}]}"#,
    );
    assert_eq!(pack.len(), 3);
    let mut tried = 0;
    for folder in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../languages")).unwrap() {
        let folder = folder.unwrap();
        let vocabulary = fs::read_to_string(folder.path().join("vocabulary.toml"));
        if !vocabulary.is_ok_and(|text| text.contains("[export]")) {
            continue;
        }
        let tag = folder.file_name().into_string().unwrap();
        for format in [Export::Csv, Export::Xlsx] {
            let read = reading(write(format, "", &tag, &pack).unwrap());
            assert_eq!(read.items().cloned().collect::<Vec<_>>(), pack, "{tag} {format}");
            assert_eq!(read.language.as_ref(), Some(&tag));
        }
        tried += 1;
    }
    assert!(tried >= 3);
}
