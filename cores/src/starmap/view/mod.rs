//! The director's map: look anywhere, and spawn, move, order and remove things.

mod group;
mod orders;
mod reasons;
mod spawner;

use icondata_lu::{LuTrash2, LuWrench};
use leptos::prelude::*;
use live::browser::{use_changing_request, use_changing_stream, use_request};
use model::{
    chart::Stance,
    command::{Command, WorldCommand},
    id::Id,
    space::Spot,
    value::Position,
};
use ui::{
    gesture::Gesture,
    notice,
    outbox::Outbox,
    starchart::{Controls, DetailsPanel, Finder, Picture, Starchart, StarchartCanvas, ZoomButtons},
    widgets::{Confirm, IconButton},
};

use self::{
    group::{GroupPanel, LassoButton},
    orders::{Menu, OrderMenu},
    reasons::Reasons,
    spawner::{Plan, Spawner},
};
use super::data::{About, Fleet, MapOf, Movement, Search, Stars, Traffic};
use crate::send::send_command;

pub const ICON: icondata_core::Icon = icondata_lu::LuMap;

/// What each part of the core needs.
#[derive(Clone, Copy)]
struct Starmap {
    map: Starchart,
    outbox: Outbox<Command>,
    /// What a click on the map will add.
    plan: RwSignal<Option<Plan>>,
    menu: RwSignal<Option<Menu>>,
    /// What is being dragged. The pin shows where to.
    carried: StoredValue<Option<Id>>,
    /// A drag draws a box around ships, and does not pan.
    boxing: RwSignal<bool>,
}

impl Starmap {
    fn send(self, command: WorldCommand) {
        self.outbox.send(Command::World(command));
    }

    /// A spot as a command names it: a position, and the id of its system.
    fn place(self, spot: Spot) -> Result<(Position, Option<String>), &'static str> {
        let system = self.map.chart.peek().filter(|chart| chart.axes == spot.axes).and_then(|chart| chart.id.clone());
        let outside = "that is between stars: zoom in on a system";
        Ok((Position::try_from(spot.position.to_array()).or(Err(outside))?, Some(system.ok_or(outside)?)))
    }

    fn handle(self, picture: &Picture, gesture: Gesture) -> bool {
        let (Controls { selected, pin, camera, .. }, Some(chart)) = (self.map.controls, self.map.chart.peek()) else {
            return false;
        };
        let placed = |spot| self.place(spot).inspect_err(|reason| notice::refuse(reason)).ok();
        self.menu.set(None);
        if self.draw_box(picture, gesture) {
            return true;
        }
        match (gesture, self.carried.get_value()) {
            (Gesture::Tap(at), _) => match self.plan.get_untracked() {
                Some(plan) => placed(picture.spot_at(at)).into_iter().for_each(|place| plan.carry_out(self, place)),
                None => selected.set(picture.marks.at(at)),
            },
            (Gesture::Menu(at), _) => self.open_menu(picture, at),
            (Gesture::Grab(at), _) => {
                // What stands still has to be selected first, so that panning across a planet does not move it.
                let movable = |id: &Id| chart.place(*id).is_none() || selected.get_untracked() == Some(*id);
                let grabbed = picture
                    .marks
                    .at(at)
                    .filter(movable)
                    .and_then(|id| Some((id, picture.axes.at(picture.position(&chart, id)?))));
                self.carried.set_value(grabbed.map(|(id, _)| id));
                if let Some((id, from)) = grabbed {
                    selected.set(Some(id));
                    pin.set(Some((from, Some(from))));
                    camera.write_value().pan(glam::DVec3::ZERO);
                }
            }
            (Gesture::Drag { to, by }, Some(_)) => {
                pin.write().iter_mut().for_each(|(spot, _)| {
                    spot.position += picture.view.unproject(to) - picture.view.unproject(to - by)
                });
            }
            (Gesture::Release, Some(id)) => {
                self.carried.set_value(None);
                let dropped = pin.try_update(Option::take).flatten().and_then(|(spot, _)| placed(spot));
                dropped.into_iter().for_each(|(position, system)| {
                    self.send(WorldCommand::Move { object: id.into(), position, system })
                });
            }
            _ => return false,
        }
        true
    }
}

pub fn view() -> impl IntoView {
    let (controls, typed) = (Controls::default(), RwSignal::new(String::new()));
    let viewed = move || controls.viewed.get().map(|locale| [locale]);
    let map = Starchart {
        galaxy: use_request(Stars),
        chart: use_changing_request(move || MapOf(viewed())),
        contacts: use_changing_request(move || Traffic(viewed())),
        feed: use_changing_stream(move || Movement(viewed())),
        fleet: use_changing_request(move || Fleet(controls.selected.get())),
        details: use_changing_request(move || About(controls.selected.get())),
        controls,
    };
    let found = use_changing_request(move || Search(Some(typed.get())));
    let (plan, menu, carried, boxing) = Default::default();
    let starmap = Starmap { map, outbox: Outbox::new(send_command), plan, menu, carried, boxing };
    view! {
        <div class="starmap starchart" class:placing=move || starmap.plan.read().is_some() || starmap.boxing.get()>
            <StarchartCanvas map on_gesture=move |picture, gesture| starmap.handle(picture, gesture) />
            <div class="row starchart-tools">
                <Spawner starmap />
                <LassoButton starmap />
                <Finder map typed found />
                <ZoomButtons map />
            </div>
            <DetailsPanel map><Reasons starmap /><Actions starmap /></DetailsPanel>
            <GroupPanel starmap />
            <OrderMenu starmap />
        </div>
    }
}

#[component]
fn Actions(starmap: Starmap) -> impl IntoView {
    let details = starmap.map.selection()?;
    let (id, crewed, asking) = (details.id, details.crewed, RwSignal::new(false));
    let remove = move || starmap.send(WorldCommand::Remove { object: id.into() });
    let repair = move |_| starmap.send(WorldCommand::Repair { ship: id.into() });
    Some(view! {
        <span class="hint">{details.mobile.then_some("Right-click the map to give it an order.")}</span>
        {details.stance.filter(|&stance| stance != Stance::Wreck).map(|_| view! { <IconButton icon=LuWrench label="Repair and rearm" on_click=repair /> })}
        <IconButton icon=LuTrash2 label="Remove" shown=true on_click=move |_| if crewed { asking.set(true) } else { remove() } />
        <Confirm title=format!("Remove {}?", details.name) open=asking action="Remove the ship" on_confirm=remove
            warning="Its crew will go back to the lobby. A rewind brings the ship back, with them aboard." />
    })
}
