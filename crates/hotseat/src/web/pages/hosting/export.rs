//! A show's results as a file.

use std::sync::Arc;

use axum::{
    extract::{Path, State},
    response::IntoResponse,
};
use hotseat_formats::{
    Export,
    tables::{self, Cell, SheetToWrite},
};
use hotseat_rules::shows::{Player, Results, Seat, StepResult, Tally, percent};
use jiff::Timestamp;

use super::{
    RoomHost,
    results::{asked, given, hardest_first},
};
use crate::{
    app::App,
    error_code::ErrorCode,
    locale::{Locale, MessageKey, key, t},
    model::id::RoomId,
    web::{
        pages::{
            packs::download as attachment,
            rooms::{prizes, team_name},
        },
        problem::Problem,
    },
};

pub(super) async fn download(
    State(app): State<Arc<App>>,
    host: RoomHost,
    Path((_, format)): Path<(RoomId, Export)>,
) -> Result<impl IntoResponse, Problem> {
    let locale = host.visitor.locale;
    let room = host.hosted.room().clone();
    let day = app.date(Timestamp::from_millisecond(room.stored.created_at).unwrap_or_default());
    // Not the title alone, which is often the name of the file that the questions came from.
    let title = format!("{} - {} - {day}", t!(locale, "results-title"), room.stored.title);
    if !matches!(format, Export::Xlsx | Export::Csv) {
        return Err(Problem::NOT_FOUND);
    }
    let write = move || {
        // A copy, so that a large file doesn't keep the show from moving on.
        let results = room.show().results().clone();
        let mut sheets = vec![by_player(locale, &results), by_question(locale, &results)];
        if has_teams(&results) {
            sheets.push(by_team(locale, &results));
        }
        if results.prizes().next().is_some() {
            sheets.push(by_contestant(locale, &results));
        }
        match format {
            Export::Xlsx => tables::xlsx(sheets),
            _ => tables::csv(sheets, locale.tag()),
        }
    };
    let file = app.write_file(write).await?.map_err(|error| {
        tracing::error!("a show's results can't be written: {error}");
        Problem::refused(ErrorCode::JobFailed)
    })?;
    Ok(attachment(&title, format, file))
}

fn has_teams(results: &Results) -> bool {
    results.standings().any(|(_, player)| player.team.is_some())
}

fn number(count: usize) -> Cell {
    Cell::Number(count as f64)
}

fn headings(locale: Locale, keys: impl IntoIterator<Item = MessageKey>) -> Vec<String> {
    keys.into_iter().map(|key| t!(locale, key)).collect()
}

/// The totals, and then two columns for each question or puzzle: the answer given, and its points.
fn by_player(locale: Locale, results: &Results) -> SheetToWrite<'_> {
    let steps: Vec<_> = results.steps().collect();
    let team = has_teams(results).then_some(key!("team"));
    let totals = [
        key!("column-points"),
        key!("column-right"),
        key!("column-answers"),
        key!("column-asked"),
        key!("column-percent"),
    ];
    let mut headings = headings(
        locale,
        [key!("column-place"), key!("column-player")].into_iter().chain(team).chain(totals),
    );
    for (place, result) in (1..).zip(&steps) {
        let points = t!(locale, if result.void { "voided" } else { "column-points" });
        headings
            .extend([asked(locale, result.posed), points].map(|text| format!("{place}. {text}")));
    }
    let row = move |(seat, player): (Seat, &Player)| {
        let Tally { asked, answered, right } = results.tally(seat);
        let mut row = vec![number(player.rank), Cell::Text(player.name.clone())];
        row.extend(player.team.map(|team| Cell::Text(team_name(locale, team))));
        row.push(Cell::Number(player.score.into()));
        row.extend([right, answered, asked, percent(right, asked)].map(number));
        for result in &steps {
            let points = results.points(result.step, seat);
            row.extend([
                Cell::Text(answer(locale, results, result, seat)),
                Cell::Number(points.into()),
            ]);
        }
        row
    };
    let rows = Box::new(results.standings().map(row));
    SheetToWrite { name: t!(locale, "results-players"), headings, rows, frozen_columns: 2 }
}

/// What a player chose or handed in.
fn answer(locale: Locale, results: &Results, result: &StepResult, seat: Seat) -> String {
    if !results.was_there(result.step, seat) {
        return t!(locale, "results-absent");
    }
    let answer = results.given(result.step, seat);
    answer.map(|answer| given(locale, result.posed, answer)).unwrap_or_default()
}

fn by_team(locale: Locale, results: &Results) -> SheetToWrite<'_> {
    let rows = results.team_standings().into_iter().map(move |row| {
        let mean = Cell::Number((row.mean * 10.0).round() / 10.0);
        vec![number(row.rank), Cell::Text(team_name(locale, row.team)), mean]
    });
    SheetToWrite {
        name: t!(locale, "teams"),
        headings: headings(locale, [key!("column-place"), key!("team"), key!("column-points")]),
        rows: Box::new(rows),
        frozen_columns: 0,
    }
}

fn by_contestant(locale: Locale, results: &Results) -> SheetToWrite<'_> {
    let prizes = prizes(locale, results).into_iter();
    SheetToWrite {
        name: t!(locale, "show-hot-seat"),
        headings: headings(locale, [key!("chair-contestant"), key!("column-prize")]),
        rows: Box::new(prizes.map(|(name, prize)| vec![Cell::Text(name), Cell::Text(prize)])),
        frozen_columns: 0,
    }
}

fn by_question(locale: Locale, results: &Results) -> SheetToWrite<'_> {
    let keys = [
        key!("column-question"),
        key!("column-right-answer"),
        key!("column-answered"),
        key!("column-right"),
        key!("column-percent"),
        key!("voided"),
        key!("players"),
    ];
    let rows = hardest_first(results).into_iter().map(move |result| {
        let question = result.posed.question();
        let right = question.map(|question| {
            crate::web::pages::kinds::describe(locale, &question.key, &question.key.right())
        });
        vec![
            Cell::Text(asked(locale, result.posed)),
            Cell::Text(right.unwrap_or_default()),
            number(result.answered),
            number(result.right),
            number(result.percent()),
            Cell::Text(if result.void { t!(locale, "yes") } else { String::new() }),
            number(result.asked),
        ]
    });
    SheetToWrite {
        name: t!(locale, "round-questions"),
        headings: headings(locale, keys),
        rows: Box::new(rows),
        frozen_columns: 0,
    }
}
