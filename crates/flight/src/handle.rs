//! A flight's own thread, and how work gets onto it.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    time::{Duration, Instant},
};

use model::room::FlightSummary;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use crate::{Flight, Running, storage::lock};

/// Callers beyond this many wait their turn, which slows their sockets instead of growing a queue.
const MOST_WAITING_JOBS: usize = 512;
const CLOSED: &str = "this flight has been closed";

enum Job {
    /// Work, which returns what to do once the flight's summary is up to date.
    Work(Box<dyn FnOnce(&mut Running) -> Reply + Send>, OwnedSemaphorePermit),
    /// Sends the screens away if there is a reason to give them.
    Close(Option<&'static str>, Sender<Result<(), String>>),
}

type Reply = Option<Box<dyn FnOnce() + Send>>;

#[derive(Clone)]
pub struct Handle(Arc<Shared>);

struct Shared {
    jobs: Sender<Job>,
    places: Arc<Semaphore>,
    summary: Arc<Mutex<FlightSummary>>,
    is_written: Box<dyn Fn() -> bool + Send + Sync>,
}

impl Handle {
    pub(crate) fn spawn(flight: Flight) -> Result<Self, String> {
        let (jobs, queue) = channel();
        let summary = Arc::new(Mutex::new(flight.summary()));
        let (shown, is_written) = (summary.clone(), Box::new(flight.storage.watch()));
        let thread = std::thread::Builder::new().name("flight".into());
        let thread = thread.spawn(move || run(Running::new(flight), &queue, &shown));
        thread.map_err(|error| format!("cannot start another flight: {error}"))?;
        Ok(Self(Arc::new(Shared { jobs, places: Arc::new(Semaphore::new(MOST_WAITING_JOBS)), summary, is_written })))
    }

    pub fn summary(&self) -> FlightSummary {
        lock(&self.0.summary).clone()
    }

    /// Whether the flight is paused and on disk, and nothing but the hangar refers to it.
    pub(crate) fn is_idle(&self) -> bool {
        Arc::strong_count(&self.0) == 1 && lock(&self.0.summary).paused && (self.0.is_written)()
    }

    async fn queue(&self, work: impl FnOnce(&mut Running) -> Reply + Send + 'static) {
        let place = self.0.places.clone().acquire_owned().await.expect("the semaphore is never closed");
        let _ = self.0.jobs.send(Job::Work(Box::new(work), place));
    }

    /// Queues work without waiting for it to be done.
    pub async fn post(&self, work: impl FnOnce(&mut Running) + Send + 'static) {
        self.queue(|running| running.perform(work).and(None)).await;
    }

    /// Does work between two ticks. By the time it answers, every subscriber has been sent what changed.
    pub async fn call<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Running) -> Result<T, String> + Send + 'static,
    ) -> Result<T, String> {
        let (reply, answer) = oneshot::channel();
        let job = |running: &mut Running| -> Reply {
            let fault = || Err("the flight hit a fault, and is paused at its last good state".into());
            let outcome = running.perform(work).unwrap_or_else(fault);
            Some(Box::new(|| _ = reply.send(outcome)))
        };
        self.queue(job).await;
        answer.await.unwrap_or_else(|_| Err(CLOSED.into()))
    }

    /// Asks the thread to save everything and stop. The answer comes once it has let go of the file.
    pub(crate) fn close(&self, reason: Option<&'static str>) -> Receiver<Result<(), String>> {
        let (reply, answer) = channel();
        let _ = self.0.jobs.send(Job::Close(reason, reply));
        answer
    }
}

fn run(mut running: Running, queue: &Receiver<Job>, summary: &Mutex<FlightSummary>) {
    let opened = Instant::now();
    // A flight too large to keep up would otherwise tick between every two jobs, and answer hardly any.
    let mut jobs_until = Duration::ZERO;
    loop {
        let wake = running.next_wake();
        let job = queue.recv_timeout(wake.map_or(Duration::MAX, |wake| wake.saturating_sub(opened.elapsed())));
        if job.is_err() || opened.elapsed() >= jobs_until {
            let began = opened.elapsed();
            running.advance(began);
            jobs_until = opened.elapsed() + (opened.elapsed() - began) / 2;
        }
        let reply = match job {
            Ok(Job::Work(work, _place)) => work(&mut running),
            Ok(Job::Close(reason, reply)) => {
                reason.into_iter().for_each(|reason| running.dismiss(reason));
                running.flight.set_paused(true);
                let closed = running.flight.close();
                *lock(summary) = running.flight.summary();
                drop(running);
                return drop(reply.send(closed));
            }
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return drop(running.flight.close()),
        };
        *lock(summary) = running.flight.summary();
        reply.into_iter().for_each(|reply| reply());
    }
}
