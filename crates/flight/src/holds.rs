//! Controls that a player holds, such as a stick. They let go when the player goes quiet.

use std::time::Duration;

use live::hub::ConnectionId;
use model::{
    command::CrewCommand,
    id::{ClientId, Id},
};

use crate::{Flight, history::Actor};

/// Three missed repeats, which with one frame to notice is well within a second.
const LONGEST_SILENCE: Duration = Duration::from_millis(700);
/// Keeps the journal to twenty changes a second for each control.
const SHORTEST_GAP: Duration = Duration::from_millis(50);

struct Hold {
    ship: Id,
    /// Also identifies the control.
    release: CrewCommand,
    client: ClientId,
    connection: Option<ConnectionId>,
    wanted: CrewCommand,
    heard: Duration,
    applied: CrewCommand,
    next_change: Duration,
}

#[derive(Default)]
pub struct Holds(Vec<Hold>);

impl Holds {
    /// Notes where a client has a control. One that they have no right to is ignored.
    pub fn hear(&mut self, flight: &Flight, from: (ClientId, ConnectionId), wanted: CrewCommand, now: Duration) {
        let (client, connection) = (from.0, Some(from.1));
        let (Some(release), Ok(ship)) = (wanted.release(), flight.ship_for(client, &wanted)) else { return };
        let old = self.0.extract_if(.., |hold| hold.ship == ship && hold.release == release).next();
        let (applied, next_change) = old.map_or((release.clone(), now), |old| (old.applied, old.next_change));
        self.0.push(Hold { ship, release, client, connection, wanted, heard: now, applied, next_change });
    }

    pub fn disconnect(&mut self, connection: ConnectionId) {
        self.0.iter_mut().for_each(|hold| _ = hold.connection.take_if(|held| *held == connection));
    }

    /// For when the world has been replaced, and its controls released.
    pub fn forget(&mut self) {
        self.0.clear();
    }

    /// Applies the changes that are due, and releases what is no longer held.
    pub fn apply(&mut self, flight: &mut Flight, now: Duration) {
        self.0.retain_mut(|hold| {
            let held = hold.connection.is_some()
                && now - hold.heard <= LONGEST_SILENCE
                && flight.ship_for(hold.client, &hold.wanted) == Ok(hold.ship);
            let (actor, wanted) =
                if held { (Actor::Client(hold.client), &hold.wanted) } else { (Actor::Flight, &hold.release) };
            if *wanted != hold.applied && (now >= hold.next_change || !held) {
                hold.next_change = now + SHORTEST_GAP;
                // What is refused is tried again for as long as it is held.
                if flight.submit(actor, wanted.clone().aboard(hold.ship)).is_ok() {
                    hold.applied = wanted.clone();
                }
            }
            held
        });
    }
}
