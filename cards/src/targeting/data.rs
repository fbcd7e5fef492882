//! The weapons and the shields. The scope draws the viewscreen's data.

use model::{
    combat::{Arc, Facing, Subsystem, WeaponsCommand},
    content::{Class, Key},
    intel::{Condition, Dossier, Nearby},
    panel::{Card, Duty},
    value::Name,
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Targeting", duties: &[Duty::Weapons], needs_seat: true };

live::declare! {
    owner "targeting" of flight::Flight;
    request Fit -> Armoury;
    request Controls -> Console;
    request Targets -> Vec<Nearby>;
    request Lock -> Option<Dossier>;
    stream Charges;
}

send!(send_weapons, "card/targeting", WeaponsCommand);

#[derive(Serialize, Deserialize)]
pub struct Fit;

#[derive(Serialize, Deserialize)]
pub struct Controls;

#[derive(Serialize, Deserialize)]
pub struct Targets;

#[derive(Serialize, Deserialize)]
pub struct Lock;

#[derive(Serialize, Deserialize)]
pub struct Charges;

/// Each bank and tube has a record with its charge as the free number, under an id that no object can have.
impl Charges {
    pub fn bank(index: usize) -> u32 {
        u32::MAX - 32 + index as u32
    }

    pub fn tube(index: usize) -> u32 {
        u32::MAX - 16 + index as u32
    }
}

/// What the ship was built with.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Armoury {
    pub class: Option<Key<Class>>,
    pub banks: Vec<Name>,
    pub tubes: Vec<Name>,
    /// The id, name and description of each.
    pub warheads: Vec<(String, Name, String)>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Console {
    pub condition: Condition,
    pub raised: bool,
    pub reinforced: Option<Facing>,
    pub aim: Option<Subsystem>,
    pub focus: f32,
    pub frequency: u8,
    pub auto: bool,
    pub banks: Vec<Mount>,
    pub tubes: Vec<Mount>,
    /// In the order of [`Armoury::warheads`].
    pub magazine: Vec<u8>,
    /// How many torpedoes are homing on the ship.
    pub incoming: usize,
}

/// A bank or a tube.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Mount {
    /// None for an empty tube.
    pub arc: Option<Arc>,
    /// Why it cannot fire at the target.
    pub objection: Option<String>,
    /// For a tube, its place in [`Armoury::warheads`].
    pub warhead: Option<usize>,
}

#[cfg(feature = "ssr")]
mod server {
    use flight::{Aboard, Flight};
    use live::{
        Record,
        hub::{Resolve, Select},
        stream::Selection,
    };
    use model::event::Publish;
    use sim::{
        combat::{Objection, Shields, Weapons},
        objects::Ship,
    };

    use super::*;

    const MOST_TARGETS: usize = 12;

    impl Resolve<Flight> for Fit {
        type Viewer = Aboard;

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Armoury, String> {
            let (content, key) = (flight.world().content(), aboard.get::<Ship>(flight)?.class);
            let (class, warheads) = (&content.classes[key], &content.warheads);
            let describe = |&(key, _): &(_, u8)| {
                (warheads.id(key).into(), warheads[key].name.clone(), warheads[key].description.clone())
            };
            Ok(Armoury {
                class: Some(key),
                banks: class.beams.iter().map(|bank| bank.name.clone()).collect(),
                tubes: class.tubes.iter().map(|tube| tube.name.clone()).collect(),
                warheads: aboard.get::<Weapons>(flight)?.magazine.iter().map(describe).collect(),
            })
        }
    }

    impl Resolve<Flight> for Controls {
        type Viewer = Aboard;

        fn filter(&self, aboard: &Aboard, publish: &Publish) -> bool {
            *publish == Publish::Ship(aboard.ship)
        }

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Console, String> {
            let (world, weapons, shields) =
                (flight.world(), aboard.get::<Weapons>(flight)?, aboard.get::<Shields>(flight)?);
            let (armament, condition) =
                world.armament(aboard.ship).zip(world.condition(aboard.ship)).ok_or("your ship is gone")?;
            let mount = |arc, objection: Option<Objection>, warhead| Mount {
                arc,
                objection: objection.map(|it| it.words().0.into()),
                warhead,
            };
            let kind = |load: &Option<(_, f32)>| {
                weapons.magazine.iter().position(|&(key, _)| Some(key) == load.map(|load| load.0))
            };
            let tubes = armament.tubes.into_iter().zip(&weapons.tubes);
            Ok(Console {
                condition,
                raised: shields.raised,
                reinforced: shields.reinforced,
                aim: weapons.aim,
                focus: weapons.focus.get(),
                frequency: weapons.frequency.get(),
                auto: weapons.auto,
                banks: armament.banks.into_iter().map(|(arc, objection)| mount(Some(arc), objection, None)).collect(),
                tubes: tubes.map(|((arc, objection), load)| mount(arc, objection, kind(load))).collect(),
                magazine: weapons.magazine.iter().map(|&(_, count)| count).collect(),
                incoming: world.battle().incoming(aboard.ship).count(),
            })
        }
    }

    impl Resolve<Flight> for Targets {
        type Viewer = Aboard;

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Vec<Nearby>, String> {
            Ok(aboard.viewpoint(flight)?.nearby(MOST_TARGETS))
        }
    }

    impl Resolve<Flight> for Lock {
        type Viewer = Aboard;

        fn filter(&self, aboard: &Aboard, publish: &Publish) -> bool {
            *publish == Publish::Ship(aboard.ship)
        }

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Option<Dossier>, String> {
            let view = aboard.viewpoint(flight)?;
            Ok(aboard.get::<Weapons>(flight)?.target.and_then(|target| view.dossier(target)))
        }
    }

    impl Select<Flight> for Charges {
        type Viewer = Aboard;

        fn select(&self, flight: &Flight, aboard: &Aboard, selection: &mut Selection) -> Result<(), String> {
            let weapons = aboard.get::<Weapons>(flight)?;
            let banks = weapons.banks.iter().enumerate().map(|(index, &charge)| (Self::bank(index), charge));
            let tubes = weapons
                .tubes
                .iter()
                .enumerate()
                .map(|(index, load)| (Self::tube(index), load.map_or(0.0, |load| load.1)));
            banks.chain(tubes).for_each(|(id, f)| selection.push(Record { id, f, ..Record::default() }));
            Ok(())
        }
    }
}
