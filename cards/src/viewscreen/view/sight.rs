//! The ship's surroundings as one frame sees them, put together from requests and the stream.

use std::sync::Arc;

use glam::{DVec3, Vec3};
use live::{
    Record,
    browser::{Answer, Feed, use_request, use_stream},
    stream::find,
};
use model::{
    chart::{Chart, Contact, Contacts, Stance},
    id::Id,
    navigation::Voyage,
};
use ui::scope::locale_of;

use crate::viewscreen::data::{Bearing, Gauges, Map, Movement, Outlook, Passage, Traffic};

pub struct Lookout {
    charts: Answer<Chart>,
    /// The stream is drawn a little behind, so as the ship crosses into a system the old chart is needed a moment more.
    chart: Option<Arc<Chart>>,
    contacts: Answer<Contacts>,
    bearing: Answer<Bearing>,
    voyage: Answer<Voyage>,
    feed: Feed,
    records: Vec<Record>,
}

pub struct Sight<'a> {
    pub chart: Arc<Chart>,
    pub contacts: Arc<Contacts>,
    pub bearing: Arc<Bearing>,
    pub voyage: Arc<Voyage>,
    pub records: &'a [Record],
    pub own: Record,
    pub gauges: Gauges,
}

/// What the pilot has locked on to, or the autopilot is making for, on the chart's axes.
pub struct Target<'a> {
    pub id: Id,
    pub name: &'a str,
    pub position: DVec3,
    pub radius: f64,
    /// To its surface.
    pub range: f64,
    /// None for a body.
    pub stance: Option<Stance>,
    /// False if it is in another system, where there is nothing yet to see of it.
    pub is_here: bool,
}

impl Lookout {
    pub fn subscribe() -> Self {
        let (charts, contacts, bearing, voyage) =
            (use_request(Map), use_request(Traffic), use_request(Outlook), use_request(Passage));
        Self { charts, chart: None, contacts, bearing, voyage, feed: use_stream(Movement), records: Vec::new() }
    }

    /// None until all of the data has arrived.
    pub fn sight(&mut self, now_ms: f64) -> Option<Sight<'_>> {
        self.feed.sample(now_ms, &mut self.records);
        let (bearing, records, locale) = (self.bearing.peek()?, &self.records, locale_of(&self.records)?);
        self.chart = [self.charts.peek(), self.chart.take()].into_iter().flatten().find(|chart| chart.locale == locale);
        let (own, gauges) = (*find(records, bearing.ship.0)?, Gauges::read(records));
        let (chart, contacts, voyage) = (self.chart.clone()?, self.contacts.peek()?, self.voyage.peek()?);
        Some(Sight { chart, contacts, bearing, voyage, records, own, gauges })
    }
}

impl Sight<'_> {
    pub fn forward(&self) -> DVec3 {
        (self.own.r * Vec3::Z).as_dvec3()
    }

    /// Every known ship and station, including our own.
    pub fn ships(&self) -> impl Iterator<Item = (&Contact, &Record)> {
        self.records.iter().filter_map(|record| Some((self.contacts.get(Id(record.id))?, record)))
    }

    pub fn target_id(&self) -> Option<Id> {
        self.bearing.target.as_ref().map(|target| target.id)
    }

    fn contact(&self, id: Id) -> Option<Target<'_>> {
        let (contact, position) = (self.contacts.get(id)?, find(self.records, id.0)?.position);
        let radius = self.contacts.length_km(contact) / 2.0;
        let range = (position.distance(self.own.position) - radius).max(0.0);
        Some(Target { id, name: &contact.name, position, radius, range, stance: Some(contact.stance), is_here: true })
    }

    /// What the weapons are locked on to.
    pub fn foe(&self) -> Option<Target<'_>> {
        self.contact(self.bearing.foe?)
    }

    pub fn target(&self) -> Option<Target<'_>> {
        let (target, axes) = (self.bearing.target.as_ref()?, self.chart.axes);
        let (position, radius) = match target.spot {
            Some(spot) => (axes.locate(spot), target.radius * spot.axes.unit_km() / axes.unit_km()),
            None => return self.contact(target.id),
        };
        Some(Target {
            id: target.id,
            name: &target.name,
            position,
            radius,
            range: (position.distance(self.own.position) - radius).max(0.0),
            stance: self.contacts.get(target.id).map(|contact| contact.stance),
            is_here: target.spot.is_none_or(|spot| spot.axes == axes),
        })
    }
}
