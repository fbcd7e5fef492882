//! What Targeting and Sensors share: a scope of the ships around, a list of them, and one's portrait.

use glam::DVec2;
use leptos::{html, prelude::*};
use live::browser::use_changing_request;
use model::{
    chart::Stance,
    content::{Class, Key},
    id::Id,
    intel::{Depth, Dossier, Nearby},
};
use ui::{
    frames::{Frame, on_frame},
    gesture::{Gesture, Surface},
    paint::Easel,
    scope::{Marks, Plot, Projection},
    widgets::{Choice, Meter, ShieldRing, StanceMark},
};

use crate::viewscreen::{
    data::Silhouette,
    view::{Lookout, Sight},
};

/// Enough to show height, and little enough that an arc keeps its shape.
const TILT: f64 = 0.42;
const MARGIN: f64 = 10.0;
const RANGES_KM: std::ops::RangeInclusive<f64> = 2.0..=600.0;

/// Draws on a scope, under its ships.
pub type Underlay = Box<dyn FnMut(&Plot, &Sight, Frame)>;

/// It shows what `fit` asks for, in kilometres, until it is pinched or scrolled, and again when `chosen` changes.
#[component]
pub fn Radar(
    chosen: Signal<Option<Id>>,
    fit: Box<dyn Fn(&Sight) -> f64>,
    mut underlay: Underlay,
    #[prop(into)] on_pick: Callback<Id>,
) -> impl IntoView {
    let (canvas, marks, zoom) =
        (NodeRef::<html::Canvas>::new(), StoredValue::new(Marks::default()), StoredValue::new(1.0));
    let (mut lookout, mut easel, mut shown, mut last_chosen) = (Lookout::subscribe(), Easel::default(), None, None);
    on_frame(move |frame| {
        let Some(sight) = lookout.sight(frame.now_ms) else { return };
        let Some(painter) = canvas.get().and_then(|canvas| easel.begin(&canvas, frame.now_ms)) else { return };
        if std::mem::replace(&mut last_chosen, chosen.get()) != chosen.get() {
            zoom.set_value(1.0);
        }
        let wanted = (fit(&sight) / zoom.get_value()).clamp(*RANGES_KM.start(), *RANGES_KM.end());
        zoom.set_value(fit(&sight) / wanted);
        let range: &mut f64 = shown.get_or_insert(wanted);
        *range *= (wanted / *range).powf(frame.ease(0.4));
        let radius = (painter.size.x / 2.0 - MARGIN).min((painter.size.y / 2.0 - MARGIN) / TILT.cos()).max(MARGIN);
        let (centre, frame_of_ship) = (sight.own.position, sight.own.r.as_dquat().normalize());
        let view =
            Projection { centre, frame: frame_of_ship, tilt: TILT, scale: radius / *range, origin: painter.size / 2.0 };
        let mut plot = Plot::new(painter, view, *range, chosen.get());
        plot.dish(&sight.chart, 1.0);
        plot.bodies(&sight.chart);
        underlay(&plot, &sight, frame);
        // What is chosen but too far off to show is pointed at.
        let beyond =
            chosen.get().and_then(|id| live::stream::find(sight.records, id.0)).map(|it| view.local(it.position));
        if let Some(local) = beyond.filter(|local| local.length() > *range) {
            let outward = DVec2::new(-local.x, -local.z).normalize_or(DVec2::NEG_Y);
            plot.pointer(outward, -22.0);
            painter.fill(ui::paint::Ink::Text, 1.0);
        }
        plot.action(sight.records);
        plot.ships(&sight.contacts, sight.records, Some(sight.bearing.ship));
        plot.own_ship();
        marks.set_value(plot.finish());
    });
    let on_gesture = move |gesture| match gesture {
        Gesture::Tap(at) => marks.with_value(|marks| marks.at(at)).into_iter().for_each(|id| on_pick.run(id)),
        Gesture::Zoom { factor, .. } => zoom.update_value(|zoom| *zoom *= factor),
        _ => {}
    };
    view! { <div class="radar"><Surface node_ref=canvas label="Scope: tap a contact, pinch or scroll to zoom" on_gesture /></div> }
}

#[component]
pub fn ContactList(
    contacts: Memo<Vec<Nearby>>,
    chosen: Signal<Option<Id>>,
    #[prop(into)] on_pick: Callback<Id>,
) -> impl IntoView {
    let row = move |Nearby { id, name, stance, depth, .. }| {
        let distance = move || contacts.read().iter().find(|it| it.id == id).map(|it| it.distance.clone());
        view! {
            <Choice chosen=Signal::derive(move || chosen.get() == Some(id)) on_click=move |_| on_pick.run(id)
                class=if depth == Depth::Scanned { "scanned" } else { "" }>
                <StanceMark stance=Some(stance) />
                <span class="name">{name.to_string()}</span>
                <span class="distance">{distance}</span>
            </Choice>
        }
    };
    view! {
        <section class="contacts" aria-label="Contacts">
            <h2 class="caption">"Contacts"</h2>
            <div class="course-list">
                <For each=move || contacts.get() key=|it: &Nearby| (it.id, it.name.to_string(), it.stance as u8, it.depth as u8) children=row />
                {move || contacts.read().is_empty().then(|| view! { <p class="hint">"Nothing is in sensor range."</p> })}
            </div>
        </section>
    }
}

pub fn outline_of(class: Memo<Option<Key<Class>>>) -> Memo<String> {
    use_changing_request(move || Silhouette(class.get())).part(Clone::clone)
}

/// Who a contact is, and its shields and hull once they are known.
#[component]
pub fn Portrait(dossier: Memo<Option<Dossier>>) -> impl IntoView {
    let outline = outline_of(Memo::new(move |_| dossier.read().as_ref()?.class));
    let findings = Memo::new(move |_| dossier.get()?.findings);
    let is_scanned = Memo::new(move |_| findings.read().is_some());
    let heading = Memo::new(move |_| dossier.get().map(|it| (it.contact.name.to_string(), it.contact.stance)));
    let line = move || {
        dossier.get().map(|it| {
            [Some(it.kind), Some(it.contact.distance), it.conduct].into_iter().flatten().collect::<Vec<_>>().join(" · ")
        })
    };
    let hull = Signal::derive(move || findings.get().map_or(0, |it| it.condition.hull));
    view! {
        <div class="portrait" data-stance=move || heading.get().map_or(Stance::Unknown, |(_, stance)| stance).name()>
            <h2>{move || heading.get().map(|(name, stance)| view! { <StanceMark stance=Some(stance) /><span class="name">{name}</span> })}</h2>
            <p class="hint">{line}</p>
            <ShieldRing outline shields=Signal::derive(move || findings.get()?.condition.shields) marked=Signal::derive(move || Some(findings.get()?.showing)) />
            {move || is_scanned.get().then(|| view! { <Meter label="Hull" percent=hull /> })}
        </div>
    }
}
