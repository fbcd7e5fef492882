//! What the selected ship is doing and why, with the score that it gives each target.

use leptos::prelude::*;
use model::intel::{Reasoning, TargetScore};

use super::Starmap;

#[component]
pub fn Reasons(starmap: Starmap) -> impl IntoView {
    let reasoning = Memo::new(move |_| starmap.map.selection()?.reasoning);
    let row = |TargetScore { name, chosen, parts }| {
        let cells = parts.map(|points| view! { <td>{points}</td> });
        view! { <tr class:chosen=chosen><th scope="row" class="name">{name}</th>{cells}<td><b>{parts.iter().sum::<u16>()}</b></td></tr> }
    };
    let show = move |Reasoning { action, reason, scores }| {
        let columns = TargetScore::PARTS.map(|part| view! { <th scope="col">{part}</th> });
        let table = (!scores.is_empty()).then(|| {
            view! {
                <table aria-label="Target scores"><tbody>
                    <tr><td />{columns}<th scope="col">"Score"</th></tr>
                    {scores.into_iter().map(row).collect_view()}
                </tbody></table>
            }
        });
        view! { <div class="reasons"><p><b>{action}". "</b><span class="hint">{reason}</span></p>{table}</div> }
    };
    move || reasoning.get().map(show)
}
