//! What the weapons officer's commands do, and the director's.

use model::{
    chart::Stance,
    combat::{Subsystem, WeaponsCommand},
    event::Publish,
    id::{Id, Reference},
};

use super::{
    Damage, Shields, Shot, Weapons, damage, resolve,
    weapons::{BEAM_BERTH_KM, Line, Objection, Platform, TORPEDO_BERTH_KM},
    wrecks,
};
use crate::{
    World, engineering, interior, mind,
    objects::Ship,
    space::{Solid, Surroundings},
};

pub(crate) fn apply(world: &mut World, ship: Id, command: &WeaponsCommand) -> Result<(), String> {
    let parts = world.objects.get::<Weapons>(ship).cloned().zip(world.objects.get::<Shields>(ship).cloned());
    let (mut weapons, mut shields) = parts.ok_or_else(|| format!("{} is not a ship", world.objects.name(ship)))?;
    if let WeaponsCommand::Lock { target } = command {
        weapons.target = target.as_ref().map(|target| lockable(world, ship, target)).transpose()?;
    }
    let platform = world.platform(ship).ok_or("the ship is gone")?;
    let mut shots = Vec::new();
    match *command {
        WeaponsCommand::Lock { .. } => {}
        WeaponsCommand::Aim { system } => weapons.aim = system,
        WeaponsCommand::Focus { level } => weapons.focus = level,
        WeaponsCommand::Tune { frequency } => weapons.frequency = frequency,
        WeaponsCommand::Auto { on } => weapons.auto = on,
        WeaponsCommand::Raise { .. } | WeaponsCommand::Reinforce { .. } if platform.class.shields.is_none() => {
            return Err("the ship has no shields".into());
        }
        WeaponsCommand::Raise { on } => shields.raised = on,
        WeaponsCommand::Reinforce { facing } => shields.reinforced = facing,
        WeaponsCommand::Fire { bank } => shots = fire(world, &platform, &mut weapons, bank)?,
        WeaponsCommand::Intercept {} => {
            let distance =
                |torpedo: &&super::Torpedo| torpedo.position.distance_squared(platform.pose.position).to_bits();
            let nearest = world.battle.incoming(ship).min_by_key(distance).ok_or("no torpedo is homing on the ship")?;
            shots.push(platform.intercept(&mut weapons, nearest).map_err(|objection| match objection {
                Objection::OutOfRange => "the torpedo is still too far off to hit",
                Objection::OutOfArc => "no bank faces the torpedo",
                _ => objection.words().1,
            })?);
        }
        WeaponsCommand::Load { tube, ref warhead } => {
            let (tube, warhead) = (tube_number(&weapons, tube)?, world.content.warheads.find("warhead", warhead)?);
            if weapons.tubes[tube].is_none_or(|(loaded, _)| loaded != warhead) {
                if weapons.magazine.iter().all(|&(carried, _)| carried != warhead) {
                    return Err(format!("the ship carries no {} torpedoes", world.content.warheads[warhead].name));
                }
                if weapons.stock(warhead) == 0 {
                    return Err(format!(
                        "no {} torpedoes are left in the rack: ask Cargo, or dock",
                        world.content.warheads[warhead].name
                    ));
                }
                weapons.load(tube, warhead);
            }
        }
        WeaponsCommand::Launch { tube } => {
            let (tube, line) = (tube_number(&weapons, tube)?, world.line_of_lock(&platform, &weapons));
            platform.check_tube(&weapons, tube, line.as_ref()).map_err(refusal)?;
            let line = line.ok_or(refusal(Objection::NoTarget))?;
            check_line(world, &platform, &line, TORPEDO_BERTH_KM)?;
            shots.extend(platform.launch(&mut weapons, tube, &line));
        }
    }
    world.objects.set(ship, weapons);
    world.objects.set(ship, shields);
    resolve(world, shots);
    Ok(())
}

fn refusal(objection: Objection) -> &'static str {
    objection.words().1
}

fn tube_number(weapons: &Weapons, tube: u8) -> Result<usize, String> {
    Some(tube.into()).filter(|&tube| tube < weapons.tubes.len()).ok_or_else(|| format!("the ship has no tube {tube}"))
}

fn lockable(world: &mut World, ship: Id, target: &Reference) -> Result<Id, String> {
    let id = world.resolve_for(ship, target)?;
    let view = world.viewpoint(ship).ok_or("the ship is gone")?;
    world.objects.get::<Ship>(id).ok_or_else(|| format!("{} is not a ship or a station", view.name(id)))?;
    view.share_of_range(id).map(|_| id).ok_or_else(|| format!("{} is out of sensor range", view.name(id)))
}

fn fire(world: &World, platform: &Platform, weapons: &mut Weapons, bank: Option<u8>) -> Result<Vec<Shot>, String> {
    let line = world.line_of_lock(platform, weapons);
    let banks = (0..weapons.banks.len()).filter(|&index| bank.is_none_or(|bank| index == usize::from(bank)));
    let checked: Vec<_> = banks.map(|bank| platform.check_bank(weapons, bank, line.as_ref()).map(|()| bank)).collect();
    let Some(line) = line.filter(|_| checked.iter().any(Result::is_ok)) else {
        // The objection that is nearest to being met.
        let objection = checked.into_iter().filter_map(Result::err).max();
        return Err(objection.map_or("the ship has no such beam bank", refusal).into());
    };
    check_line(world, platform, &line, BEAM_BERTH_KM)?;
    Ok(checked.into_iter().flatten().map(|bank| platform.fire(weapons, bank, &line)).collect())
}

/// Refuses a shot through anything solid, or through a ship that is not known to be an enemy.
fn check_line(world: &World, platform: &Platform, line: &Line, berth: f64) -> Result<(), String> {
    let (view, mut ships) = (world.viewpoint(platform.id).ok_or("the ship is gone")?, Vec::new());
    view.sight(|seen| {
        if seen.ship.is_some() && view.stance_of(&seen) != Stance::Hostile {
            ships.push(Solid::small(
                seen.identity.id,
                seen.pose.position,
                world.content.classes[seen.class].radius_km(),
            ));
        }
    });
    let surroundings = Surroundings { landmarks: world.objects.landmarks(platform.pose.system), ships: &ships };
    match platform.obstruction(line, berth, surroundings.solids(platform.pose.position).copied()) {
        Some(other) => Err(format!("{} is in the line of fire", view.name(other))),
        None => Ok(()),
    }
}

pub(crate) fn damage_by_order(
    world: &mut World,
    ship: &Reference,
    amount: f32,
    system: Option<Subsystem>,
) -> Result<(), String> {
    let (id, ship) = world.resolve_ship(ship)?;
    match system {
        Some(system) if !world.content.classes[ship.class].has(system) => {
            return Err(format!("{} has no {}", world.objects.name(id), system.name().to_lowercase()));
        }
        Some(system) => damage::impair(world, id, system, amount),
        None if amount >= ship.hull => wrecks::destroy(world, id, None),
        None => world.objects.set(id, Ship { hull: ship.hull - amount, ..ship }),
    }
    world.news.publishes.push(Publish::Ship(id));
    Ok(())
}

pub(crate) fn repair(world: &mut World, ship: &Reference) -> Result<(), String> {
    let ((id, ship), content) = (world.resolve_ship(ship)?, world.content.clone());
    let class = &content.classes[ship.class];
    world.objects.set(id, Ship { hull: 1.0, damage: Damage::default(), ..ship });
    mind::pardon(world, id);
    engineering::renew(world, id);
    interior::renew(world, id);
    world.objects.get_mut::<Shields>(id).into_iter().for_each(|shields| shields.charge = Shields::new(class).charge);
    world.objects.get_mut::<Weapons>(id).into_iter().for_each(|weapons| weapons.restock(&content, class, u8::MAX));
    world.news.publishes.push(Publish::Ship(id));
    Ok(())
}
