//! What a crew has found out, and the scans by which they do.

use std::collections::{BTreeMap, BTreeSet};

use model::{
    combat::{SensorsCommand, Subsystem},
    event::{EventKind, Publish},
    id::Id,
    intel::Depth,
    units::{TICKS_PER_SECOND, Tick},
};
use serde::{Deserialize, Serialize};

use crate::{STEP, World, objects::Ship};

/// At no distance, to identify a contact and then to scan it fully. Each takes twice as long at the edge of range.
const SCAN_SECONDS: [f64; 2] = [3.0, 5.0];
const MOST_BULLETINS: usize = 4;
const BULLETIN_TICKS: Tick = 8 * TICKS_PER_SECOND;

/// Only a crewed ship has this. Any other knows what it detects.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Intel {
    /// What is being scanned, and how far along that is, from 0 to 1.
    pub scan: Option<(Id, f32)>,
    pub(crate) scanned: BTreeMap<Id, Depth>,
    /// Those that have fired on the ship, which shows them to be hostile without a scan.
    pub(crate) assailants: BTreeSet<Id>,
    bulletins: Vec<(Tick, String)>,
}

pub(crate) fn apply(world: &mut World, ship: Id, command: &SensorsCommand) -> Result<(), String> {
    let scan = world.objects.get::<Intel>(ship).ok_or("only a crewed ship needs to scan")?.scan;
    let scan = match command {
        SensorsCommand::Cancel {} => None,
        SensorsCommand::Scan { target } => {
            let target = world.resolve_for(ship, target)?;
            rate(world, ship, target)?;
            scan.filter(|(same, _)| *same == target).or(Some((target, 0.0)))
        }
    };
    world.objects.get_mut::<Intel>(ship).into_iter().for_each(|intel| intel.scan = scan);
    Ok(())
}

/// The share of a scan that a second achieves, and what it will reveal.
fn rate(world: &World, ship: Id, target: Id) -> Result<(f64, Depth), String> {
    let view = world.viewpoint(ship).ok_or("the ship is gone")?;
    let name = view.name(target);
    let reach = view.share_of_range(target).ok_or_else(|| format!("{name} is out of sensor range"))?;
    world.objects.get::<Ship>(target).ok_or_else(|| format!("{name} is not a ship or a station"))?;
    let (seconds, depth) = match view.depth(target) {
        Depth::Detected => (SCAN_SECONDS[0], Depth::Identified),
        Depth::Identified => (SCAN_SECONDS[1], Depth::Scanned),
        Depth::Scanned => return Err(format!("{name} is already fully scanned")),
    };
    let own = world.objects.get::<Ship>(ship).ok_or("the ship is gone")?;
    own.check(Subsystem::Sensors)?;
    Ok((f64::from(own.performance(Subsystem::Sensors)) / (seconds * (1.0 + reach)), depth))
}

/// Moves each crew's scan on by a tick.
pub(crate) fn scan(world: &mut World) {
    for index in 0..world.objects.crewed().len() {
        let ship = world.objects.crewed()[index];
        let Some(mut intel) = world.objects.get::<Intel>(ship).filter(|intel| intel.scan.is_some()).cloned() else {
            continue;
        };
        let Some((target, done)) = intel.scan.take() else { continue };
        let outcome = rate(world, ship, target).map(|(rate, depth)| (done + (rate * STEP) as f32, depth));
        match outcome {
            Ok((done @ ..1.0, _)) => intel.scan = Some((target, done)),
            Ok((_, depth)) => {
                intel.scanned.insert(target, depth);
                intel.scanned.retain(|&id, _| world.objects.entity(id).is_some());
                intel.assailants.retain(|&id| world.objects.entity(id).is_some());
            }
            Err(_) => {}
        }
        world.objects.set(ship, intel);
        match outcome {
            Ok((..1.0, _)) => {}
            Ok((_, depth)) => {
                let (name, verb) = (
                    world.objects.name(target).to_owned(),
                    if depth == Depth::Scanned { "scanned" } else { "identified" },
                );
                world.tell(EventKind::Scanned, ship, &format!("{verb} {name}"));
                world.notify(ship, format!("Sensors have {verb} {name}"));
                world.news.publishes.push(Publish::Objects);
            }
            Err(_) => world.notify(ship, "The scan was broken off".into()),
        }
    }
}

impl World {
    /// Lets a crew know who another ship is, without a scan.
    pub(crate) fn identify(&mut self, ship: Id, other: Id) {
        if let Some(intel) = self.objects.get_mut::<Intel>(ship) {
            intel.scanned.entry(other).or_insert(Depth::Identified);
            self.news.publishes.push(Publish::Objects);
        }
    }

    /// Puts a line before a ship's crew for a few seconds, if it has one.
    pub(crate) fn notify(&mut self, ship: Id, text: String) {
        let tick = self.tick;
        if let Some(Intel { bulletins, .. }) = self.objects.get_mut(ship) {
            bulletins.retain(|(_, earlier)| *earlier != text);
            bulletins.push((tick, text));
            bulletins.drain(..bulletins.len().saturating_sub(MOST_BULLETINS));
            self.news.publishes.push(Publish::Ship(ship));
        }
    }

    /// Announces what a ship did, and tells each crew that can see it, by the name that they know it by.
    pub(crate) fn broadcast(&mut self, event: EventKind, about: Id, deed: &str) {
        self.tell(event, about, deed);
        for index in 0..self.objects.crewed().len() {
            let ship = self.objects.crewed()[index];
            let view = self.viewpoint(ship).filter(|view| ship != about && view.share_of_range(about).is_some());
            if let Some(name) = view.map(|view| view.name(about)) {
                self.notify(ship, format!("{name} {deed}"));
            }
        }
    }

    /// The latest lines for a ship's crew, oldest first.
    pub fn bulletins(&self, ship: Id) -> Vec<String> {
        let all = self.objects.get::<Intel>(ship).into_iter().flat_map(|intel| &intel.bulletins);
        all.filter(|(tick, _)| self.tick < tick + BULLETIN_TICKS).map(|(_, text)| text.clone()).collect()
    }
}
