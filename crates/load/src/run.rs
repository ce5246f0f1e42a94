//! One measurement: rooms open, fill, and play.

use std::time::Duration;

use anyhow::Result;
use futures_util::{StreamExt, TryStreamExt, future::try_join_all, stream};

use crate::{
    Options,
    report::Report,
    room::{self, Room},
    server::Server,
    site::{Guest, Site},
};

const JOINS_IN_FLIGHT: usize = 50;
const SPREAD: Duration = Duration::from_secs(2);

pub async fn run(server: &Server, options: &Options) -> Result<Report> {
    let site = Site::new(server.address)?;
    let idle_rss_mb = server.peak_rss_mb()?;
    let (game, questions) =
        if options.puzzle { ("code", 1) } else { ("questions", options.questions) };
    let mut rooms: Vec<_> = stream::iter(0..options.rooms)
        .map(|_| Room::open(&site, (game, questions)))
        .buffered(JOINS_IN_FLIGHT)
        .try_collect()
        .await?;

    let empty = server.cpu_ms()?;
    // Each keeps its connection open for as long as it is held.
    let _guests = fill(&mut rooms, server, &site, options).await?;
    let join_cpu_ms = server.cpu_ms()? - empty;

    try_join_all(rooms.iter_mut().map(Room::next)).await?;
    let announced = server.cpu_ms()?;
    let (frames_before, bytes_before) = traffic(&rooms);
    let spread = if options.burst { Duration::ZERO } else { SPREAD };
    let mut reaches = Vec::new();
    let mut acks = Vec::new();
    for _ in 0..questions {
        let playing = rooms.iter_mut().map(async |room| match options.puzzle {
            true => room.play_puzzle(spread).await,
            false => room.play_question(spread).await,
        });
        for waits in try_join_all(playing).await? {
            reaches.push(waits.reach);
            acks.extend(waits.acks);
        }
    }
    let question_cpu_ms = (server.cpu_ms()? - announced) / u64::from(questions);
    let peak_rss_mb = server.peak_rss_mb()?;
    let (frames, bytes) = traffic(&rooms);

    let mut answers_lost = 0;
    for room in rooms.iter().filter(|_| !options.floor && !options.puzzle) {
        answers_lost += room.answers_lost(options.questions as usize).await?;
    }
    Ok(Report {
        rooms: options.rooms,
        players: options.players,
        join_cpu_ms,
        question_cpu_ms,
        idle_rss_mb,
        peak_rss_mb,
        question_reach_ms: percentile_ms(&mut reaches, 50),
        ack_p99_ms: percentile_ms(&mut acks, 99),
        answers_lost,
        frames: (100 * (frames - frames_before) / acks.len()) as f64 / 100.0,
        frame_bytes: (bytes - bytes_before) / (frames - frames_before),
    })
}

async fn fill(
    rooms: &mut [Room],
    server: &Server,
    shared: &Site,
    options: &Options,
) -> Result<Vec<Guest>> {
    let ids = rooms.iter().map(|room| room.id);
    let players = options.players as usize;
    let seats = ids.flat_map(|id| (0..players).map(move |player| (id, player)));
    let joins = stream::iter(seats).map(async |(id, player)| {
        let site = if options.direct { Site::new(server.address)? } else { shared.clone() };
        let guest = site.join(id, &room::name(player)).await?;
        guest.connect(id, "phone").await.map(|phone| (guest, phone))
    });
    let (guests, phones): (Vec<_>, Vec<_>) = joins.buffered(JOINS_IN_FLIGHT).try_collect().await?;
    let mut phones = phones.into_iter();
    rooms.iter_mut().for_each(|room| room.phones.extend(phones.by_ref().take(players)));
    Ok(guests)
}

/// The frames that all phones have had, and their bytes.
fn traffic(rooms: &[Room]) -> (usize, usize) {
    let phones = rooms.iter().flat_map(|room| &room.phones);
    phones.fold((0, 0), |(frames, bytes), phone| (frames + phone.frames, bytes + phone.bytes))
}

fn percentile_ms(times: &mut [Duration], percent: usize) -> f64 {
    let (_, time, _) = times.select_nth_unstable((times.len() - 1) * percent / 100);
    (time.as_secs_f64() * 1e4).round() / 10.0
}
