//! Snapshot interpolation: turns twenty frames a second into a picture at any moment.

use std::collections::VecDeque;

use super::{Frame, Record};
use crate::protocol::FRAMES_PER_SECOND;

/// Two frames, so that one late frame does not show.
const DELAY_MS: f64 = 100.0;
const FRAME_MS: f64 = 1000.0 / FRAMES_PER_SECOND as f64;
/// A hidden tab never samples, so arrival has to trim.
const MOST_FRAMES: usize = 8;
/// A frame this far from where the clock expects it means a stall or a new server, and not jitter.
const RESYNC_MS: f64 = 400.0;

#[derive(Default)]
pub struct Buffer {
    frames: VecDeque<Frame>,
    /// The server's clock less ours.
    offset_ms: f64,
}

fn time(frame: &Frame) -> f64 {
    f64::from(frame.number) * FRAME_MS
}

impl Buffer {
    pub fn push(&mut self, frame: Frame, now_ms: f64) {
        let error = time(&frame) - now_ms - self.offset_ms;
        let continues = |last: &Frame| last.epoch == frame.epoch && last.number < frame.number;
        if self.frames.back().is_some_and(continues) && error.abs() < RESYNC_MS {
            // An early frame says more about the clock than a late one, which may just have been held up.
            self.offset_ms += error * if error > 0.0 { 0.1 } else { 0.02 };
        } else {
            self.frames.clear();
            self.offset_ms += error;
        }
        if self.frames.len() == MOST_FRAMES {
            self.frames.pop_front();
        }
        self.frames.push_back(frame);
    }

    /// Fills `records`, in order of id, with how things stood 100 ms ago. It never guesses beyond the last frame.
    pub fn sample(&self, now_ms: f64, records: &mut Vec<Record>) {
        records.clear();
        let shown = now_ms + self.offset_ms - DELAY_MS;
        let next = self.frames.partition_point(|frame| time(frame) <= shown);
        let before = next.checked_sub(1).map(|index| &self.frames[index]);
        let (before, after) = match (before, self.frames.get(next)) {
            (Some(before), Some(after)) => (before, after),
            (only, None) | (None, only) => return records.extend(only.into_iter().flat_map(|frame| &frame.records)),
        };
        let share = (shown - time(before)) / (time(after) - time(before));
        let mut earlier = before.records.iter().peekable();
        records.extend(after.records.iter().map(|to| {
            while earlier.next_if(|from| from.id < to.id).is_some() {}
            match earlier.next_if(|from| from.id == to.id) {
                Some(from) if from.s == to.s && from != to => Record {
                    position: from.position + (to.position - from.position) * share,
                    r: from.r.lerp(to.r, share as f32),
                    f: from.f + (to.f - from.f) * share as f32,
                    ..*to
                },
                _ => *to,
            }
        }));
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec3;

    use super::*;

    /// Frames arrive on time at x = 10 per frame, with the given snap counts and epochs.
    fn x_at(now_ms: f64, frames: &[(u8, u8)]) -> f64 {
        let mut buffer = Buffer::default();
        for (number, &(s, epoch)) in (0u32..).zip(frames) {
            let record = Record { id: 1, position: DVec3::X * f64::from(number) * 10.0, s, ..Record::default() };
            buffer.push(Frame { number, epoch, records: vec![record] }, f64::from(number) * FRAME_MS);
        }
        let mut records = Vec::new();
        buffer.sample(now_ms, &mut records);
        records[0].position.x
    }

    #[test]
    fn it_draws_100_ms_behind_and_holds_the_last_frame() {
        assert_eq!(x_at(175.0, &[(0, 0); 4]), 15.0);
        assert_eq!(x_at(900.0, &[(0, 0); 4]), 30.0);
    }

    #[test]
    fn a_jump_or_a_new_epoch_is_not_interpolated() {
        assert_eq!(x_at(175.0, &[(0, 0), (0, 0), (1, 0), (1, 0)]), 20.0);
        assert_eq!(x_at(175.0, &[(0, 0), (0, 0), (0, 0), (0, 1)]), 30.0);
    }
}
