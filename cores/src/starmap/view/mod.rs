//! The director's map: pan, zoom, select, spawn, drag to move, and remove.

mod inspector;
mod map;
mod spawner;

use icondata_lu::{LuCrosshair, LuMinus, LuOrbit, LuPlus};
use leptos::prelude::*;
use live::browser::{Answer, use_request};
use model::{
    chart::{Chart, Contacts},
    command::Command,
    id::Id,
};
use ui::{outbox::Outbox, widgets::IconButton};

use self::{
    inspector::{Finder, Inspector},
    map::{Camera, MapCanvas},
    spawner::{Plan, Spawner},
};
use super::data::{Map, Traffic};
use crate::send::send_command;

pub const ICON: icondata_core::Icon = icondata_lu::LuMap;

/// What each part of the core needs.
#[derive(Clone, Copy)]
struct Starmap {
    chart: Answer<Chart>,
    contacts: Answer<Contacts>,
    outbox: Outbox<Command>,
    camera: StoredValue<Camera>,
    selected: RwSignal<Option<Id>>,
    /// What a click on the map will add.
    plan: RwSignal<Option<Plan>>,
}

pub fn view() -> impl IntoView {
    let map = Starmap {
        chart: use_request(Map),
        contacts: use_request(Traffic),
        outbox: Outbox::new(send_command),
        camera: StoredValue::default(),
        selected: RwSignal::default(),
        plan: RwSignal::default(),
    };
    let zoom = move |factor| map.camera.update_value(|camera| camera.zoom(factor));
    view! {
        <div class="starmap" class:placing=move || map.plan.read().is_some()>
            <MapCanvas map />
            <div class="row starmap-tools">
                <Spawner map />
                <Finder map />
                <IconButton icon=LuCrosshair label="Crew" shown=true on_click=move |_| map.camera.set_value(Camera::default()) />
                <IconButton icon=LuOrbit label="System" shown=true
                    on_click=move |_| map.chart.peek().into_iter().for_each(|chart| map.camera.set_value(Camera::whole(&chart))) />
                <IconButton icon=LuPlus label="Zoom in" on_click=move |_| zoom(2.5) />
                <IconButton icon=LuMinus label="Zoom out" on_click=move |_| zoom(0.4) />
            </div>
            <Inspector map />
        </div>
    }
}
