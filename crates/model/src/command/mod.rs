//! The only way to change a flight.
//!
//! A command is written `{"command": "noun.verb", ...fields}`. Each group below is an ordinary serde enum, whose
//! variant names and doc comments supply the command names, the schemas and the reference page.

mod catalog;
mod template;
mod world;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, de::DeserializeOwned, ser};
use serde_json::{Map, Value};

pub use self::{
    catalog::{CommandSpec, catalog},
    template::{Blanks, Template},
    world::{DeliverMail, SpawnBody, SpawnShip, StartHail, TransferCargo, WorldCommand},
};
use crate::{
    bridge::CaptainCommand,
    combat::{SensorsCommand, WeaponsCommand},
    comms::{MailCommand, RadioCommand, RemoteCommand},
    desk::DeskCommand,
    engineering::{CoolantCommand, PowerCommand},
    helm::{HelmCommand, Sticks},
    id::{Id, Reference},
    interior::{CargoCommand, DamageCommand},
    navigation::CourseCommand,
    panel::Duty,
    reach::{TractorCommand, TransporterCommand},
    room::{FlightCommand, SeatCommand},
    value::folded,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    World(WorldCommand),
    /// Works the controls of `ship`, which defaults to the first crewed one.
    Crew {
        ship: Option<Reference>,
        command: CrewCommand,
    },
    Flight(FlightCommand),
    Seat(SeatCommand),
}

/// Lists the groups of commands that officers give, each with the duty that it belongs to.
macro_rules! crew_commands {
    ($($variant:ident($group:ty): $duty:ident),* $(,)?) => {
        /// Something an officer does at a station.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum CrewCommand {
            $($variant($group),)*
        }

        impl CrewCommand {
            pub fn duty(&self) -> Duty {
                match self {
                    $(Self::$variant(_) => Duty::$duty,)*
                }
            }

            fn tagged(&self) -> serde_json::Result<Value> {
                match self {
                    $(Self::$variant(command) => serde_json::to_value(command),)*
                }
            }

            fn specs(shared: &Value) -> Vec<CommandSpec> {
                [$(catalog::specs::<$group>(shared, read_crew::<$group>)),*].into_iter().flatten().collect()
            }
        }

        $(impl From<$group> for CrewCommand {
            fn from(command: $group) -> Self {
                Self::$variant(command)
            }
        })*
    };
}

crew_commands! {
    Helm(HelmCommand): Helm,
    Course(CourseCommand): Navigation,
    Weapons(WeaponsCommand): Weapons,
    Sensors(SensorsCommand): Sensors,
    Power(PowerCommand): Power,
    Coolant(CoolantCommand): Coolant,
    Captain(CaptainCommand): Command,
    Damage(DamageCommand): Damage,
    Cargo(CargoCommand): Cargo,
    Transporter(TransporterCommand): Transport,
    Tractor(TractorCommand): Tractor,
    Radio(RadioCommand): Radio,
    Mail(MailCommand): Mail,
    Remote(RemoteCommand): Remote,
    Desk(DeskCommand): Desk,
}

impl CrewCommand {
    /// The objects that it names.
    pub fn references(&self) -> &[Reference] {
        match self {
            Self::Helm(HelmCommand::Order { order }) => order.references(),
            Self::Helm(HelmCommand::Face { target } | HelmCommand::RequestBerth { station: target })
            | Self::Sensors(SensorsCommand::Scan { target }) => std::slice::from_ref(target),
            Self::Course(CourseCommand::Set(place) | CourseCommand::Add(place)) => place.target.as_slice(),
            Self::Weapons(WeaponsCommand::Lock { target })
            | Self::Transporter(TransporterCommand::Lock { target })
            | Self::Tractor(TractorCommand::Lock { target })
            | Self::Radio(RadioCommand::Hail { target }) => target.as_slice(),
            _ => &[],
        }
    }

    /// For a held control, the command that lets go of it.
    pub fn release(&self) -> Option<Self> {
        match self {
            Self::Helm(HelmCommand::Steer(_)) => Some(HelmCommand::Steer(Sticks::default()).into()),
            _ => None,
        }
    }

    pub fn aboard(self, ship: Id) -> Command {
        Command::Crew { ship: Some(ship.into()), command: self }
    }
}

/// The answer to a command that was carried out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Outcome {
    /// The object that the command made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<Id>,
    /// The flight time that a rewind reached.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<f64>,
    /// How the result differs from what was asked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub notice: Option<String>,
}

impl Command {
    /// Reads a command's fields, naming the command and the field in any error.
    pub fn from_fields(mut fields: Map<String, Value>) -> Result<Self, String> {
        let Some(Value::String(name)) = fields.remove("command") else {
            return Err("\"command\" must name a command, such as \"ship.spawn\"".into());
        };
        let name = folded(&name);
        for kind in fields.values_mut().filter_map(|field| field.get_mut("kind")) {
            *kind = kind.as_str().map_or_else(|| kind.clone(), |word| folded(word).into());
        }
        let Some(spec) = catalog().iter().find(|spec| spec.name == name) else {
            let known: Vec<_> = catalog().iter().map(|spec| spec.name.as_str()).collect();
            return Err(format!("there is no command \"{name:.100}\"; the commands are {}", known.join(", ")));
        };
        (spec.read)(name, fields)
    }
}

fn read<T: DeserializeOwned>(key: String, value: Value) -> Result<T, String> {
    let tagged = Value::Object(Map::from_iter([(key, value)]));
    serde_path_to_error::deserialize(tagged).map_err(|error| error.to_string())
}

fn read_crew<T: DeserializeOwned + Into<CrewCommand>>(
    name: String,
    mut fields: Map<String, Value>,
) -> Result<Command, String> {
    let ship = serde_json::from_value(fields.remove("ship").unwrap_or_default());
    let ship = ship.map_err(|error| format!("{name}.ship: {error}"))?;
    Ok(Command::Crew { ship, command: read::<T>(name, fields.into())?.into() })
}

impl<'de> Deserialize<'de> for Command {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_fields(Map::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl Serialize for Command {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (tagged, ship) = match self {
            Self::World(command) => (serde_json::to_value(command), None),
            Self::Crew { ship, command } => (command.tagged(), ship.as_ref()),
            Self::Flight(command) => (serde_json::to_value(command), None),
            Self::Seat(command) => (serde_json::to_value(command), None),
        };
        let tagged = tagged.map_err(ser::Error::custom)?;
        let variant = tagged.as_object().and_then(|object| object.iter().next());
        let Some((name, Value::Object(fields))) = variant else {
            return Err(ser::Error::custom("a command's variant must have named fields"));
        };

        #[derive(Serialize)]
        struct Flat<'a> {
            command: &'a str,
            #[serde(skip_serializing_if = "Option::is_none")]
            ship: Option<&'a Reference>,
            #[serde(flatten)]
            fields: &'a Map<String, Value>,
        }
        Flat { command: name, ship, fields }.serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn error(command: Value) -> String {
        serde_json::from_value::<Command>(command).unwrap_err().to_string()
    }

    #[test]
    fn a_command_is_written_flat() {
        let written = json!({"command": "helm.warp", "ship": "Heron", "factor": 3});
        let command: Command = serde_json::from_value(written.clone()).unwrap();
        assert_eq!(serde_json::to_value(command).unwrap(), written);
    }

    #[test]
    fn errors_name_the_command_and_the_field() {
        assert_eq!(error(json!({"command": "helm.warp", "factor": 9})), "helm.warp.factor: must be from 0 to 5");
        assert!(error(json!({"command": "flight.pause", "now": true})).contains("unknown field `now`"));
        assert!(error(json!({"command": "ship.spwan"})).contains("ship.spawn"));
        assert!(error(json!({"command": "helm.stop", "ship": -1})).starts_with("helm.stop.ship"));
    }
}
