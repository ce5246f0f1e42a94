//! The one task for each room in memory: it commits events, folds the log, and watches the clock.

use std::{sync::Arc, time::Duration};

use hotseat_rules::shows::{Act, Event, Millis, Show};
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep, timeout},
};

use super::{
    Registry,
    beat::{BEAT, Beat},
    intake::Intake,
    log::{Batch, Log},
    outage::{Outage, SLOW},
    room::{End, Job, Room},
};
use crate::{
    clock::Clock,
    model::id::RoomId,
    store::{Store, StoreError},
};

const POLL: Duration = Duration::from_secs(1);
const RETRY: Duration = Duration::from_millis(200);
const WARNS_EVERY: Duration = Duration::from_mins(1);
const LARGEST_BATCH: usize = 20_000;
/// How long answers that wait may keep a round from closing.
const CLOSES_WITHIN: Millis = 1_000;
/// How overdue a round must be to show that no other server is watching its clock.
const UNWATCHED_AFTER: Millis = 2 * CLOSES_WITHIN;
/// The longest that the log goes without an event while a clock runs.
const SHOWS_LIFE_EVERY: Millis = 5_000;
/// How long a room that nobody is looking at stays in memory.
const LINGERS: Millis = 60_000;

pub(super) struct RoomTask {
    log: Log,
    waiting: mpsc::Receiver<Job>,
    intake: Intake,
    polls: Vec<oneshot::Sender<()>>,
    outage: Outage,
    /// The turn in whose last moments the room was loaded. Either another server has been keeping
    /// it, and will close it, or none has, and it must reopen.
    came_late_to: Option<u32>,
    /// The last batch that the stored results take in.
    stored_seq: i64,
    warned_at: Option<Instant>,
}

impl RoomTask {
    pub(super) async fn load(
        store: &Store,
        clock: &Clock,
        id: RoomId,
    ) -> Result<Option<Self>, StoreError> {
        let Some((stored, script)) = store.room(id).await?.zip(store.room_script(id).await?) else {
            return Ok(None);
        };
        let (seq, show) = match store.finished_show(id).await? {
            Some((seq, finished)) => (seq, Show::from_finished(script, finished)),
            None => (0, Show::new(script)),
        };
        let (room, waiting) = Room::new(stored, show, seq, clock.clone());
        let log = Log { room: room.clone(), store: store.clone(), clock: clock.clone() };
        log.sync(&mut Batch::new([])).await?;
        let last_at = room.show().last_at();
        let now = room.time.at_least(last_at);
        // Those who are still there say so when they reconnect.
        let absences = room.show().duellists().into_iter().map(Act::Away);
        let mut absences: Vec<_> = absences.map(|act| Event(now, act)).collect();
        absences.retain(|event| room.show().judge(event) == Ok(true));
        if !absences.is_empty() {
            log.sync(&mut Batch::new(absences)).await?;
        }

        let show = room.show();
        let mut outage = Outage::new(clock.clone(), last_at);
        outage.suspect_if(now > last_at + SHOWS_LIFE_EVERY + UNWATCHED_AFTER);
        let task = Self {
            log,
            waiting,
            intake: Intake::default(),
            polls: Vec::new(),
            outage,
            came_late_to: show.needs_reopening(now, now).then(|| show.turn()),
            stored_seq: seq,
            warned_at: None,
        };
        Ok(Some(task).filter(|_| !room.is_closed()))
    }

    pub(super) fn room(&self) -> &Arc<Room> {
        &self.log.room
    }

    pub(super) async fn run(mut self, registry: Registry, beat: Beat) {
        let mut used_at = self.room().now();
        loop {
            if !self.intake.is_empty() {
                if self.intake.is_from_players() {
                    beat.next().await;
                }
                used_at = self.room().now();
            }
            for _ in self.intake.len()..LARGEST_BATCH {
                let Ok(job) = self.waiting.try_recv() else { break };
                self.take(job);
            }
            if self.commit().await {
                self.watch_the_clock().await;
                self.store_results().await;
            }
            if self.leave_if_unused(&registry, &mut used_at) {
                return;
            }
            self.polls.drain(..).for_each(|poll| _ = poll.send(()));
            self.wait().await;
        }
    }

    fn take(&mut self, job: Job) {
        match job {
            Job::Submit(submitted) => self.intake.add(submitted),
            Job::Poll(done) => self.polls.push(done),
            Job::Disturb => self.outage.suspect_if(true),
        }
    }

    /// Waits until there is a job, or the clock or the log should be looked at.
    async fn wait(&mut self) {
        let due_in = self.due().map(|due| due.saturating_sub(self.room().now()));
        let longest = match due_in {
            _ if !self.intake.is_empty() => BEAT / 4,
            Some(due_in) => Duration::from_millis(due_in).clamp(BEAT / 4, POLL),
            None => POLL,
        };
        let began = Instant::now();
        if let Ok(Some(job)) = timeout(longest, self.waiting.recv()).await {
            self.take(job);
        }
        self.outage.suspect_if(began.elapsed() > longest + SLOW);
    }

    /// Takes the room out of memory if it is unused or has ended, and says whether it has left.
    fn leave_if_unused(&self, registry: &Registry, used_at: &mut Millis) -> bool {
        let mut rooms = registry.lock();
        let room = self.room();
        // The registry has one handle, and we have another.
        if Arc::strong_count(room) > 2 {
            *used_at = room.now();
        } else if room.now() > *used_at + LINGERS {
            room.end(End::Closed);
        }
        let has_ended = room.has_ended();
        if has_ended && rooms.get(&room.stored.id).is_some_and(|held| Arc::ptr_eq(held, room)) {
            rooms.remove(&room.stored.id);
        }
        has_ended
    }

    /// Commits the events that the show takes, however long the database keeps us waiting, and
    /// refuses the others. Says whether the room has caught up.
    async fn commit(&mut self) -> bool {
        let taken = self.intake.batch(&self.log.room.show());
        let (events, replies): (Vec<_>, Vec<_>) =
            taken.into_iter().map(|submitted| (submitted.event, submitted.done)).unzip();
        let mut batch = Batch::new(events);
        while let Err(error) = self.sync(&mut batch).await {
            // Waiting won't make room on a disk: somebody must be told.
            if let StoreError::Full = error {
                replies.into_iter().for_each(|reply| _ = reply.send(Err(StoreError::Full)));
                return false;
            }
            sleep(RETRY).await;
            // With nothing to commit there is no need to insist, and the room can still leave memory.
            if replies.is_empty() || self.room().has_ended() {
                return false;
            }
        }
        for (reply, verdict) in replies.into_iter().zip(batch.verdicts.unwrap_or_default()) {
            _ = reply.send(Ok(verdict));
        }
        if self.room().has_ended() {
            return false;
        }
        let show = self.log.room.show();
        self.came_late_to.take_if(|turn| *turn != show.turn());
        let now = self.log.room.now();
        let is_in_doubt = self.outage.is_suspected() || self.came_late_to.is_some();
        self.intake.refuse(&show, is_in_doubt && show.needs_reopening(self.outage.since, now));
        true
    }

    /// Stores the results once the show is over, and after each later change. If it fails, the log has everything.
    async fn store_results(&mut self) {
        let seq = self.room().seq();
        if seq == self.stored_seq {
            return;
        }
        let Some(finished) = self.room().show().finished() else { return };
        match self.log.store.set_finished_show(self.room().stored.id, seq, finished).await {
            Ok(()) => self.stored_seq = seq,
            Err(error) => tracing::debug!("a show's results are not stored yet: {error}"),
        }
    }

    /// When this server should act on the clock.
    fn due(&self) -> Option<Millis> {
        let patience = if self.came_late_to.is_some() { UNWATCHED_AFTER } else { 0 };
        let show = self.room().show();
        let for_slow_links =
            show.open_step().map_or(0, |step| self.room().longest_round_trip(step));
        show.due().map(|due| due + patience + for_slow_links)
    }

    /// Adds the event that the clock calls for, if any. A closing that fails is not tried again: after a failure, the
    /// round may have to reopen instead.
    async fn watch_the_clock(&mut self) {
        let mut now = self.room().now();
        let was_out = self.outage.take();
        if was_out {
            // The computer may have slept since the first reading.
            now = self.room().now();
        }
        if let Some(act) = self.timely_act(now, was_out)
            && let Err(error) = self.sync(&mut Batch::new([Event(now, act)])).await
        {
            if let StoreError::Full = error {
                self.intake.fail(&error);
            }
            sleep(RETRY).await;
        }
        // A round that may yet turn out to be unwatched is owed the time since its last event.
        if self.came_late_to.is_none() {
            self.outage.end(now);
        }
    }

    fn timely_act(&self, now: Millis, was_out: bool) -> Option<Act> {
        let overdue = self.due().filter(|&due| due <= now);
        let was_unwatched = self.came_late_to.is_some() && overdue.is_some();
        let show = self.log.room.show();
        let turn = show.turn();
        // Answers that were made in time go into the log before the round closes.
        let is_awaited = |due| {
            (!self.waiting.is_empty() || self.intake.has_before(due)) && now <= due + CLOSES_WITHIN
        };
        let is_quiet = show.is_against_the_clock() && now >= show.last_at() + SHOWS_LIFE_EVERY;
        if (was_out || was_unwatched) && show.needs_reopening(self.outage.since, now) {
            Some(Act::Reopen { turn, since: Some(self.outage.since) })
        } else if let Some(due) = overdue {
            (!is_awaited(due)).then_some(Act::Due { turn })
        } else {
            (is_quiet && self.came_late_to.is_none()).then_some(Act::Watching)
        }
    }

    async fn sync(&mut self, batch: &mut Batch) -> Result<(), StoreError> {
        let began = Instant::now();
        let was_open = self.room().show().open_step();
        let synced = self.log.sync(batch).await;
        // The command that opened this step has waited out an outage, perhaps on another server,
        // so the whole step is owed.
        let show = self.log.room.show();
        let now = self.log.room.now();
        if show.open_step() != was_open && show.needs_reopening(now, now) {
            self.outage.suspect_if(true);
            self.outage.since = 0;
        }
        if let Err(error) = &synced
            && self.warned_at.is_none_or(|at| at.elapsed() > WARNS_EVERY)
        {
            self.warned_at = Some(began);
            tracing::warn!("a room is waiting for the database: {error}");
        }
        self.outage.suspect_if(synced.is_err() || began.elapsed() > SLOW);
        synced
    }
}
