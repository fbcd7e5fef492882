//! How ships fly, by hand and by autopilot.

mod handling;
mod orders;
mod trips;

use model::id::Id;
use serde_json::Value;
use sim::{
    Start, World,
    autopilot::Autopilot,
    helm::{Helm, Warp},
    objects::Pose,
};

struct Trial {
    world: World,
    ship: Id,
}

impl Trial {
    fn new(class: &str) -> Self {
        let start = Start { mission: "sandbox".into(), seed: 1, ship: None, class: Some(class.into()) };
        let world = World::start(plugins::built_in().unwrap(), &start).unwrap();
        Self { ship: world.objects().crewed()[0], world }
    }

    fn attempt(&mut self, command: Value) -> Result<(), String> {
        self.world.apply(&serde_json::from_value(command).unwrap()).map(drop)
    }

    fn send(&mut self, command: Value) -> &mut Self {
        self.attempt(command).unwrap();
        self
    }

    fn run(&mut self, seconds: f64) -> &mut Self {
        (0..(seconds * 60.0) as u32).for_each(|_| self.world.step());
        self
    }

    fn get<T: Clone + Send + Sync + 'static>(&self) -> T {
        self.world.objects().get::<T>(self.ship).unwrap().clone()
    }

    /// Runs until the autopilot has nothing more to do.
    fn finish_order(&mut self) -> (f64, String) {
        let began = self.world.seconds();
        while self.world.objects().get::<Autopilot>(self.ship).is_some() {
            self.world.step();
            assert!(self.world.seconds() - began < 400.0, "the order never ended: {:?}", self.world.object(self.ship));
        }
        (self.world.seconds() - began, self.get::<Warp>().report.unwrap_or_default().into())
    }

    fn id(&self, name: &str) -> Id {
        self.world.objects().find(&model::id::Reference::Name(name.into())).unwrap()
    }

    fn position(&self, name: &str) -> glam::DVec3 {
        self.world.objects().get::<Pose>(self.id(name)).unwrap().position
    }

    /// Runs until the drive stops by itself, checking on the way that no body is entered.
    fn finish_warp(&mut self) -> (f64, String) {
        let began = self.world.seconds();
        while self.get::<Helm>().levers.warp.get() > 0 {
            self.world.step();
            let pose = self.get::<Pose>();
            let landmarks = self.world.objects().landmarks(pose.system);
            assert!(landmarks.iter().all(|body| body.solid.altitude(pose.position) > 0.0));
            assert!(self.world.seconds() - began < 300.0, "warp never ended");
        }
        (self.world.seconds() - began, self.get::<Warp>().report.unwrap().into())
    }
}
