//! The magazine and the tubes. Pick a warhead, and a tube's one button loads it and then launches it.

use leptos::prelude::*;
use model::{combat::WeaponsCommand, value::Name};
use ui::widgets::{Choice, IconButton};

use super::Desk;
use crate::targeting::data::Charges;

#[component]
pub fn Tubes(desk: Desk) -> impl IntoView {
    let Desk { armoury, console, outbox, .. } = desk;
    let (tubes, magazine, wanted) =
        (console.part(|it| it.tubes.clone()), console.part(|it| it.magazine.clone()), RwSignal::new(None));
    // Until one is picked, the most plentiful at the start.
    let usual = Memo::new(move |before: Option<&Option<usize>>| {
        before
            .copied()
            .flatten()
            .or_else(|| magazine.read().iter().enumerate().max_by_key(|&(_, count)| *count).map(|(place, _)| place))
    });
    let picked = move || wanted.get().or(usual.get()).unwrap_or(0);
    let warhead = move |place: usize| armoury.read().warheads.get(place).cloned();
    let name_of = move |place| warhead(place).map(|(_, name, _)| name.to_string()).unwrap_or_default();
    let stock = move |(place, (_, name, _)): (usize, (String, Name, String))| {
        view! {
            <Choice chosen=Signal::derive(move || picked() == place) on_click=move |_| wanted.set(Some(place))>
                <span class="name">{name.to_string()}</span><b>{move || magazine.read().get(place).copied()}</b>
            </Choice>
        }
    };
    let tube = move |(index, name): (usize, Name)| {
        let (tube, state) = (index as u8, Memo::new(move |_| tubes.read().get(index).cloned().unwrap_or_default()));
        let load = move || {
            untrack(|| warhead(picked()))
                .into_iter()
                .for_each(|(warhead, ..)| outbox.send(WeaponsCommand::Load { tube, warhead }))
        };
        let press = move |_| {
            if state.get_untracked().warhead.is_some() { outbox.send(WeaponsCommand::Launch { tube }) } else { load() }
        };
        let action = move || {
            state
                .get()
                .warhead
                .map_or_else(|| format!("Load {}", name_of(picked())), |loaded| format!("Launch {}", name_of(loaded)))
        };
        let can_swap = Memo::new(move |_| state.get().warhead.is_some_and(|loaded| loaded != picked()));
        view! {
            <div class="tube">
                <button class="button mount" class:ready=move || state.read().objection.is_none() on:click=press>
                    {desk.gauge(Charges::tube(index))}
                    <span class="name">{action}</span>
                    <small class="name">{move || format!("{name} · {}", state.get().objection.as_deref().unwrap_or("Ready"))}</small>
                </button>
                {move || can_swap.get().then(|| view! { <IconButton icon=icondata_lu::LuRefreshCw label="Swap for the chosen warhead" on_click=move |_| load() /> })}
            </div>
        }
    };
    view! {
        <section class="tubes" aria-label="Torpedoes">
            <p class="hint name">{move || warhead(picked()).map_or("This ship has no torpedo tubes.".into(), |(.., description)| description)}</p>
            <div class="row magazine" role="group" aria-label="Warhead">{move || armoury.get().warheads.into_iter().enumerate().map(stock).collect_view()}</div>
            <div class="row">{move || armoury.get().tubes.into_iter().enumerate().map(tube).collect_view()}</div>
        </section>
    }
}
