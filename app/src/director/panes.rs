//! The cores as they have been arranged. Tabs are dragged from pane to pane, and edges to and fro.

use icondata_lu::{LuExternalLink, LuPlus, LuX};
use leptos::{ev::PointerEvent, html, prelude::*};
use live::browser::PanelView;
use model::dashboard::{Arrangement, Pane, Place, Side};
use ui::{
    frames::css_number,
    gesture::capture,
    panel::Panel,
    widgets::{Dialog, Icon, IconButton},
};

/// A press that moves less than this many pixels is a click.
const SLOP: i32 = 8;
/// A tab that is dropped within this share of a pane's edge goes beside it.
const MARGIN: f32 = 0.22;

pub fn find(id: &str) -> Option<PanelView> {
    cores::VIEWS.iter().find(|view| view.id == id).copied()
}

#[derive(Clone, Copy)]
struct Board {
    arrangement: RwSignal<Arrangement>,
    page: NodeRef<html::Div>,
    /// Where the tab that is being dragged would go, and the box that shows it.
    landing: RwSignal<Option<(Place, Side, [f32; 4])>>,
    /// The pane that a core is being chosen for.
    adding: RwSignal<Place>,
    choosing: RwSignal<bool>,
}

fn placed(frame: [f32; 4]) -> String {
    let [left, top, width, height] = frame.map(|share| css_number(f64::from(share) * 100.0));
    format!("--left: {left}%; --top: {top}%; --width: {width}%; --height: {height}%")
}

impl Board {
    /// Where a pointer is, as shares of the page, and the share of its height that a row of tabs takes.
    fn locate(self, event: &PointerEvent) -> Option<[f32; 3]> {
        let page = self.page.get_untracked()?.get_bounding_client_rect();
        let (x, y) = (f64::from(event.client_x()) - page.left(), f64::from(event.client_y()) - page.top());
        Some([x / page.width(), y / page.height(), 40.0 / page.height()].map(|share| share as f32))
    }

    fn aim(self, event: &PointerEvent) -> Option<(Place, Side, [f32; 4])> {
        let ([x, y, tabs], arrangement) = (self.locate(event)?, self.arrangement.read_untracked());
        let is_under = |[left, top, width, height]: [f32; 4]| {
            (left..left + width).contains(&x) && (top..top + height).contains(&y)
        };
        let (place, [left, top, width, height], _) = arrangement.panes().find(|(_, frame, _)| is_under(*frame))?;
        let (side, frame) = match ((x - left) / width, (y - top) / height) {
            _ if y - top < tabs => (Side::Tab, [left, top, width, height]),
            (..MARGIN, _) => (Side::Left, [left, 0.0, width / 2.0, 1.0]),
            (across, _) if across > 1.0 - MARGIN => (Side::Right, [left + width / 2.0, 0.0, width / 2.0, 1.0]),
            (_, down) if down < 1.5 * MARGIN => (Side::Above, [left, top, width, height / 2.0]),
            (_, down) if down > 1.0 - MARGIN => (Side::Below, [left, top + height / 2.0, width, height / 2.0]),
            _ => (Side::Tab, [left, top, width, height]),
        };
        Some((place, side, frame))
    }
}

/// `home` is the flight's address.
#[component]
pub fn Panes(arrangement: RwSignal<Arrangement>, home: String) -> impl IntoView {
    let (landing, adding, choosing) = Default::default();
    let (board, home) =
        (Board { arrangement, page: NodeRef::new(), landing, adding, choosing }, StoredValue::new(home));
    // By the core that each shows, so that moving one does not start it afresh.
    let shown = Memo::new(move |_| arrangement.read().panes().map(|(.., pane)| pane.shown.clone()).collect::<Vec<_>>());
    let places = Memo::new(move |_| arrangement.read().panes().map(|(place, ..)| place).collect::<Vec<_>>());
    let choice = move |&PanelView { id, title, icon, .. }: &PanelView| {
        let add = move |_| {
            choosing.set(false);
            arrangement.write().put(id, adding.get_untracked(), Side::Tab);
        };
        view! { <IconButton icon label=title shown=true on_click=add /> }
    };
    view! {
        <div class="cores" node_ref=board.page>
            <For each=move || shown.get() key=Clone::clone children=move |id| find(&id).map(|panel| view! { <Tile board panel home=home.get_value() /> }) />
            <For each=move || places.get() key=|&place| place children=move |place| [true, false].map(|is_lower| view! { <Edge board place is_lower /> }) />
            {move || landing.get().map(|(.., frame)| view! { <div class="landing" style=placed(frame) /> })}
            {move || shown.read().is_empty().then(|| view! { <IconButton icon=LuPlus label="Add a core" shown=true on_click=move |_| choosing.set(true) /> })}
        </div>
        <Dialog title="Add a core" open=choosing><div class="row">{cores::VIEWS.iter().map(choice).collect_view()}</div></Dialog>
    }
}

#[component]
fn Tile(board: Board, panel: PanelView, home: String) -> impl IntoView {
    let own = Memo::new(move |_| {
        let arrangement = board.arrangement.read();
        arrangement
            .panes()
            .find(|(.., pane)| pane.shown == panel.id)
            .map(|(place, frame, Pane { tabs, .. })| (place, frame, tabs.clone()))
    });
    let tabs = Memo::new(move |_| own.get().map(|it| it.2).unwrap_or_default());
    let add = move |_| _ = own.get_untracked().map(|(place, ..)| (board.adding.set(place), board.choosing.set(true)));
    view! {
        <div class=format!("core-tile core-{}", panel.id) style=move || own.get().map(|it| placed(it.1))>
            <header>
                <div role="tablist">{move || tabs.get().iter().filter_map(|id| find(id)).map(|tab| view! { <Tab board tab shown=tab.id == panel.id /> }).collect_view()}</div>
                <IconButton icon=LuPlus label="Add a core" on_click=add />
                <a class="button square" href=format!("{home}/{}", panel.id) target="_blank" title="Open alone" aria-label="Open alone"><Icon icon=LuExternalLink /></a>
                <IconButton icon=LuX label="Remove this core" on_click=move |_| board.arrangement.write().retain(|id| id != panel.id) />
            </header>
            <Panel panel kind="core" />
        </div>
    }
}

#[component]
fn Tab(board: Board, tab: PanelView, shown: bool) -> impl IntoView {
    let start = StoredValue::new(None);
    let down =
        move |event: PointerEvent| _ = (capture(&event), start.set_value(Some((event.client_x(), event.client_y()))));
    let moved = move |event: PointerEvent| {
        if start.get_value().is_some_and(|(x, y)| (event.client_x() - x).abs().max((event.client_y() - y).abs()) > SLOP)
        {
            board.landing.set(board.aim(&event));
        }
    };
    let drop = move |_: PointerEvent| {
        start.set_value(None);
        if let Some((place, side, _)) = board.landing.try_update(Option::take).flatten() {
            board.arrangement.write().put(tab.id, place, side);
        }
    };
    view! {
        <button role="tab" aria-selected=shown.to_string() title=tab.title on:click=move |_| board.arrangement.write().show(tab.id)
            on:pointerdown=down on:pointermove=moved on:lostpointercapture=drop><Icon icon=tab.icon /><span>{tab.title}</span></button>
    }
}

/// The gap below a pane, or to the right of it.
#[component]
fn Edge(board: Board, place: Place, is_lower: bool) -> impl IntoView {
    let frame = move || board.arrangement.read().panes().find(|it| it.0 == place).map(|it| it.1);
    let end =
        move || frame().map_or(1.0, |[left, top, width, height]| if is_lower { top + height } else { left + width });
    let drag = move |event: PointerEvent| {
        if let Some([x, y, _]) = board.locate(&event).filter(|_| event.buttons() == 1) {
            board.arrangement.write().resize(place, is_lower, if is_lower { y } else { x });
        }
    };
    let key = move |event: leptos::ev::KeyboardEvent| {
        let steps = [("ArrowUp", -0.02), ("ArrowLeft", -0.02), ("ArrowDown", 0.02), ("ArrowRight", 0.02)];
        if let Some(to) = steps.into_iter().find(|step| step.0 == event.key()).map(|step| untrack(end) + step.1) {
            board.arrangement.write().resize(place, is_lower, to);
        }
    };
    view! {
        <div class="edge" role="separator" tabindex="0" aria-label="Resize" aria-orientation=if is_lower { "horizontal" } else { "vertical" }
            aria-valuenow=move || (end() * 100.0) as u32 hidden=move || { end() > 0.999 } style=move || frame().map(placed)
            on:pointerdown=|event| capture(&event) on:pointermove=drag on:keydown=key />
    }
}
