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
};

use crate::viewscreen::data::{Bearing, Gauges, Map, Movement, Outlook, Traffic};

pub struct Lookout {
    chart: Answer<Chart>,
    contacts: Answer<Contacts>,
    bearing: Answer<Bearing>,
    feed: Feed,
    records: Vec<Record>,
}

pub struct Sight<'a> {
    pub chart: Arc<Chart>,
    pub contacts: Arc<Contacts>,
    pub bearing: Bearing,
    pub records: &'a [Record],
    pub own: Record,
    pub gauges: Gauges,
}

/// What the pilot has locked on to.
pub struct Target<'a> {
    pub id: Id,
    pub name: &'a str,
    pub position: DVec3,
    pub radius: f64,
    /// To its surface, in kilometres.
    pub range: f64,
    /// None for a body.
    pub stance: Option<Stance>,
}

impl Lookout {
    pub fn subscribe() -> Self {
        let (chart, contacts, bearing) = (use_request(Map), use_request(Traffic), use_request(Outlook));
        Self { chart, contacts, bearing, feed: use_stream(Movement), records: Vec::new() }
    }

    /// None until all of the data has arrived.
    pub fn sight(&mut self, now_ms: f64) -> Option<Sight<'_>> {
        self.feed.sample(now_ms, &mut self.records);
        let (bearing, records) = (*self.bearing.peek()?, &self.records);
        let (own, gauges) = (*find(records, bearing.ship.0)?, Gauges::read(records));
        Some(Sight { chart: self.chart.peek()?, contacts: self.contacts.peek()?, bearing, records, own, gauges })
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

    pub fn target(&self) -> Option<Target<'_>> {
        let id = self.bearing.target?;
        let (name, position, radius, stance) = match self.chart.get(id) {
            Some(body) => (&body.name, body.position, body.radius, None),
            None => {
                let (contact, record) = (self.contacts.get(id)?, find(self.records, id.0)?);
                let radius = self.contacts.class(contact).length_km / 2.0;
                (&contact.name, record.position, radius, Some(self.contacts.faction(contact).stance))
            }
        };
        Some(Target {
            id,
            name,
            position,
            radius,
            range: (position.distance(self.own.position) - radius).max(0.0),
            stance,
        })
    }
}
