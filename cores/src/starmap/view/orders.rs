//! The orders that a right-click offers the selected ship or group.

use glam::DVec2;
use leptos::prelude::*;
use model::{chart::Stance, command::WorldCommand, id::Id, navigation::Order};
use ui::{frames::css_number, notice, starchart::Picture};

use super::Starmap;

#[derive(Clone)]
pub struct Menu {
    /// As shares of the map's width and height.
    at: DVec2,
    ships: Vec<Id>,
    title: String,
    orders: Vec<(&'static str, Order)>,
}

impl Starmap {
    pub fn open_menu(self, picture: &Picture, at: DVec2) {
        let (Some(contacts), Some(chart)) = (self.map.contacts.peek(), self.map.chart.peek()) else { return };
        let mobile = |id: Id| {
            contacts.get(id).filter(|contact| !contacts.is_station(contact) && contact.stance != Stance::Wreck)
        };
        let (under, selection) =
            (picture.marks.at(at), untrack(|| self.map.selection()).filter(|details| details.mobile));
        let group = Some(self.map.controls.group.get_untracked()).filter(|group| !group.is_empty());
        let chosen = selection
            .map(|details| (details.id, details.name))
            .or_else(|| mobile(under?).map(|it| (it.id, it.name.clone())));
        let (ships, title) = match (group, chosen) {
            (Some(group), _) => (group.clone(), format!("{} ships", group.len())),
            (None, Some((ship, name))) => {
                self.map.controls.selected.set(Some(ship));
                (vec![ship], name.to_string())
            }
            (None, None) => return notice::tell("Select a ship first, then right-click where it should go"),
        };

        let mut orders = Vec::new();
        match (under, self.place(picture.spot_at(at))) {
            (Some(id), _) if ships.contains(&id) => {
                orders.push(("Guard this spot", Order::Patrol { points: Vec::new() }))
            }
            (Some(id), _) => {
                let is_ship = contacts.get(id).is_some_and(|contact| contact.stance != Stance::Wreck);
                orders.extend(is_ship.then(|| ("Attack it", Order::Attack { target: id.into() })));
                orders.push(("Defend it", Order::Defend { target: id.into() }));
                orders.extend(mobile(id).map(|_| ("Escort it", Order::Escort { target: id.into() })));
                orders.push(("Go to it", Order::go_to(id)));
                orders.extend(mobile(id).map(|_| ("Follow it", Order::Follow { target: id.into(), distance: None })));
                orders.push(("Orbit it", Order::Orbit { target: id.into(), distance: None }));
                orders.extend(
                    chart
                        .stations
                        .iter()
                        .any(|station| station.id == id)
                        .then(|| ("Dock", Order::Dock { target: id.into() })),
                );
            }
            (None, Ok((position, system))) => {
                orders.push(("Go here", Order::GoTo { position: Some(position), system, target: None }));
                let start = picture.position(&chart, ships[0]).and_then(|start| start.to_array().try_into().ok());
                orders.extend(
                    start.map(|start| ("Patrol to here and back", Order::Patrol { points: vec![position, start] })),
                );
            }
            (None, Err(_)) => {}
        }
        orders.extend([("Flee", Order::Flee {}), ("Hold", Order::Hold {})]);
        self.menu.set(Some(Menu { at: at / picture.view.origin / 2.0, ships, title, orders }));
    }
}

#[component]
pub fn OrderMenu(starmap: Starmap) -> impl IntoView {
    let menu = move |Menu { at, ships, title, orders }| {
        let item = move |(label, order): (&'static str, Order)| {
            let command = match ships[..] {
                [ship] => WorldCommand::Order { ship: ship.into(), order },
                _ => WorldCommand::OrderGroup { ships: ships.iter().map(|&ship| ship.into()).collect(), order },
            };
            let give = move |_| {
                starmap.send(command.clone());
                starmap.menu.set(None);
            };
            view! { <button class="button" role="menuitem" on:click=give>{label}</button> }
        };
        view! {
            <div class="panel order-menu" role="menu" style=format!("--x: {}; --y: {}", css_number(at.x), css_number(at.y))>
                <p class="caption name">{title}</p>
                {orders.into_iter().map(item).collect_view()}
            </div>
        }
    };
    move || starmap.menu.get().map(menu)
}
