//! People who keep using the server, whatever is done to it, and count their losses at the end.

use std::{fmt, time::Duration};

use anyhow::{Result, bail};
use tokio::{sync::watch, task::JoinSet, time::sleep};

use super::{imports::Importer, ledger::Audit, show::Show, solo::Bot};
use crate::site::Site;

const BOTS: usize = 4;
const BETWEEN_MOVES: Duration = Duration::from_millis(100);
const PLAYERS_A_ROOM: usize = 12;
const QUESTIONS_A_ROOM: usize = 2;

#[derive(Default)]
pub struct Tally {
    pub solo: Audit,
    pub rooms: Audit,
    pub imports: Audit,
    pub shows: usize,
    pub answers_missed: usize,
    pub imports_resumed: usize,
    pub resent: usize,
}

pub struct Crowd {
    site: Site,
    people: JoinSet<Result<Tally>>,
    is_over: watch::Sender<bool>,
}

impl Crowd {
    /// Starts a crowd, of solo players, to begin with.
    pub fn gather(site: &Site) -> Self {
        let people = JoinSet::new();
        let is_over = watch::Sender::new(false);
        let mut crowd = Self { site: site.clone(), people, is_over };
        (0..BOTS).for_each(|_| crowd.add(play_solo));
        crowd
    }

    pub fn add_host(&mut self) {
        self.add(host_shows);
    }

    pub fn add_teacher(&mut self) {
        self.add(import_files);
    }

    /// Has everyone finish what they are doing, and check all that they have done.
    pub async fn disperse(mut self) -> Result<Tally> {
        self.is_over.send_replace(true);
        let mut total = Tally::default();
        while let Some(tally) = self.people.join_next().await {
            let tally = tally??;
            total.solo += tally.solo;
            total.rooms += tally.rooms;
            total.imports += tally.imports;
            total.shows += tally.shows;
            total.answers_missed += tally.answers_missed;
            total.imports_resumed += tally.imports_resumed;
        }
        Ok(total)
    }

    fn add<F>(&mut self, person: fn(Site, watch::Receiver<bool>) -> F)
    where
        F: Future<Output = Result<Tally>> + Send + 'static,
    {
        self.people.spawn(person(self.site.clone(), self.is_over.subscribe()));
    }
}

async fn play_solo(site: Site, is_over: watch::Receiver<bool>) -> Result<Tally> {
    let mut bot = Bot::new(&site).await?;
    loop {
        // The last move comes after the last fault, and so shows that the server has recovered.
        let is_last = *is_over.borrow();
        if let Some(refusal) = bot.step().await? {
            bail!("a solo move was refused with {}: {}", refusal.status, refusal.text());
        }
        if is_last {
            return Ok(Tally { solo: bot.audit().await?, ..Tally::default() });
        }
        sleep(BETWEEN_MOVES).await;
    }
}

async fn host_shows(site: Site, is_over: watch::Receiver<bool>) -> Result<Tally> {
    let mut shows = Vec::new();
    let mut tally = Tally::default();
    while !*is_over.borrow() {
        let mut show = Show::open(&site, PLAYERS_A_ROOM, QUESTIONS_A_ROOM).await?;
        show.finish().await?;
        shows.push(show);
    }
    for show in &shows {
        tally.add_show(show).await?;
    }
    Ok(tally)
}

async fn import_files(site: Site, is_over: watch::Receiver<bool>) -> Result<Tally> {
    let mut importer = Importer::default();
    while !*is_over.borrow() {
        importer.import(&site).await?;
    }
    let imports_resumed = importer.resume().await?;
    Ok(Tally { imports: importer.audit().await?, imports_resumed, ..Tally::default() })
}

impl Tally {
    /// Audits and counts a show that has finished.
    pub async fn add_show(&mut self, show: &Show) -> Result<()> {
        self.rooms += show.audit().await?;
        self.shows += 1;
        self.answers_missed += show.missed();
        Ok(())
    }

    pub fn is_clean(&self) -> bool {
        [self.solo, self.rooms, self.imports].iter().all(Audit::is_clean)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { solo, rooms, imports, shows, answers_missed, imports_resumed, resent } = self;
        writeln!(out, "  solo games  {solo}")?;
        writeln!(
            out,
            "  rooms       {rooms}; {shows} shows ended, {answers_missed} answers never got in"
        )?;
        if imports.acknowledged > 0 {
            writeln!(out, "  imports     {imports}; {imports_resumed} confirmed again")?;
        }
        write!(out, "  sent again  {resent}")
    }
}
