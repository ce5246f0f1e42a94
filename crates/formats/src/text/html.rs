//! HTML to plain text.

use html5gum::{Token, Tokenizer};

use super::{pattern, script::Script};

const MOST_MEDIA: usize = 10;
const DEEPEST_LIST: usize = 10;

#[derive(Debug, Default)]
pub struct Plain {
    pub text: String,
    /// The addresses of the first few pictures, sounds and videos.
    pub media: Vec<String>,
}

/// What a file says of a text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Markup {
    Html,
    Plain,
    Undeclared,
}

impl Markup {
    pub fn to_plain(self, text: &str) -> Plain {
        let converted = match self {
            Self::Html => Some(to_plain(text)),
            Self::Undeclared => to_plain_if_marked_up(text),
            Self::Plain => None,
        };
        converted.unwrap_or_else(|| Plain { text: text.to_owned(), media: Vec::new() })
    }
}

/// The plain text and the media of text that is known to be HTML.
fn to_plain(html: &str) -> Plain {
    let mut plain = Plain::default();
    let mut script = None;
    let mut hidden = false;
    let mut keeps_lines = false;
    let mut lists = Vec::new();
    let mut after_item = false;
    for Ok(token) in Tokenizer::new(html) {
        match token {
            Token::String(_) if hidden => {}
            Token::String(text) => {
                after_item &= text.trim_ascii().is_empty();
                let text = String::from_utf8_lossy(&text)
                    .replace('\n', if keeps_lines { "\n" } else { " " });
                plain.text += &script.map(|script: Script| script.apply(&text)).unwrap_or(text);
            }
            Token::StartTag(tag) => {
                let attribute = |name: &str| {
                    let value = tag.attributes.get(name.as_bytes());
                    value
                        .map(|value| String::from_utf8_lossy(value).into_owned())
                        .unwrap_or_default()
                };
                // An item's first paragraph stays beside its label.
                if !std::mem::replace(&mut after_item, tag.name[..] == *b"li")
                    || tag.name[..] != *b"p"
                {
                    plain.text += gap(&tag.name);
                }
                match &tag.name[..] {
                    b"script" | b"style" => hidden = true,
                    b"sup" => script = Some(Script::Super),
                    b"sub" => script = Some(Script::Sub),
                    b"pre" => keeps_lines = true,
                    b"ul" | b"ol" if lists.len() == DEEPEST_LIST => {}
                    b"ul" => lists.push(None),
                    b"ol" => {
                        lists.push(Some(Numbering::new(&attribute("type"), &attribute("start"))))
                    }
                    b"li" => plain.text.extend(
                        lists.last_mut().and_then(Option::as_mut).map(Numbering::next_label),
                    ),
                    b"img" | b"audio" | b"video" | b"iframe" | b"embed"
                        if plain.media.len() < MOST_MEDIA =>
                    {
                        plain.media.push(attribute("src"));
                    }
                    _ => {}
                }
            }
            Token::EndTag(tag) => {
                plain.text += gap(&tag.name);
                match &tag.name[..] {
                    b"script" | b"style" => hidden = false,
                    b"sup" | b"sub" => script = None,
                    b"pre" => keeps_lines = false,
                    b"ul" | b"ol" => _ = lists.pop(),
                    _ => {}
                }
            }
            _ => {}
        }
    }
    plain
}

/// The labels of an ordered list, to which options such as "1 and 3" refer.
struct Numbering {
    kind: String,
    next: u32,
}

impl Numbering {
    fn new(kind: &str, start: &str) -> Self {
        Self { kind: kind.to_owned(), next: start.parse::<u16>().map_or(1, u32::from) }
    }

    fn next_label(&mut self) -> String {
        const ROMAN: [&str; 10] = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];
        let number = self.next;
        self.next = number.saturating_add(1);
        match (self.kind.as_bytes(), number) {
            (&[first @ (b'a' | b'A')], 1..=26) => {
                format!("{}. ", char::from(first + number as u8 - 1))
            }
            (b"I", 1..=10) => format!("{}. ", ROMAN[number as usize - 1]),
            (b"i", 1..=10) => format!("{}. ", ROMAN[number as usize - 1].to_lowercase()),
            _ => format!("{number}. "),
        }
    }
}

fn gap(tag: &[u8]) -> &'static str {
    match tag {
        b"br"
        | b"p"
        | b"div"
        | b"li"
        | b"tr"
        | b"hr"
        | b"pre"
        | b"blockquote"
        | b"table"
        | [b'h', b'1'..=b'6'] => "\n",
        b"td" | b"th" => " ",
        _ => "",
    }
}

/// Converts text that may or may not be HTML; `None` leaves it as it is. "a<b" and "What does <p> do?" are not markup:
/// it takes a closed element, a picture, or a break that is not being talked about.
pub fn to_plain_if_marked_up(text: &str) -> Option<Plain> {
    if !text.contains(['<', '&']) {
        return None;
    }
    let closing = pattern!(
        r"(?i)</(p|b|i|u|s|a|em|strong|span|div|su[bp]|font|li|[uo]l|h[1-6]|code|pre|table|small|mark|audio|video)>"
    );
    let is_closed = closing
        .captures(text)
        .zip(text.find('<'))
        .is_some_and(|(tag, first)| first < tag.get_match().start());
    let is_markup = is_closed
        || pattern!(r"(?i)<img\s[^<>]*src\s*=|[^\s]<br ?/?>|<br ?/?>[^\s?.,]|[?.:!] <br ?/?>")
            .is_match(text);
    if is_markup {
        let plain = to_plain(&text.replace('\n', "<br>"));
        return (!plain.text.trim().is_empty() || !plain.media.is_empty()).then_some(plain);
    }
    // Only with the semicolon: browsers would also find an entity in "cut&copy".
    let entity = pattern!(r"&(#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,30});");
    let decoded = entity.replace_all(text, |found: &regex::Captures<'_>| to_plain(&found[0]).text);
    (decoded != text).then(|| Plain { text: decoded.into_owned(), media: Vec::new() })
}
