//! Which rule carries out which command.

use model::{
    command::{Command, CrewCommand, Outcome, WorldCommand},
    desk::Document,
    event::Publish,
    id::{Id, Reference},
};

use crate::{
    World, autopilot, bridge, combat,
    comms::{Expected, desk, hails, mail, radio, remote},
    diplomacy, engineering, helm, holds, interior, mind, objects,
    reach::{tractor, transporter},
    sensors,
};

impl World {
    /// Carries out a command, or changes nothing and says why not.
    pub fn apply(&mut self, command: &Command) -> Result<Outcome, String> {
        self.just_woken.clear();
        let outcome = match command {
            Command::World(command) => self.direct(command),
            Command::Crew { ship, command } => {
                self.aboard(ship, |world, ship| world.work(ship, command)).map(|()| Outcome::default())
            }
            Command::Flight(_) | Command::Seat(_) => Err("this command needs a running flight".into()),
        };
        outcome.inspect_err(|_| self.put_back_to_sleep())
    }

    /// Does something to a ship, which defaults to the first crewed one.
    fn aboard(
        &mut self,
        ship: &Option<Reference>,
        act: impl FnOnce(&mut Self, Id) -> Result<(), String>,
    ) -> Result<(), String> {
        let ship = self.objects.find_or_first_crewed(ship.as_ref())?;
        act(self, ship).map(|()| self.news.publishes.push(Publish::Ship(ship)))
    }

    fn work(&mut self, ship: Id, command: &CrewCommand) -> Result<(), String> {
        match command {
            CrewCommand::Helm(command) => helm::apply(self, ship, command),
            CrewCommand::Course(command) => autopilot::plot(self, ship, command),
            CrewCommand::Weapons(command) => combat::apply(self, ship, command),
            CrewCommand::Power(command) => engineering::apply_power(self, ship, command),
            CrewCommand::Coolant(command) => engineering::apply_coolant(self, ship, command),
            CrewCommand::Captain(command) => bridge::apply(self, ship, command),
            CrewCommand::Sensors(command) => sensors::apply(self, ship, command),
            CrewCommand::Damage(command) => interior::apply_damage(self, ship, command),
            CrewCommand::Cargo(command) => interior::apply_cargo(self, ship, command),
            CrewCommand::Transporter(command) => transporter::apply(self, ship, command),
            CrewCommand::Tractor(command) => tractor::apply(self, ship, command),
            CrewCommand::Radio(command) => radio::apply(self, ship, command),
            CrewCommand::Mail(command) => mail::apply(self, ship, command),
            CrewCommand::Remote(command) => remote::apply(self, ship, command),
            CrewCommand::Desk(command) => desk::apply(self, ship, command),
        }
    }

    fn direct(&mut self, command: &WorldCommand) -> Result<Outcome, String> {
        let mut outcome = Outcome::default();
        match command {
            WorldCommand::SpawnBody(body) => outcome.id = Some(objects::spawn_body(self, body)?),
            WorldCommand::SpawnShip(ship) => outcome.id = Some(objects::spawn_ship(self, ship)?),
            WorldCommand::Move { object, position, system } => {
                objects::relocate(self, object, position.get(), system.as_deref())?
            }
            WorldCommand::Remove { object } => objects::remove(self, object)?,
            WorldCommand::Order { ship, order } => {
                self.resolve(ship).and_then(|ship| autopilot::order(self, ship, order, false))?
            }
            WorldCommand::OrderGroup { ships, order } => outcome.notice = autopilot::order_group(self, ships, order)?,
            WorldCommand::Damage { ship, amount, system } => {
                combat::damage_by_order(self, ship, amount.get(), *system)?
            }
            WorldCommand::Repair { ship } => combat::repair(self, ship)?,
            WorldCommand::Relate { faction, other, standing } => {
                diplomacy::relate_by_order(self, [faction, other], *standing)?
            }
            WorldCommand::Regard { faction, ship, standing } => {
                diplomacy::regard_by_order(self, faction, ship, *standing)?
            }
            WorldCommand::SetObjective { title, state } => bridge::set_objective(self, title, *state)?,
            WorldCommand::RemoveObjective { title } => bridge::remove_objective(self, title)?,
            WorldCommand::Surrender { ship } => mind::surrender_by_order(self, ship)?,
            WorldCommand::Welcome { ship } => holds::welcome(self, ship)?,
            WorldCommand::Voice { ship, dialogue } => hails::set_voice(self, ship, dialogue.as_deref())?,
            WorldCommand::Hazard { ship, room, hazard } => {
                self.aboard(ship, |world, ship| interior::set_hazard(world, ship, room, *hazard))?
            }
            WorldCommand::AddCargo { object, load, count } => holds::add(self, object.as_ref(), load, count.get())?,
            WorldCommand::RemoveCargo { object, load, count } => {
                holds::remove(self, object.as_ref(), load, count.get())?
            }
            WorldCommand::TransferCargo(transfer) => holds::transfer(self, transfer)?,
            WorldCommand::StartHail(hail) => self.aboard(&hail.ship, |world, ship| hails::start(world, ship, hail))?,
            WorldCommand::Speak { ship, text, speaker, replies } => {
                self.aboard(ship, |world, ship| hails::speak(world, ship, text, speaker.as_ref(), replies))?
            }
            WorldCommand::ReleaseHail { ship } => self.aboard(ship, hails::release)?,
            WorldCommand::DeliverMail(letter) => {
                self.aboard(&letter.ship, |world, ship| mail::deliver(world, ship, letter))?
            }
            WorldCommand::ExpectCode { code, reply, commands } => {
                remote::expect(self, Expected { code: code.clone(), reply: reply.clone(), commands: commands.clone() })?
            }
            WorldCommand::AnswerCode { ship, code, accept, reply } => {
                self.aboard(ship, |world, ship| remote::answer(world, ship, code, *accept, reply.as_ref()))?
            }
            WorldCommand::GiveDocument { ship, title, text, picture } => {
                let document =
                    Document { title: title.clone(), text: text.clone(), picture: picture.clone(), read: false };
                self.aboard(ship, |world, ship| desk::give(world, ship, document))?
            }
            WorldCommand::RemoveDocument { ship, title } => {
                self.aboard(ship, |world, ship| desk::take_back(world, ship, title))?
            }
            WorldCommand::Tune { aggression, hull_floor } => {
                self.battle.aggression = aggression.unwrap_or(self.battle.aggression);
                self.battle.hull_floor = hull_floor.unwrap_or(self.battle.hull_floor);
                self.news.publishes.push(Publish::Objects);
            }
        }
        Ok(outcome)
    }
}
