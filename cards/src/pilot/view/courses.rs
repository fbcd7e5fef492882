//! Choosing where to go.

use leptos::prelude::*;
use live::browser::Answer;
use model::{helm::HelmCommand, id::Id, value::WarpFactor};
use ui::widgets::{Choice, StanceMark};

use super::Helm;
use crate::pilot::data::Course;

fn find(courses: Answer<Vec<Course>>, id: Id) -> Option<Course> {
    courses.get()?.iter().find(|course| course.id == id).cloned()
}

#[component]
pub fn CourseList(helm: Helm, courses: Answer<Vec<Course>>) -> impl IntoView {
    let row = move |Course { id, name, stance, moon, .. }| {
        view! {
            <Choice chosen=Signal::derive(move || helm.levers.get().lock == Some(id)) class=if moon { "moon" } else { "" }
                on_click=move |_| helm.outbox.send(HelmCommand::Face { target: id.into() })>
                <StanceMark stance />
                <span class="name">{name.to_string()}</span>
                <span class="distance">{move || find(courses, id).map(|course| course.distance)}</span>
            </Choice>
        }
    };
    // A rewind can give an id to something else, so the rest of what a row shows is part of its key.
    let key =
        |course: &Course| (course.id, course.name.to_string(), course.stance.map(|stance| stance as u8), course.moon);
    view! {
        <div class="pilot-courses">
            <h2 class="caption">"Set course"</h2>
            <div class="course-list">
                <For each=move || courses.get().map(|list| list.to_vec()).unwrap_or_default() key children=row />
            </div>
        </div>
    }
}

/// Says what the ship is doing about its course, and offers the next step.
#[component]
pub fn CourseBanner(helm: Helm, courses: Answer<Vec<Course>>, report: Memo<Option<Box<str>>>) -> impl IntoView {
    let name = Memo::new(move |_| {
        helm.levers.get().lock.map(|id| find(courses, id).map_or("the target".into(), |it| it.name.to_string()))
    });
    let at_warp = Memo::new(move |_| helm.levers.get().warp.get() > 0);
    let engage = move |_| helm.outbox.send(HelmCommand::Warp { factor: WarpFactor::clamped(WarpFactor::MOST) });
    let line = move || match (report.get(), name.get(), at_warp.get()) {
        (Some(report), ..) => view! { <p class="report">{report.to_string()}</p> }.into_any(),
        (None, Some(name), false) => {
            view! { <button class="button primary" on:click=engage><span class="name">"Warp to "{name}</span></button> }
                .into_any()
        }
        (None, Some(name), true) => view! { <p>"On course for "{name}</p> }.into_any(),
        (None, None, true) => view! { <p>"No course is set: warp holds this heading"</p> }.into_any(),
        (None, None, false) => view! { <p class="hint">"Tap anything to turn toward it"</p> }.into_any(),
    };
    view! { <div class="pilot-banner" role="status">{line}</div> }
}
