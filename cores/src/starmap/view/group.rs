//! Selecting several ships, by drawing a box around them.

use icondata_lu::{LuSquareDashed, LuX};
use leptos::{ev, prelude::*};
use live::Record;
use model::{chart::Stance, id::Id};
use ui::{
    gesture::Gesture,
    starchart::Picture,
    widgets::{Choice, Icon, IconButton},
};

use super::Starmap;

impl Starmap {
    /// Says whether the gesture was part of drawing a box.
    pub fn draw_box(self, picture: &Picture, gesture: Gesture) -> bool {
        let controls = self.map.controls;
        match (gesture, controls.lasso.get_value()) {
            (Gesture::Grab(at), _) if self.boxing.get_untracked() => controls.lasso.set_value(Some([at; 2])),
            (Gesture::Drag { to, .. }, Some([from, _])) => controls.lasso.set_value(Some([from, to])),
            (Gesture::Release, Some(corners)) => {
                let group = self.ships_within(picture, corners);
                controls.lasso.set_value(None);
                controls.selected.set(group.first().copied().filter(|_| group.len() == 1));
                controls.group.set(if group.len() > 1 { group } else { Vec::new() });
                self.boxing.set(false);
            }
            (Gesture::Tap(_), _) => {
                controls.group.set(Vec::new());
                return false;
            }
            _ => return false,
        }
        true
    }

    /// Crewed ships are left out, so that a sweep of the hand cannot take a helm from its pilot.
    fn ships_within(self, picture: &Picture, [one, other]: [glam::DVec2; 2]) -> Vec<Id> {
        let Some(contacts) = self.map.contacts.peek() else { return Vec::new() };
        let is_inside = |record: &&Record| {
            let at = picture.view.project(record.position);
            at.clamp(one.min(other), one.max(other)) == at
        };
        let inside = picture.records.iter().filter(is_inside).filter_map(|record| contacts.get(Id(record.id)));
        inside
            .filter(|it| !it.player && !contacts.is_station(it) && it.stance != Stance::Wreck)
            .map(|it| it.id)
            .collect()
    }
}

#[component]
pub fn LassoButton(starmap: Starmap) -> impl IntoView {
    let boxing = starmap.boxing;
    let shift = move |key: ev::KeyboardEvent| _ = (key.key() == "Shift").then(|| boxing.set(key.shift_key()));
    let listeners = [window_event_listener(ev::keydown, shift), window_event_listener(ev::keyup, shift)];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    view! {
        <Choice chosen=boxing title="Drag a box around ships, or hold Shift" on_click=move |_| boxing.set(!boxing.get_untracked())>
            <Icon icon=LuSquareDashed />"Select"
        </Choice>
    }
}

#[component]
pub fn GroupPanel(starmap: Starmap) -> impl IntoView {
    let controls = starmap.map.controls;
    let group = controls.group;
    // Those that are gone leave the group, and picking one thing ends it.
    Effect::new(move || {
        let (contacts, is_over) = (starmap.map.contacts.get(), controls.selected.get().is_some());
        group.write().retain(|&id| !is_over && contacts.as_ref().is_some_and(|contacts| contacts.get(id).is_some()));
    });
    let count = Memo::new(move |_| group.read().len());
    move || {
        (count.get() > 0).then(|| {
            view! {
                <div class="panel details">
                    <header>
                        <h3>{count}" ships"</h3>
                        <IconButton icon=LuX label="Deselect" on_click=move |_| group.set(Vec::new()) />
                    </header>
                    <p class="hint">"Right-click the map to give them all an order."</p>
                </div>
            }
        })
    }
}
