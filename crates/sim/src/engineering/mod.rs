//! A crewed ship's power and heat. Any other ship has all the power that it needs, and no more.

mod coolant;
mod power;

use model::{
    combat::Subsystem,
    content::Class,
    engineering::{CoolantCommand, PlantState, PowerCommand, SystemState},
    id::Id,
    value::PowerLevel,
};

pub use self::{coolant::Coolant, power::Power};
use crate::{
    TURN_SECONDS, World,
    combat::{Shields, Weapons, damage::impair},
    docking,
    helm::{Helm, Motion},
    objects::Ship,
    sensors::Intel,
};

/// One value for each [`Subsystem`].
type Each<T> = [T; Subsystem::ALL.len()];

/// The share of a system that is lost each second at double power, and at the most heat.
const OVERLOAD_HARM: f32 = 0.012;
const OVERHEAT_HARM: f32 = 0.04;
/// How hard a system works while it only stands by.
const STANDING_BY: f32 = 0.1;
const LOW_FUEL: f64 = 0.1;
/// The percentages that a ship falls back on as its tank empties, with which it can still reach a dock.
const LIMPING_HOME: Each<u8> = [40, 50, 40, 0, 0, 0, 50];

fn parts(world: &World, id: Id) -> Option<(&Class, &Power, &Coolant)> {
    Some((&world.content.classes[world.objects.get::<Ship>(id)?.class], world.objects.get(id)?, world.objects.get(id)?))
}

const NO_PLANT: &str = "only a crewed ship has an engine room";

fn check_system(class: &Class, system: Subsystem) -> Result<(), String> {
    class.has(system).then_some(()).ok_or_else(|| format!("the ship has no {}", system.name().to_lowercase()))
}

pub(crate) fn apply_power(world: &mut World, ship: Id, command: &PowerCommand) -> Result<(), String> {
    let (class, power, _) = parts(world, ship).ok_or(NO_PLANT)?;
    let mut power = power.clone();
    power.apply(class, command)?;
    power.run(class, 0.0);
    install(world, ship, power);
    Ok(())
}

pub(crate) fn apply_coolant(world: &mut World, ship: Id, command: &CoolantCommand) -> Result<(), String> {
    let (class, _, coolant) = parts(world, ship).ok_or(NO_PLANT)?;
    let mut coolant = coolant.clone();
    coolant.apply(class, command, world.tick)?;
    world.objects.set(ship, coolant);
    Ok(())
}

/// Fills the tank and the battery, and cools everything.
pub(crate) fn renew(world: &mut World, ship: Id) {
    if let Some((class, power, _)) = parts(world, ship) {
        let (mut power, coolant) = (power.clone(), Coolant::new(class));
        power.refill(class, 1.0);
        power.run(class, 0.0);
        install(world, ship, power);
        world.objects.set(ship, coolant);
    }
}

fn install(world: &mut World, id: Id, power: Power) {
    let class = world.objects.get::<Ship>(id).map(|ship| ship.class);
    let supply = class.and_then(|class| power.supply(&world.content.classes[class]));
    world.objects.get_mut::<Ship>(id).into_iter().for_each(|ship| ship.supply = supply.clone());
    world.objects.set(id, power);
}

/// How hard each system is working, from 0 to 1.
fn work(world: &World, id: Id) -> Option<Each<f32>> {
    let objects = &world.objects;
    let (helm, weapons, shields) = (objects.get::<Helm>(id)?, objects.get::<Weapons>(id)?, objects.get::<Shields>(id)?);
    let busy = [
        helm.levers.throttle.get().abs(),
        (objects.get::<Motion>(id)?.spin.length() * 2.0).min(1.0),
        f32::from(helm.levers.warp.get() > 0),
        f32::from(weapons.banks.iter().any(|&charge| charge < 1.0)),
        f32::from(weapons.tubes.iter().flatten().any(|&(_, loaded)| loaded < 1.0)),
        f32::from(shields.charge.iter().any(|&charge| charge < 1.0)),
        f32::from(objects.get::<Intel>(id)?.scan.is_some()),
    ];
    Some(busy.map(|busy| busy.max(STANDING_BY)))
}

/// Runs the plant of each crewed ship whose turn it is.
pub(crate) fn tend(world: &mut World) {
    for index in 0..world.objects.crewed().len() {
        let ship = world.objects.crewed()[index];
        if world.rota.is_turn_of(ship, world.tick) {
            tend_ship(world, ship);
        }
    }
}

fn tend_ship(world: &mut World, ship: Id) -> Option<()> {
    let ((class, before, warm), work) = (parts(world, ship)?, work(world, ship)?);
    let (mut power, mut coolant) = (before.clone(), warm.clone());
    power.refill(class, if docking::is_clamped(world, ship) { Power::DOCK_RATE * TURN_SECONDS } else { 0.0 });
    power.run(class, TURN_SECONDS);
    let made = std::array::from_fn(|system| work[system] * power.supplied[system] * power.supplied[system]);
    coolant.run(class, made, world.tick, TURN_SECONDS);

    let [mending, _] = world.objects.get::<Ship>(ship)?.mending(class, world.tick, docking::is_clamped(world, ship));
    let (mut news, reserve) = (Vec::new(), class.plant.tank_mj() * LOW_FUEL);
    news.extend(
        (power.fuel_mj < reserve && before.fuel_mj >= reserve)
            .then(|| "Fuel is low: bring up more from the hold, or dock".to_owned()),
    );
    news.extend(
        (power.is_short(class) && !before.is_short(class))
            .then(|| "Power shortfall: systems are browning out".to_owned()),
    );
    if power.fuel_mj == 0.0 && before.fuel_mj > 0.0 {
        power.asked = LIMPING_HOME.map(PowerLevel::clamped);
        news.push("Out of fuel: only the drives and sensors have power".into());
    }
    let safe = f32::from(SystemState::SAFE_POWER) / 100.0;
    let harms = Subsystem::ALL.map(|system| {
        let (level, heat) = (power.supplied[system as usize], coolant.heat[system as usize]);
        news.extend(
            (heat > 1.0 && warm.heat[system as usize] <= 1.0).then(|| format!("{} overheating", system.name())),
        );
        let overload = OVERLOAD_HARM * ((level - safe) / (2.0 - safe)).max(0.0);
        (system, overload + OVERHEAT_HARM * ((heat - 1.0) / (Coolant::HOTTEST - 1.0)).max(0.0))
    });
    install(world, ship, power);
    world.objects.set(ship, coolant);
    for (system, harm) in harms.into_iter().filter(|&(_, harm)| harm > 0.0) {
        // A system that is being harmed cannot also be mended.
        impair(world, ship, system, (harm + mending) * TURN_SECONDS);
    }
    news.into_iter().for_each(|text| world.notify(ship, text));
    Some(())
}

impl World {
    /// None for a ship without a crew.
    pub fn plant(&self, id: Id) -> Option<PlantState> {
        let ((class, power, coolant), ship) = (parts(self, id)?, self.objects.get::<Ship>(id)?);
        let (plant, percent) = (&class.plant, |share: f32| (share * 100.0).round() as u8);
        let ranked: Vec<_> = power.priority.iter().copied().filter(|&system| class.has(system)).collect();
        let describe = |system: Subsystem| SystemState {
            system,
            asked: power.asked[system as usize].get(),
            supplied: percent(power.supplied[system as usize]),
            performance: percent(ship.performance(system)),
            health: percent(ship.damage.health(system)),
            heat: percent(coolant.heat[system as usize]),
            mw: (power.supplied[system as usize] * plant.draw(system)).round() as u32,
            rank: ranked.iter().position(|&other| other == system).unwrap_or(0) as u8 + 1,
            flow: coolant.flows[system as usize],
        };
        let load = power.reactors_mw / power.running_mw(class).max(f32::MIN_POSITIVE);
        let reactors = power.running.iter().zip(&plant.reactors_mw);
        Some(PlantState {
            reactors: reactors
                .map(|(&on, mw)| (on, (f32::from(on) * mw.get() * load).round() as u32, mw.get().round() as u32))
                .collect(),
            battery: percent(power.battery_mj as f32 / plant.battery_mj.get()),
            fuel: (power.fuel_mj / plant.tank_mj() * 100.0).ceil() as u8,
            battery_mw: power.battery_mw.round() as i32,
            battery_seconds: (power.battery_mw >= 0.5).then(|| (power.battery_mj as f32 / power.battery_mw) as u32),
            demand_mw: power.demand_mw(class).round() as u32,
            systems: Subsystem::ALL.into_iter().filter(|&system| class.has(system)).map(describe).collect(),
            loop_heat: percent(coolant.loop_heat),
            radiator_flow: coolant.radiator_flow(),
            manual_seconds: coolant.manual_until.and_then(|until| self.seconds_until(until)),
        })
    }
}
