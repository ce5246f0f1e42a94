//! GIFT. It has no field for a level or a subject, so they go in comments, which Moodle passes over.

use hotseat_content::Question;

use crate::{Picture, kinds, text::tidy};

pub fn write(title: &str, language: &str, items: &[Question<Picture>]) -> String {
    let mut gift =
        format!("// title: {}\n// language: {}\n", tidy::line(title), tidy::line(language));
    for item in items {
        gift += &format!("\n// level: {}\n", u8::from(item.level));
        if !item.subject.is_empty() {
            gift += &format!("// subject: {}\n", tidy::line(&item.subject));
        }
        gift += "[plain]";
        escape(&item.text, &mut gift);
        gift += " {\n";
        kinds::written(&item.key).gift(&mut gift);
        if let Some(explanation) = &item.explanation {
            part("####", explanation, &mut gift);
        }
        gift += "}\n";
    }
    gift
}

pub fn part(mark: &str, text: &str, gift: &mut String) {
    gift.push('\t');
    gift.push_str(mark);
    // Otherwise "%50%" would be a weight and "[html]" a format; neither has an escape.
    if text.starts_with(['%', '[']) {
        gift.push_str("[plain]");
    }
    escape(text, gift);
    gift.push('\n');
}

fn escape(text: &str, gift: &mut String) {
    for letter in text.chars() {
        match letter {
            '\n' => gift.push_str("\\n"),
            '\\' | '~' | '=' | '#' | '{' | '}' | ':' => gift.extend(['\\', letter]),
            _ => gift.push(letter),
        }
    }
}
