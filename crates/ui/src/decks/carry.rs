//! Dragging something on to a room.

use leptos::{ev::PointerEvent, prelude::*};

use crate::gesture::capture;

/// A press that moves less than this many pixels is a tap.
const SLOP: i32 = 10;

/// A choice that can also be dropped on a room of a deck plan.
#[component]
pub fn Portable(
    class: &'static str,
    #[prop(into)] chosen: Signal<bool>,
    #[prop(into)] on_click: Callback<()>,
    #[prop(into)] on_drop: Callback<u16>,
    /// What follows the finger.
    icon: icondata_core::Icon,
    children: Children,
) -> impl IntoView {
    let (start, at, was_dragged) = (StoredValue::new(None), RwSignal::new(None), StoredValue::new(false));
    let down = move |event: PointerEvent| {
        capture(&event);
        start.set_value(Some((event.client_x(), event.client_y())));
        was_dragged.set_value(false);
    };
    let moved = move |event: PointerEvent| {
        let now = (event.client_x(), event.client_y());
        if start
            .get_value()
            .is_some_and(|(x, y)| was_dragged.get_value() || (now.0 - x).abs().max((now.1 - y).abs()) > SLOP)
        {
            was_dragged.set_value(true);
            at.set(Some(now));
        }
    };
    let let_go = move |_| _ = (start.set_value(None), at.set(None));
    let up = move |_| {
        let under = at.get_untracked().and_then(|(x, y)| document().element_from_point(x as f32, y as f32));
        let room = under.and_then(|it| it.closest("[data-room]").ok()??.get_attribute("data-room")?.parse().ok());
        room.into_iter().for_each(|room| on_drop.run(room));
    };
    let click = move |_| _ = (was_dragged.try_update_value(std::mem::take) == Some(false)).then(|| on_click.run(()));
    let ghost = move |(x, y)| view! { <span class="ghost" style=format!("left: {x}px; top: {y}px")><crate::widgets::Icon icon /></span> };
    view! {
        <button type="button" class=format!("button choice portable {class}") aria-pressed=move || chosen.get().to_string()
            on:pointerdown=down on:pointermove=moved on:pointerup=up on:lostpointercapture=move |event: PointerEvent| let_go(event) on:click=click>
            {children()}
        </button>
        {move || at.get().map(ghost)}
    }
}
