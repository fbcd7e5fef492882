//! Slows guessing without locking anybody out.
//!
//! A whole class may share one address, so a right answer from it must keep working. An address with too many wrong
//! answers therefore has every attempt paced: guessing is held to ten tries a second, and a person hardly notices.

use std::{
    collections::{HashMap, VecDeque},
    net::IpAddr,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::http::StatusCode;
use tokio::time::{Instant, sleep_until};

use crate::error::Refused;

const MOST_WRONG: usize = 20;
const WINDOW: Duration = Duration::from_secs(60);
const PACE: Duration = Duration::from_millis(100);
/// Long enough for a class that arrives all at once.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

struct Record {
    /// The latest wrong answers, oldest first.
    wrong: VecDeque<Instant>,
    next_turn: Instant,
}

impl Record {
    fn is_limited(&self) -> bool {
        self.wrong.len() == MOST_WRONG && self.wrong[0].elapsed() < WINDOW
    }
}

#[derive(Default)]
pub struct Limiter(Mutex<HashMap<IpAddr, Record>>);

fn too_many() -> Refused {
    Refused(StatusCode::TOO_MANY_REQUESTS, "too many wrong tries: check it, and try again in a minute".into())
}

impl Limiter {
    fn records(&self) -> MutexGuard<'_, HashMap<IpAddr, Record>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// To be awaited before an attempt is checked.
    pub async fn wait_turn(&self, from: IpAddr) -> Result<(), Refused> {
        let turn = match self.records().get_mut(&from).filter(|record| record.is_limited()) {
            None => return Ok(()),
            Some(record) if record.next_turn > Instant::now() + LONGEST_WAIT => return Err(too_many()),
            Some(record) => {
                let turn = record.next_turn.max(Instant::now());
                record.next_turn = turn + PACE;
                turn
            }
        };
        sleep_until(turn).await;
        Ok(())
    }

    /// Counts a wrong answer, and returns what to tell its sender.
    pub fn count_wrong(&self, from: IpAddr, refusal: Refused) -> Refused {
        let mut records = self.records();
        if records.len().is_power_of_two() {
            records.retain(|_, record| record.wrong.back().is_some_and(|last| last.elapsed() < WINDOW));
        }
        let record =
            records.entry(from).or_insert_with(|| Record { wrong: VecDeque::new(), next_turn: Instant::now() });
        let answer = if record.is_limited() { too_many() } else { refusal };
        record.wrong.drain(..record.wrong.len().saturating_sub(MOST_WRONG - 1));
        record.wrong.push_back(Instant::now());
        answer
    }
}
