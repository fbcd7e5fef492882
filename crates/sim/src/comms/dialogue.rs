//! Choosing what a ship says, from how things stand between it and a crew.

use model::{
    chart::Stance,
    combat::Subsystem,
    command::{Blanks, Template},
    content::{Branch, Dialogue, Facts, Key, Reply, Stores},
    id::Id,
    value::{Name, Text},
};
use serde_json::{Value, json};

use super::Voice;
use crate::{
    World,
    autopilot::{Autopilot, Brief},
    holds::Load,
    objects::{Conduct, Pose, Ship},
    sensors::Profile,
};

const CLOSE_KM: f64 = 10.0;
const DANGER_KM: f64 = 40.0;
/// Hulls below which a ship is hurt, and beaten. It is also beaten close to one with this many times its might.
const HURT: f32 = 0.7;
const BEATEN: f32 = 0.5;
const OUTGUNNED: u32 = 5;
pub(super) const MOST_REPLIES: usize = 6;
/// `otherwise` and `choices_from` are followed this far, so that a circle of them ends.
const MOST_HOPS: usize = 8;

/// A crew, and whoever it is talking to.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub us: Id,
    pub them: Option<Id>,
}

pub(super) struct Speech {
    pub speaker: Option<Name>,
    pub text: Text,
    /// With their words filled in.
    pub replies: Vec<Reply>,
}

struct Cast<'a>(&'a World, Meeting);

impl Cast<'_> {
    fn find(&self, name: &str) -> Option<Id> {
        let Self(world, Meeting { us, them }) = *self;
        match name {
            "us" => Some(us),
            "them" => them,
            "target" => world.lock_of(us, world.objects.get(us)?),
            _ => None,
        }
    }
}

impl Blanks for Cast<'_> {
    fn value(&self, name: &str) -> Option<Value> {
        self.find(name).map(|id| json!(id))
    }

    fn words(&self, name: &str) -> Option<String> {
        self.find(name).map(|id| self.0.name_for(self.1.us, id))
    }
}

impl World {
    pub(super) fn dialogue_of(&self, id: Id) -> Option<Key<Dialogue>> {
        let faction = &self.content.factions[self.objects.get::<Ship>(id)?.faction];
        let usual = || self.content.dialogues.find("dialogue", faction.dialogue.as_ref()?).ok();
        self.objects.get::<Voice>(id).map(|voice| voice.0).or_else(usual)
    }

    fn might_of(&self, id: Id) -> u32 {
        let parts = || Some((self.objects.get(id)?, self.objects.get(id)?, self.objects.get(id)?));
        parts().map_or(0, |parts| Profile::new(self, parts, false).might)
    }
}

impl Meeting {
    fn holds(self, world: &World, facts: Option<&Facts>) -> bool {
        let (Some(facts), Some(own), Some(view)) =
            (facts, world.objects.get::<Ship>(self.us), world.viewpoint(self.us))
        else {
            return true;
        };
        let other = self.them.and_then(|id| Some((id, world.objects.get::<Ship>(id)?)));
        let they = |test: &dyn Fn(Id, &Ship) -> bool| other.is_some_and(|(id, ship)| test(id, ship));
        let stands = |ship: &Ship, stance| !ship.has_surrendered() && world.diplomacy.stance(own, ship) == stance;
        let is_close = |id| world.gap(self.us, id).is_some_and(|gap| gap < CLOSE_KM);
        let is_beaten = |id, ship: &Ship| {
            let works = |system| world.content.classes[ship.class].has(system) && ship.performance(system) > 0.0;
            ship.hull < BEATEN
                || !(works(Subsystem::Beams) || works(Subsystem::Tubes))
                || (is_close(id) && world.might_of(id) * OUTGUNNED < world.might_of(self.us))
        };
        let in_danger = || {
            let (here, mut found) =
                (world.objects.get::<Pose>(self.us).map(|pose| pose.position).unwrap_or_default(), false);
            view.sight(|seen| {
                found |= seen.pose.position.distance(here) < DANGER_KM && view.stance_of(&seen) == Stance::Hostile
            });
            found
        };
        let has_target = || {
            let target = Cast(world, self).find("target").filter(|&id| Some(id) != self.them);
            target
                .is_some_and(|id| world.objects.get(id).is_some_and(|it| view.stance_toward(id, it) == Stance::Hostile))
        };
        let tests: [(Option<bool>, &dyn Fn() -> bool); 14] = [
            (facts.hostile, &|| they(&|_, it| stands(it, Stance::Hostile))),
            (facts.friendly, &|| they(&|_, it| stands(it, Stance::Friendly))),
            (facts.station, &|| they(&|_, it| world.content.classes[it.class].drives.is_none())),
            (facts.armed, &|| they(&|_, it| world.ratings[it.class.index()].reach > 0.0)),
            (facts.surrendered, &|| they(&|_, it| it.has_surrendered())),
            (facts.beaten, &|| they(&is_beaten)),
            (facts.hurt, &|| they(&|_, it| it.hull < HURT)),
            (facts.fleeing, &|| they(&|_, it| it.conduct == Conduct::Fleeing)),
            (facts.danger, &in_danger),
            (facts.close, &|| they(&|id, _| is_close(id))),
            (facts.escorting, &|| {
                they(&|id, _| world.objects.get(id).map(Autopilot::brief) == Some(Brief::Escort(self.us)))
            }),
            (facts.target, &has_target),
            (facts.we_are_hurt, &|| own.hull < HURT),
            (facts.passengers, &|| world.count(self.us, Load::Passengers) > 0),
        ];
        let has = |id: Option<Id>, stores: &Stores| {
            let held = |good| Some(world.count(id?, Load::find(&world.content, good).ok()?));
            stores.iter().all(|(good, count)| held(good) >= Some(count.get()))
        };
        tests.iter().all(|(wanted, test)| wanted.is_none_or(|wanted| wanted == test()))
            && has(Some(self.us), &facts.we_have)
            && has(self.them, &facts.they_have)
    }

    fn branch<'a>(self, world: &World, branches: &'a [Branch]) -> Option<&'a Branch> {
        branches.iter().find(|branch| self.holds(world, branch.when.as_deref()))
    }

    /// Stops at the first that is refused.
    pub fn give(self, world: &mut World, commands: &[Template]) -> Result<(), String> {
        commands.iter().try_for_each(|command| world.apply(&command.fill(&Cast(world, self))?).map(drop))
    }

    /// Carries out what a node does, and gives what it says.
    pub fn speak(self, world: &mut World, dialogue: Key<Dialogue>, node: &str) -> Result<Speech, String> {
        let content = world.content.clone();
        let find = |world: &World, node: &str| {
            self.branch(world, content.node(dialogue, node)?).ok_or_else(|| "there is nothing to say".to_owned())
        };
        let mut branch = find(world, node)?;
        for hop in 0.. {
            match (self.give(world, &branch.commands), &branch.otherwise) {
                (Ok(()), _) => break,
                (Err(_), Some(node)) if hop < MOST_HOPS => branch = find(world, node)?,
                (Err(reason), _) => return Err(reason),
            }
        }
        let cast = Cast(world, self);
        let menus = std::iter::successors(Some(branch), |branch| find(world, branch.choices_from.as_ref()?).ok());
        let replies =
            menus.take(MOST_HOPS).flat_map(|menu| &menu.choices).filter(|it| self.holds(world, it.when.as_deref()));
        let filled = |reply: &Reply| Reply { say: Name::of(&cast.fill(&reply.say)), when: None, ..reply.clone() };
        let speaker = branch.speaker.as_ref().or_else(|| content.lineage(dialogue).find_map(|it| it.speaker.as_ref()));
        Ok(Speech {
            speaker: speaker.map(|speaker| Name::of(&cast.fill(speaker))),
            text: Text::of(&cast.fill(&branch.says)),
            replies: replies.take(MOST_REPLIES).map(filled).collect(),
        })
    }
}
