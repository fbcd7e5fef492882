//! Choosing where to go.

use leptos::prelude::*;
use live::browser::Answer;
use model::{helm::HelmCommand, id::Id};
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
            <h2 class="caption">"Turn toward"</h2>
            <div class="course-list">
                <For each=move || courses.get().map(|list| list.to_vec()).unwrap_or_default() key children=row />
            </div>
        </div>
    }
}
