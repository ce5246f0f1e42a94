//! What one header cell says, in English, Russian or Macedonian.

use crate::{
    Role,
    text::{label::Label, pattern, tidy},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Plain(Role),
    /// With its label, if it has one.
    Option(Option<Label>),
    WrongOption,
    /// "Answer" alone: the right one, or one of several options, depending on its neighbours.
    BareAnswer,
    /// "Correct answer 2".
    FurtherAnswer,
    /// A question column only if there is no better one.
    MaybeQuestion,
    Time,
    Unknown,
}

pub fn heading(cell: &str) -> Heading {
    let cell = tidy::folded(tidy::start(cell, 150).lines().next().unwrap_or_default());
    // "Question #" numbers the rows.
    if pattern!("^(question|q|вопрос|прашање) ?[#№]$|^[#№] ?(question|вопроса?|прашање)?$")
        .is_match(&cell)
    {
        return Heading::Plain(Role::Ignore);
    }
    // Templates add instructions: "Answer 1 - max 75 characters", "Level (1-3)".
    let name = pattern!(r"[(\[:,/]| - ").split(&cell).next().unwrap_or_default();
    [&*cell, name]
        .into_iter()
        .map(by_name)
        .find(|heading| *heading != Heading::Unknown)
        .unwrap_or(Heading::Unknown)
}

fn by_name(name: &str) -> Heading {
    // Squashed, so that "Answer A", "answer_a" and "AnswerA" are one.
    let name: String = name.chars().filter(|letter| letter.is_alphanumeric()).collect();
    let whole = pattern!(
        r"(?x)^(?:
          (?<question> q|(the|quiz)?questions?(text|title|stem)?|textof(the)?question|statements?|prompt|stem
            |(текст|формулировка)?(вопрос[аы]?|задани[ея]|утверждени[ея])|(текстна)?(прашањ[еа]|тврдењ[еа])(то)?
            |pra(s|š|sh)anj?e|tvrdenj?e)
        | (?<maybe> text|title|content|task|текст|задача)
        | (?<further> (correct|right)(answer|option)?[2-6]|(правильный|верный)ответ[2-6]|точенодговор[2-6])
        | (?<answer> (the)?(numberof|letterof|indexof)?(the)?(correct|right|true)(ans|answers?|options?|choices?
            |response)?(number|no|letter|index|text|key|1)?
            |answer(key|number|letter|index)|key|solutions?|trueorfalse|truefalse|tf
            |(номер|буква)?(правильн|верн|прав)(ый|ого|ые|о)?(отв|ответ[аы]?|варианта?(ответа)?)?1?|(номер|буква)ответа
            |ключ|верноневерно|вн|данет
            |(бројна|буквана|реденбројна)?(точен|точниот|точни|точно|точна|правилен|правилниот)(одг|одговори?|опција)?1?
            |решение|клуч|точнонеточно|тн|дане|to(c|č|ch)(en|no)(odgovor)?)
        | (?<wrong> (wrong|incorrect|false|distractors?|fake)(answers?|options?|choices?)?[0-9a-f]?
            |(неправильн|неверн)(ый|ые|о)(ответы?|варианты?)?[0-9]?|дистрактор[0-9]?
            |(погреш|неточ)(ен|ни|но)(одговори?)?[0-9]?)
        | (?<bare> answer|ans|ответ|одговор|odgovor)
        | (?<level> level|lvl|difficulty(level)?|уровень(сложности)?|сложность|трудность|ниво(натежина)?|тежина
            |nivo|te(z|ž|zh)ina)
        | (?<subject> subject|category|topic|theme|тема|категория|предмет|раздел|категорија|област|tema|oblast)
        | (?<explanation> (answer)?explanations?|(general)?feedback|comments?|rationale|пояснени[ея]|объяснение
            |комментарий|објаснување|образложение|коментар)
        | (?<kind> (question)?type|kind|(тип|вид)(вопроса|задания|напрашање(то)?)?)
        | (?<picture> (image|picture|photo|img|media)(link|url)?|картинка|изображение|рисунок|фото|слика)
        | (?<time> (time|seconds|время|време)[a-zа-я0-9]*)
        | (?<ignore> id|no|nr|number|question(id|no|number)|points?|score|marks?|weight|hint|номер(вопроса)?|баллы?
            |очки|(реден)?број|бр|рб|поени|бодови
            |remarks?|notes?|source|status|author|примечани[ея]|заметки|источник|автор|забелешк[аи]|извор)
        )$"
    );
    const GROUPS: [(&str, Heading); 13] = [
        ("question", Heading::Plain(Role::Question)),
        ("maybe", Heading::MaybeQuestion),
        ("further", Heading::FurtherAnswer),
        ("answer", Heading::Plain(Role::Answer)),
        ("wrong", Heading::WrongOption),
        ("bare", Heading::BareAnswer),
        ("level", Heading::Plain(Role::Level)),
        ("subject", Heading::Plain(Role::Subject)),
        ("explanation", Heading::Plain(Role::Explanation)),
        ("kind", Heading::Plain(Role::Kind)),
        ("picture", Heading::Plain(Role::Picture)),
        ("time", Heading::Time),
        ("ignore", Heading::Plain(Role::Ignore)),
    ];
    match whole.captures(&name) {
        Some(found) => GROUPS
            .iter()
            .find(|(group, _)| found.name(group).is_some())
            .map_or(Heading::Unknown, |(_, heading)| *heading),
        None => option(&name),
    }
}

fn option(name: &str) -> Heading {
    let option = pattern!(
        r"(?x)^(?:(?<before>[0-9a-hа-еѓ])(?:st|nd|rd|th|й|ый|ой|ий)?)??
          (?<word>(?:answer)?(?:option|choice)|answer|ans|opt|alternative|variant|response|a
            |вариант(?:ответа)?|ответ|(?:понуден)?одг(?:овор)?(?:под)?|под|опција|варијанта|избор|odgovor)?
          (?<after>[0-9a-hа-еѓсц])?$"
    );
    let plural = pattern!(
        "^((answer)?(options|choices)|answers|варианты(ответа|ответов)?|ответы|(понудени)?одговори|опции)$"
    );
    if let Some(label) = Label::parse(name).filter(|_| name.chars().count() == 1) {
        return Heading::Option(Some(label));
    }
    match option.captures(name).filter(|found| found.name("word").is_some()) {
        Some(found) => Heading::Option(
            found
                .name("after")
                .or(found.name("before"))
                .and_then(|label| Label::parse(label.as_str())),
        ),
        None if plural.is_match(name) => Heading::Option(None),
        None => Heading::Unknown,
    }
}
