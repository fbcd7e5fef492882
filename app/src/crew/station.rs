//! The frame around a card.

use leptos::prelude::*;
use live::browser::PanelView;
use model::bridge::Alert;
use ui::{
    panel::{Panel, lazily},
    widgets::{Choice, Dialog, Icon, IconButton, Invitation, LinkLamp, PauseButton, Warnings},
};

use super::{Tab, load_extras};

const WIDGETS: [(&str, &str); 4] = [
    (cards::objectives::data::ID, "open"),
    (cards::documents::data::ID, "new"),
    (cards::messaging::data::ID, "unread"),
    (cards::officers_log::data::ID, ""),
];

fn find(id: &str) -> Option<PanelView> {
    cards::VIEWS.iter().find(|view| view.id == id).copied()
}

#[component]
pub fn Station(tab: Tab) -> impl IntoView {
    let (paused, directed) = (tab.place.part(|place| place.paused), tab.place.part(|place| place.directed));
    let (seated, ship) =
        (Memo::new(move |_| tab.seat.read().is_some()), Memo::new(move |_| tab.seat.get().map(|seat| seat.ship)));
    let card = move || {
        // On another ship, a card starts afresh. A memo that was tracked but never read would count as changed.
        let _ = ship.get();
        tab.card.get().and_then(|id| find(&id)).map(|panel| view! { <Panel panel kind="card" /> })
    };
    let (open, alert) = (RwSignal::new(false), tab.place.part(|place| place.alert));
    let alarm = move || {
        Alert::ALL.get(usize::from(alert.get())).filter(|&&level| level != Alert::Normal).map(|level| level.name())
    };
    let pause = move || {
        let send = Callback::new(move |command| tab.control.send(command));
        (seated.get() && !directed.get()).then(|| view! { <PauseButton paused send /> })
    };
    view! {
        <main class="station" class:unseated=move || !seated.get() class:paused=paused data-alert=alert>
            <header class="station-bar">
                {move || seated.get().then(|| view! { <Identity tab /><Tabs tab /> })}
                <div class="row station-status">
                    {move || paused.get().then(|| view! { <span class="paused-flag" role="status">"Paused"</span> })}
                    <span class="alert-flag" role="status">{alarm}</span>
                    {pause}
                    <div class="widgets">{move || seated.get().then(|| WIDGETS.map(|(id, what)| find(id).map(|panel| view! { <Widget tab panel what /> })))}</div>
                    <LinkLamp />
                    <IconButton icon=icondata_lu::LuMenu label="Menu" on_click=move |_| open.set(true) />
                    <Dialog title="Bridge menu" open>{lazily(load_extras(), move |extras| (extras.menu)(tab, open))}</Dialog>
                </div>
            </header>
            <Warnings warnings=tab.place.part(|place| place.warnings.clone()) />
            {card}
            {move || (!seated.get()).then(|| view! { <Welcome tab /> })}
        </main>
    }
}

#[component]
fn Identity(tab: Tab) -> impl IntoView {
    let officer = tab.place.part(|place| place.person.label());
    view! {
        <div class="identity">
            <h1 class="name">{move || tab.seat.get().map(|seat| seat.ship_name)}</h1>
            <p class="caption name">{move || tab.seat.get().map(|seat| seat.station.to_string())}" · "{officer}</p>
        </div>
    }
}

#[component]
fn Tabs(tab: Tab) -> impl IntoView {
    let card = move |PanelView { id, title, icon, .. }| {
        view! {
            <Choice chosen=Signal::derive(move || tab.card.read().as_deref() == Some(id)) title=title
                on_click=move |_| tab.wanted.set(Some(id.into()))>
                <Icon icon /><span>{title}</span><i class="badged" data-count=tab.badge(id) />
            </Choice>
        }
    };
    let cards = move || {
        tab.seat.get().into_iter().flat_map(|seat| seat.cards).filter_map(|id| find(&id)).map(card).collect_view()
    };
    view! { <nav class="tabs" aria-label="Cards">{cards}</nav> }
}

impl Tab {
    /// None for a card that has nothing to show.
    fn badge(self, card: &'static str) -> Memo<Option<u32>> {
        self.place.part(move |place| place.badges.iter().find(|(id, _)| id == card).map(|&(_, count)| count))
    }
}

/// Opens a card over any other. `what` is what its badge counts.
#[component]
fn Widget(tab: Tab, panel: PanelView, what: &'static str) -> impl IntoView {
    let (open, count) = (RwSignal::new(false), tab.badge(panel.id));
    let label = move || match count.get() {
        Some(count @ 1..) => format!("{}: {count} {what}", panel.title),
        _ => panel.title.into(),
    };
    view! {
        <button class="button square badged" title=panel.title aria-label=label hidden=move || count.get().is_none()
            data-count=count on:click=move |_| open.set(true)><Icon icon=panel.icon /></button>
        <Dialog title=panel.title open><Panel panel kind="widget" /></Dialog>
    }
}

/// On the room's big screen: how to join, until somebody has. With no director to ask, the code stays in view.
#[component]
fn Welcome(tab: Tab) -> impl IntoView {
    let state =
        tab.place.part(|place| (place.deserted || !place.directed).then(|| (place.join_code.clone(), place.deserted)));
    move || {
        state.get().map(
            |(code, deserted)| view! { <div class="panel welcome" class:small=!deserted><Invitation code /></div> },
        )
    }
}
