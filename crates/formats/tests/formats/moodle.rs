//! GIFT, Aiken and XML, as Moodle reads and writes them.

use hotseat_content::{Choice, Key, Question};
use hotseat_formats::Picture;

use crate::support::*;

#[test]
fn gift_names_the_kinds_that_are_not_played() {
    assert_outcomes(&[(
        "Why?{}\n\nWho?{=Ann =Anna}\n\nWhen?{#1991}\n\nPair.{=a -> 1 =b -> 2}\n\nBoth?{~%50%a ~%50%b ~c}\n\nRead on.\n\nFill {=a ~b} and {=c ~d}\n\nIce floats.{T}",
        "(essay) (short_answer) (numerical) (matching) (several_answers) (not_a_question) (other_kind) true",
    )]);
}

#[test]
fn gift_forgives_what_people_leave_unescaped() {
    assert_outcomes(&[
        ("Which holds?{\n~2+2=5\n=2+2=4\n}", "2+2=4"),
        ("What is \\frac{4}{2}?{=2 ~3}", "2"),
        ("Language?{\n=C#\n~Tea\n}", "C#"),
        ("Fish?{=Trout ~Whale\n\nMetal?{=Tin ~Oak}", "(malformed) Tin"),
        ("Of a, b, c, d, which?{=a ~b}\nOf e, f, g, h, which?{~e =f}", "a f"),
    ]);
}

#[test]
fn a_moodle_question_loses_its_surplus_wrong_options() {
    let reading =
        reading("Last?{~a ~b ~c ~d ~e ~f ~g =h}\n\nWhich?{~a ~b ~c ~d ~e ~f =all of the above}");
    assert_eq!(outcomes(&reading), "h (too_many_options)");
    assert!(reading.rows[0].options_dropped);
}

#[test]
fn xml_that_is_cut_short_keeps_its_whole_questions() {
    let file = include_str!("../fixtures/moodle.xml");
    assert_outcomes(&[(&file[..file.find("Mercury").unwrap()], "Trout 8 (malformed)")]);
}

#[test]
fn a_gift_mark_with_no_feedback_is_not_part_of_the_option() {
    assert_outcomes(&[("5+5?{\n=10#\n~11#\n}", "10"), ("Note?{= F# ~G}", "F#")]);
}

#[test]
fn gift_feedback_becomes_the_explanation() {
    for (block, explanation) in [
        ("{TRUE#No.#It is lighter.}", Some("It is lighter.")),
        ("{TRUE##It is lighter.}", Some("It is lighter.")),
        ("{TRUE#No.}", None),
        ("{TRUE#No.#Yes.####It is lighter.}", Some("It is lighter.")),
        ("{~No =Yes#####It is lighter.}", Some("It is lighter.")),
    ] {
        assert_eq!(items(format!("Ice floats.{block}"))[0].explanation.as_deref(), explanation);
    }
}

#[test]
fn a_gift_question_keeps_its_lines_unless_it_is_html() {
    assert_eq!(items("::Q::x \\= 1\nprint(x){=1 ~x}")[0].text, "x = 1\nprint(x)");
    assert_eq!(items("::Q::[html]Which\none?{=1 ~2}")[0].text, "Which one?");
}

#[test]
fn aiken_is_plain_text_and_needs_no_space_after_a_label() {
    assert_outcomes(&[
        ("Half of 5?\nA.1.5\nB.2.5\nANSWER: B", "2.5"),
        ("A heading?\nA. <h1>Hi</h1>\nB. <p>Bye</p>\nANSWER: A", "<h1>Hi</h1>"),
        ("An ampersand?\nA. &amp;\nB. &lt;\nANSWER: A", "&amp;"),
        ("Ice floats.\nA. True\nB. False\nANSWER: A", "true"),
    ]);
}

fn question(format: &str, text: &str, right: &str, rest: &str) -> String {
    format!(
        r#"<quiz><question type="multichoice">
        <questiontext format="{format}"><text>{text}</text></questiontext>{rest}
        <answer fraction="0"><text>Wrong</text></answer><answer fraction="100">{right}</answer>
        </question></quiz>"#
    )
}

fn item(format: &str, text: &str, right: &str, rest: &str) -> Question<Picture> {
    items(question(format, text, right, rest)).remove(0)
}

const RIGHT: &str = "<text>Right</text>";

#[test]
fn lists_keep_their_numbers_and_code_its_lines() {
    for (html, text) in [
        ("Which?<ol><li>Tin</li><li> <p>Oak</p></li></ol>", "Which?\n1. Tin\n2. Oak"),
        ("<ol type=a start=2><li>Tin<ul><li>soft</ul><li>Oak</ol>", "b. Tin\nsoft\nc. Oak"),
        ("<ol type=I><li>Tin<li>Oak</ol>", "I. Tin\nII. Oak"),
        ("What\nis shown?<pre>x = 1\nprint(x)</pre>", "What is shown?\nx = 1\nprint(x)"),
    ] {
        assert_eq!(item("html", &format!("<![CDATA[{html}]]>"), RIGHT, "").text, text);
    }
}

#[test]
fn an_answer_takes_the_questions_format_and_feedback_has_its_own() {
    let right = r#"<text>&lt;b>Bold&lt;/b></text><feedback format="html"><text>&lt;p>Yes</text></feedback>"#;
    let item = item("plain_text", "Which?", right, "");
    assert_eq!((&*options(&item)[1], item.explanation.as_deref()), ("<b>Bold</b>", Some("Yes")));
}

#[test]
fn html_that_was_not_escaped_is_still_read() {
    let right =
        "<text>10<sup>2</sup></text><feedback><text>It is <b>ten</b> tens.</text></feedback>";
    let reading = reading(question("html", r#"Which?<img src="a.png"/>"#, right, ""));
    assert_eq!((outcomes(&reading).as_str(), reading.rows[0].picture_url), ("10²", true));
    assert_eq!(reading.items().next().unwrap().explanation.as_deref(), Some("It is ten tens."));
}

#[test]
fn options_that_moodle_is_told_not_to_shuffle_are_pinned() {
    for (shuffle, expected) in [("false", true), ("0", true), ("true", false), ("1", false)] {
        let item =
            item("html", "Which?", RIGHT, &format!("<shuffleanswers>{shuffle}</shuffleanswers>"));
        assert!(
            matches!(item.key, Key::Choice(Choice { pinned, .. }) if pinned == expected),
            "{shuffle}"
        );
    }
}

#[test]
fn a_picture_in_the_old_fields_is_imported_or_pointed_out() {
    let gif = "R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAkQBADs=";
    for (rest, expected) in [
        (format!("<image>a.gif</image><image_base64>{gif}</image_base64>"), (true, false)),
        ("<image>a.gif</image>".into(), (false, true)),
        ("<image></image>".into(), (false, false)),
    ] {
        let reading = reading(question("html", "Which?", RIGHT, &rest));
        let has_picture = reading.items().next().unwrap().picture.is_some();
        assert_eq!((has_picture, reading.rows[0].picture_url), expected, "{rest}");
    }
}
