//! The planner's page.

use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};
use hotseat_rules::{
    Kind, Level,
    shows::{MOST_TEAMS, Options, Pace, rounds::asking::QUESTION_MS},
};
use maud::{Markup, html};

use super::plan_trouble::{Field, Trouble};
use crate::{
    address,
    app::{App, Error},
    language::Language,
    locale::{Locale, MessageKey, key, t},
    model::{
        id::{PackId, PlanId, RoomId},
        plan::{MOST_QUESTIONS_A_ROUND, MOST_ROUNDS, Plan, PlannedRound, RoundKind},
    },
    store::PackState,
    web::{
        extract::guest::Guest,
        pages::{
            games, layout,
            parts::{Icon, choices, confirmation, named_subjects, notice},
        },
        problem::Problem,
    },
};

/// Where the plan on the page has come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// It is saved, or ready-made.
    Server,
    Form,
    /// The browser had kept it.
    Draft,
}

pub(super) struct Planner<'a> {
    pub id: PlanId,
    /// The pack that a new plan was begun from.
    pub pack: Option<PackId>,
    pub plan: &'a Plan,
    pub origin: Origin,
}

impl Planner<'_> {
    pub(super) async fn page(
        &self,
        app: &App,
        guest: &Guest,
        refusal: Option<Error>,
    ) -> Result<Response, Problem> {
        let Self { id, plan, .. } = *self;
        let locale = guest.visitor.locale;
        let pack_groups = pack_groups(app, guest).await?;
        let is_saved = app.plan(&guest.host(), id).await?.is_some();
        let title = t!(locale, if is_saved { "plans-edit" } else { "plans-new" });
        let status =
            if refusal.is_some() { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::OK };
        let trouble = refusal.map(|error| Trouble::new(locale, plan, &error));
        let at = |field| trouble.as_ref().filter(|trouble| trouble.field == field);
        let seed = self.pack.map(|pack| format!("?pack={pack}")).unwrap_or_default();
        let address = format!("{}{seed}", address::Plan(id));
        // Every new plan has another address, so their drafts share a name.
        let draft = match is_saved {
            true => format!("plan/{id}"),
            false => format!("plan/{}{seed}", guest.visitor.draft_owner()),
        };
        let content = html! {
            h1 { (title) }
            // The browser's own checks would also stop at a field that the round's game hides.
            form.with-sidebar method="post" action=(address) novalidate data-draft=(draft) data-redrawn
                data-unsaved[self.origin != Origin::Server] data-restored[self.origin == Origin::Draft] {
                // Enter in a field presses a form's first button, which must not be a round's "remove".
                button hidden {}
                section.card.stack {
                    (layout::draft_note(locale))
                    @let fault = at(Field::Title);
                    label.field {
                        (t!(locale, "plan-title"))
                        input type="text" name="title" value=(plan.title) dir="auto" required aria-invalid=[invalid(fault)];
                    }
                    (explanation(fault))
                    ol.rows {
                        @for (index, planned) in plan.rounds.iter().enumerate() {
                            (round(locale, &pack_groups, index, planned, trouble.as_ref()))
                        }
                    }
                    (explanation(at(Field::Rounds)))
                    @if plan.rounds.len() < MOST_ROUNDS {
                        .actions { button.button.quiet name="add" value="true" { (t!(locale, "plan-add")) } }
                    }
                }
                section.card.stack {
                    (options(locale, &plan.options))
                    (explanation(at(Field::Other)))
                    .actions {
                        button.button name="room" value=(RoomId::fresh()) { (t!(locale, "host-open")) }
                        button.button.quiet { (t!(locale, "save")) }
                        @if is_saved { button.button.quiet type="button" data-opens="delete" { (t!(locale, "delete")) } }
                    }
                }
            }
            @if is_saved {
                (confirmation("delete", &plan.title, &t!(locale, "plans-delete-text"), &t!(locale, "cancel"), &html! {
                    button.button formmethod="post" formaction=(address) name="delete" value="true" {
                        (t!(locale, "delete-confirm"))
                    }
                }))
            }
        };
        Ok((
            status,
            guest.cookie(),
            layout::styled_page(&guest.visitor, "hosting", &title, &content),
        )
            .into_response())
    }
}

fn invalid(trouble: Option<&Trouble>) -> Option<&'static str> {
    trouble.map(|_| "true")
}

/// The notice of what is wrong, if anything is. It takes the focus, which also scrolls a long plan to it.
fn explanation(trouble: Option<&Trouble>) -> Markup {
    html! { @if let Some(trouble) = trouble { #trouble tabindex="-1" data-focus { (notice(&trouble.text)) } } }
}

/// A pack's title, and the values and names of all of it and of each subject.
type PackGroup = (String, Vec<(String, String)>);

async fn pack_groups(app: &App, guest: &Guest) -> Result<Vec<PackGroup>, Error> {
    let locale = guest.visitor.locale;
    let actor = guest.visitor.actor();
    let (own, public) = app.packs(actor).await?;
    let stored = own
        .iter()
        .chain(&public)
        .filter(|pack| pack.state == PackState::Ready)
        .map(|pack| (Some(pack.id), pack.language));
    let mut languages: Vec<_> = Language::all().collect();
    languages.sort_by_key(|&other| other != guest.visitor.language());
    let mut pack_groups = Vec::new();
    for (key, language) in
        stored.chain(languages.into_iter().map(|language| (None, language))).collect::<Vec<_>>()
    {
        let (source, title) = app.source(actor, Kind::Sixty, key.map(Into::into), language).await?;
        let pack = source.pack_name();
        let title = title.unwrap_or_else(|| language.name());
        let subjects =
            named_subjects(locale, app.subjects(Kind::Sixty, &source).await?, key.is_none());
        let subjects = subjects
            .into_iter()
            .map(|(name, subject)| (format!("{pack} {subject}"), format!("{title}: {name}")));
        pack_groups.push((
            title.clone(),
            [(pack.clone(), title.clone())].into_iter().chain(subjects).collect(),
        ));
    }
    Ok(pack_groups)
}

fn options(locale: Locale, options: &Options) -> Markup {
    let switch = |name: &str, on: bool| {
        html! {
            label.switch {
                input type="checkbox" name=(name) value="true" checked[on];
                (t!(locale, format!("option-{name}")))
            }
        }
    };
    let paces = [("normal", Pace::Normal), ("long", Pace::Long), ("no_clock", Pace::NoClock)];
    let paces = paces.map(|(name, pace)| {
        (
            name.to_owned(),
            t!(
                locale,
                format!("pace-{name}"),
                seconds = pace.stretch(QUESTION_MS).unwrap_or(0) / 1000
            ),
            pace == options.pace,
        )
    });
    let teams = [0].into_iter().chain(2..=MOST_TEAMS).map(|teams| {
        (
            teams.to_string(),
            if teams == 0 { t!(locale, "teams-none") } else { teams.to_string() },
            teams == options.teams,
        )
    });
    html! {
        (choices(&t!(locale, "option-pace"), "pace", paces))
        (choices(&t!(locale, "teams"), "teams", teams))
        (switch("automatic", options.automatic))
        (switch("flat_scoring", options.flat_scoring))
        (switch("generated_names", options.generated_names))
        (switch("host_plays", options.host_plays))
    }
}

fn round(
    locale: Locale,
    pack_groups: &[PackGroup],
    index: usize,
    planned: &PlannedRound,
    trouble: Option<&Trouble>,
) -> Markup {
    let at = |field| trouble.filter(|trouble| trouble.field == field);
    let from_fault = at(Field::From(index));
    let count_fault = at(Field::Count(index));
    let prizes_fault = at(Field::Prizes(index));
    let from = planned
        .subject
        .as_ref()
        .map_or_else(|| planned.pack.clone(), |subject| format!("{} {subject}", planned.pack));
    let tool = |icon: Icon, label: MessageKey, name: &str| {
        html! { button.round name=(name) value=(index) aria-label=(t!(locale, label)) title=(t!(locale, label)) { (icon) } }
    };
    html! {
        li.planned {
            .tools {
                h2.label.grow { (t!(locale, "plan-round", number = index + 1)) }
                @if index > 0 { (tool(Icon::Up, key!("move-up"), "up")) }
                (tool(Icon::Bin, key!("delete"), "remove"))
            }
            label.field {
                (t!(locale, "choose-game"))
                select name="game" {
                    @for kind in RoundKind::all() {
                        option value=(kind.name()) selected[planned.game == kind] { (kind_name(locale, kind)) }
                    }
                }
            }
            label.field {
                (t!(locale, "plan-from"))
                select name="from" aria-invalid=[invalid(from_fault)] {
                    // Or the browser would quietly pick the first.
                    @if !pack_groups.iter().flat_map(|(_, choices)| choices).any(|(value, _)| *value == from) {
                        option value=(from) selected { (t!(locale, "plan-pack-gone")) }
                    }
                    @for (title, choices) in pack_groups {
                        optgroup label=(title) { @for (value, name) in choices { option value=(value) selected[*value == from] { (name) } } }
                    }
                }
            }
            label.field.for-questions {
                (t!(locale, "level"))
                select name="level" {
                    option value="0" { (t!(locale, "plan-any-level")) }
                    @for level in Level::ALL {
                        option value=(u8::from(level)) selected[planned.level == Some(level)] { (t!(locale, format!("level-{}", u8::from(level)))) }
                    }
                }
            }
            label.field.for-questions {
                (t!(locale, "plan-count"))
                input type="number" name="count" min="1" max=(MOST_QUESTIONS_A_ROUND) value=(planned.count)
                    aria-invalid=[invalid(count_fault)];
            }
            label.field.for-hot-seat {
                (t!(locale, "plan-prizes"))
                textarea name="prizes" placeholder=(t!(locale, "plan-prizes-example")) aria-invalid=[invalid(prizes_fault)] {
                    "\n" (planned.prizes)
                }
                small.muted { (t!(locale, "plan-prizes-hint")) }
            }
            (explanation(from_fault.or(count_fault).or(prizes_fault)))
        }
    }
}

fn kind_name(locale: Locale, kind: RoundKind) -> String {
    match kind {
        RoundKind::Questions => t!(locale, "round-questions"),
        RoundKind::Puzzle(kind) => games::title(locale, kind),
        RoundKind::HotSeat => t!(locale, "show-hot-seat"),
    }
}
