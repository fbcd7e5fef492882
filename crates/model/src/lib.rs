//! Plain data shared by the server and the browser: ids, units, commands, events and content schemas.

pub mod bridge;
pub mod chart;
pub mod combat;
pub mod command;
pub mod comms;
pub mod content;
pub mod dashboard;
pub mod desk;
pub mod engineering;
pub mod event;
pub mod field;
pub mod helm;
pub mod id;
pub mod intel;
pub mod interior;
pub mod look;
pub mod navigation;
pub mod panel;
pub mod reach;
pub mod repair;
pub mod room;
pub mod shape;
pub mod space;
pub mod units;
pub mod value;
