//! What cards, cores and pages are made from: widgets, the 2D scope, the WebGL scene, sound and input.

pub mod action;
pub mod decks;
pub mod fault;
pub mod frames;
pub mod gesture;
pub mod keys;
pub mod notice;
pub mod outbox;
pub mod page;
pub mod paint;
pub mod panel;
pub mod picture;
pub mod scene;
pub mod scope;
pub mod sound;
pub mod starchart;
pub mod widgets;
