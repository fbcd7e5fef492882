//! Things that must be dealt with before the page behind them.

use icondata_lu::LuX;
use leptos::{html, prelude::*};

use super::IconButton;

/// Its content exists only while it is open, so any live data in it stops when it closes.
#[component]
pub fn Dialog(#[prop(into)] title: String, open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match dialog.get() {
        Some(dialog) if open.get() => drop(dialog.show_modal()),
        closed => closed.iter().for_each(|dialog| dialog.close()),
    });
    let outside =
        move |click: leptos::ev::MouseEvent| _ = (click.target() == click.current_target()).then(|| open.set(false));
    let label = title.clone();
    let content = move || {
        view! {
            <div class="panel">
                <header>
                    <h2>{title.clone()}</h2>
                    <IconButton icon=LuX label="Close" on_click=move |_| open.set(false) />
                </header>
                {children()}
            </div>
        }
    };
    view! {
        <dialog node_ref=dialog aria-label=label on:close=move |_| _ = open.try_set(false) on:click=outside>
            {move || open.get().then(&content)}
        </dialog>
    }
}

#[component]
pub fn Confirm(
    #[prop(into)] title: String,
    warning: &'static str,
    action: &'static str,
    open: RwSignal<bool>,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let confirm = move |_| {
        open.set(false);
        on_confirm.run(());
    };
    view! {
        <Dialog title open>
            <p>{warning}</p>
            <div class="row end">
                <button class="button" on:click=move |_| open.set(false)>"Cancel"</button>
                <button class="button danger" on:click=confirm>{action}</button>
            </div>
        </Dialog>
    }
}
