//! Beams, flares and explosions, for screens to draw. They change nothing, and are no part of the saved state.

use std::collections::VecDeque;

use glam::DVec3;
use model::{
    combat::FlashKind,
    id::Id,
    space::Locale,
    units::{Tick, seconds},
};

/// The ship that an end follows, its offset from that, and where that ship was.
pub type End = (Option<Id>, DVec3, DVec3);

pub struct Flash {
    /// Counts up, and wraps.
    pub number: u16,
    pub began: Tick,
    /// Every beam is [`FlashKind::TheirBeam`] until somebody sees it.
    pub kind: FlashKind,
    pub locale: Locale,
    pub ends: [End; 2],
    /// In kilometres.
    pub size: f32,
}

#[derive(Default)]
pub struct Flashes {
    /// Oldest first.
    list: VecDeque<Flash>,
    last_number: u16,
}

impl Flashes {
    pub(crate) fn add(&mut self, tick: Tick, kind: FlashKind, locale: Locale, ends: [End; 2], size: f32) {
        while self.list.pop_front_if(|oldest| !oldest.is_showing(tick)).is_some() {}
        self.last_number = self.last_number.wrapping_add(1);
        self.list.push_back(Flash { number: self.last_number, began: tick, kind, locale, ends, size });
    }

    pub(super) fn burst(&mut self, tick: Tick, kind: FlashKind, locale: Locale, at: DVec3, size: f32) {
        self.add(tick, kind, locale, [(None, DVec3::ZERO, at); 2], size);
    }

    /// Newest first.
    pub fn showing(&self, tick: Tick) -> impl Iterator<Item = &Flash> {
        self.list.iter().rev().filter(move |flash| flash.is_showing(tick))
    }
}

impl Flash {
    pub fn age(&self, tick: Tick) -> f32 {
        seconds(tick - self.began) as f32
    }

    /// A little longer than it is drawn for, since screens run behind.
    fn is_showing(&self, tick: Tick) -> bool {
        self.age(tick) < self.kind.seconds() + 0.15
    }
}
