//! Cargo that gets used: torpedoes into the rack and fuel into the tank, and more of it from a dock.

use model::{
    combat::Subsystem,
    content::{Good, Key, RoomKind},
    event::EventKind,
    id::Id,
    interior::{GoodKind, Need},
};

use super::{Floor, Interior, RoomId};
use crate::{World, combat::Weapons, engineering::Power, objects::Ship, reach::Reach};

/// The computer brings up more when a rack or the tank is down to this percentage. An officer can do better.
const NEARLY_OUT: u8 = 15;

/// Where a good is used, how full its rack or tank is, and how many more that would take.
fn appetite(world: &World, ship: Id, floor: &Floor, good: &Good) -> Option<(RoomId, f64, u32)> {
    let class = &world.content.classes[world.objects.get::<Ship>(ship)?.class];
    if let Some(mj) = good.fuel_mj {
        let (tank, fuel) = (class.plant.tank_mj(), world.objects.get::<Power>(ship)?.fuel_mj);
        return Some((floor.first(RoomKind::Reactor)?, fuel / tank, ((tank - fuel) / f64::from(mj.get())) as u32));
    }
    let warhead = world.content.warheads.find("warhead", good.warhead.as_ref()?).ok()?;
    let (held, most) = world.objects.get::<Weapons>(ship)?.rack(&world.content, class, warhead)?;
    Some((floor.housing(Subsystem::Tubes), f64::from(held) / f64::from(most.max(1)), most.saturating_sub(held).into()))
}

impl Interior {
    pub(super) fn needs(&self, world: &World, ship: Id, floor: &Floor) -> Vec<Need> {
        let need = |good: Key<Good>| {
            let (room, share, wanted) = appetite(world, ship, floor, &world.content.goods[good])?;
            let coming = self.hauls.iter().filter(|haul| (haul.good, haul.to) == (good, room)).map(|haul| haul.count);
            let short = wanted.saturating_sub(self.stock(room, good) + coming.sum::<u32>());
            Some(Need { good: good.index() as u16, room, percent: (share * 100.0).ceil() as u8, short })
        };
        world.content.goods.keys().filter_map(need).collect()
    }

    /// Moves one of each good that is where it is used into its rack or tank.
    pub(super) fn feed(&mut self, world: &mut World, ship: Id, floor: &Floor, needs: &[Need]) {
        let content = world.content.clone();
        for (key, room) in needs.iter().map(|need| (Key::new(need.good), need.room)) {
            let good = &content.goods[key];
            let is_wanted = || appetite(world, ship, floor, good).is_some_and(|(.., wanted)| wanted > 0);
            if self.stock(room, key) > 0 && !self.hazards.contains_key(&room) && is_wanted() {
                self.unstow(room, key, 1);
                let warhead = good.warhead.as_ref().and_then(|id| content.warheads.find("warhead", id).ok());
                warhead
                    .zip(world.objects.get_mut::<Weapons>(ship))
                    .into_iter()
                    .for_each(|(it, weapons)| weapons.take_aboard(it));
                good.fuel_mj
                    .zip(world.objects.get_mut::<Power>(ship))
                    .into_iter()
                    .for_each(|(mj, power)| power.fuel_mj += f64::from(mj.get()));
                world.tell(EventKind::CargoUsed, ship, &format!("used 1 {}", good.name));
            }
        }
    }

    /// With no officer at work, brings up what is nearly out, and clears the transporter room.
    pub(super) fn keep_house(&mut self, world: &World, ship: Id, floor: &Floor, needs: &[Need]) {
        let urgent = needs.iter().filter(|need| need.percent <= NEARLY_OUT).flat_map(|need| {
            let good = Key::new(need.good);
            self.sources(good).map(move |from| (good, need.short, from, need.room))
        });
        let (pad, is_idle) =
            (floor.transporter(), world.objects.get::<Reach>(ship).is_some_and(|it| it.transporter.lock.is_none()));
        let roomiest = || floor.such(|room| room.kind == RoomKind::Hold).max_by_key(|&room| self.space(floor, room));
        let clutter = self.stock[usize::from(pad)].iter().filter(|_| is_idle);
        let clutter = clutter.filter_map(|(&good, &count)| Some((good, count, pad, roomiest()?)));
        let mut jobs = urgent.chain(clutter).map(|(good, count, from, to)| {
            (good, count.min(self.spare(from, good)).min(self.space(floor, to)), from, to)
        });
        let job = jobs.find(|&(_, count, from, to)| count > 0 && from != to);
        drop(jobs);
        job.into_iter().for_each(|(good, count, from, to)| self.order_haul(good, count, from, to));
    }

    /// Replaces up to `most` of each torpedo, fuel and part that the ship has fewer of than it started with.
    pub(super) fn resupply(&mut self, world: &World, floor: &Floor, most: u32) {
        for &(room, good, count) in
            floor.outfit.iter().filter(|it| world.content.goods[it.1].kind() != GoodKind::Freight)
        {
            let started: u32 = floor.outfit.iter().filter(|it| it.1 == good).map(|it| it.2).sum();
            let missing = started.saturating_sub(self.aboard(good)).min(count.saturating_sub(self.stock(room, good)));
            self.stow(room, good, missing.min(most).min(self.space(floor, room)));
        }
    }
}
