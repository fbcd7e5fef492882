//! Shows one card or core: fetches its code, waits for its data, and keeps its failures inside its own frame.

use icondata_lu::LuTriangleAlert;
use leptos::{prelude::*, task::spawn_local};
use live::browser::{PanelView, Readiness};

use crate::{fault, widgets::Icon};

/// `kind` is `card`, `core`, or `widget` for a card that is opened over another. Once the panel is mounted and has its live data, the root carries `data-KIND="ID"`.
#[component]
pub fn Panel(panel: PanelView, kind: &'static str) -> impl IntoView {
    match fault::take(panel.id) {
        None => view! { <Loaded panel kind /> }.into_any(),
        Some(cause) => view! {
            <section class=kind>
                <Failure title=panel.title cause>
                    <button class="button" on:click=move |_| drop(window().location().reload())>"Try again"</button>
                </Failure>
            </section>
        }
        .into_any(),
    }
}

#[component]
fn Loaded(panel: PanelView, kind: &'static str) -> impl IntoView {
    // Its own scope, so that the subscriptions of neighbouring panels are not counted as this one's.
    let owner = Owner::new();
    let view = owner.with(|| {
        let readiness = Readiness::provide();
        fault::watch(panel.id);
        let content = lazily((panel.load)(), move |view| fault::within(Some(panel.id), view));
        let failure = move || readiness.failure().map(|cause| view! { <Failure title=panel.title cause /> });
        let root = view! { <section class=kind aria-label=panel.title aria-busy=move || (!readiness.is_ready()).to_string()>{content}{failure}</section> };
        root.attr(format!("data-{kind}"), move || readiness.is_ready().then_some(panel.id))
    });
    leptos::tachys::reactive_graph::OwnedView::new_with_owner(view, owner)
}

/// Shows a view once its code has been downloaded.
pub fn lazily<Code: Copy + Send + Sync + 'static>(
    code: impl Future<Output = Code> + 'static,
    show: impl Fn(Code) -> AnyView + Send + 'static,
) -> AnyView {
    let loaded = RwSignal::new(None);
    spawn_local(async move { _ = loaded.try_set(Some(code.await)) });
    (move || loaded.get().map(|code| untrack(|| show(code)))).into_any()
}

#[component]
fn Failure(title: &'static str, cause: String, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="failure" role="alert">
            <Icon icon=LuTriangleAlert />
            <h2>{title}" is not working"</h2>
            <p class="problem">{cause}</p>
            {children.map(|children| children())}
        </div>
    }
}
