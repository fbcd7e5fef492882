//! The pilot's controls.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    id::{Id, Reference},
    navigation::Order,
    value::{Axis, WarpFactor},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum HelmCommand {
    /// Sets the impulse engines, from -1 (full astern) to 1 (full ahead).
    #[serde(rename = "helm.throttle")]
    Throttle { level: Axis },
    /// Holds the sticks at these positions until told otherwise. Turning drops a heading lock, and any push takes over from the autopilot.
    #[serde(rename = "helm.steer")]
    Steer(Sticks),
    /// Turns toward an object and keeps facing it. Warp then ends at that object.
    #[serde(rename = "helm.face")]
    Face { target: Reference },
    /// Engages warp at a factor from 1 to 5, or leaves warp with 0.
    #[serde(rename = "helm.warp")]
    Warp { factor: WarpFactor },
    /// Switches the inertial dampeners. Without them the ship drifts.
    #[serde(rename = "helm.dampeners")]
    Dampeners { on: bool },
    /// Switches automatic levelling of the wings.
    #[serde(rename = "helm.level")]
    Level { on: bool },
    /// Leaves warp, cuts the engines and the autopilot, and brings the ship to rest.
    #[serde(rename = "helm.stop")]
    Stop {},
    /// Turns the ship along the plotted course, ready to engage.
    #[serde(rename = "helm.lock_course")]
    LockCourse {},
    /// Has the autopilot fly the plotted course.
    #[serde(rename = "helm.engage")]
    Engage {},
    /// Gives the autopilot an order about something that the ship knows of.
    #[serde(rename = "helm.order")]
    Order { order: Order },
    /// Asks a station in the same system for a berth.
    #[serde(rename = "dock.request")]
    RequestBerth { station: Reference },
    /// Clamps on to the berth: within 150 m, facing it, and below 100 m/s.
    #[serde(rename = "dock.clamp")]
    Clamp {},
    /// Gives up the berth, pushing off if the ship is clamped.
    #[serde(rename = "dock.release")]
    Undock {},
}

/// Both sticks. An axis that is left out is centred.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Sticks {
    /// Nose right.
    pub yaw: Axis,
    /// Nose up.
    pub pitch: Axis,
    /// Right wing down.
    pub roll: Axis,
    /// Slide right.
    pub right: Axis,
    /// Slide up.
    pub up: Axis,
    /// Slide forward.
    pub forward: Axis,
}

impl Sticks {
    pub fn turning(&self) -> bool {
        self.yaw.get() != 0.0 || self.pitch.get() != 0.0
    }
}

/// Where a ship's switches and levers stand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Levers {
    pub throttle: Axis,
    pub warp: WarpFactor,
    pub dampeners: bool,
    pub level: bool,
    /// The object that the ship keeps facing.
    pub lock: Option<Id>,
}

impl Default for Levers {
    fn default() -> Self {
        Self { throttle: Axis::default(), warp: WarpFactor::default(), dampeners: true, level: true, lock: None }
    }
}
