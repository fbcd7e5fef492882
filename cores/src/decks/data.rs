//! The inside of a crewed ship, and what its transporter and tractor beam are doing.

use model::{
    content::DeckPlan,
    id::Id,
    interior::{DamageReport, GoodLegend, Manifest, Peril},
    panel::Core,
    reach::{TractorState, TransporterState},
};
use serde::{Deserialize, Serialize};

pub const PANEL: Core = Core { id: ID, title: "Decks" };

live::declare! {
    owner "decks" of ::flight::Flight;
    request Fittings -> Option<(DeckPlan, Vec<GoodLegend>)>;
    request Aboard -> Life;
    stream Walkers;
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Life {
    pub hazards: Vec<(u16, Peril, u8)>,
    pub damage: DamageReport,
    pub cargo: Manifest,
    pub transporter: TransporterState,
    pub tractor: TractorState,
    /// The crew with its teams, and the passengers.
    pub people: [u32; 2],
}

about_ship!(Fittings, |flight, ship| Some(Some((
    flight.world().deck_plan(ship).ok()?.clone(),
    flight.world().content().goods_legend()
))));

about_ship!(Aboard, |flight, ship| {
    let (world, (_, interior)) = (flight.world(), flight.world().interior(ship).ok()?);
    let passengers = interior.count_people(true);
    Some(Life {
        hazards: world.hazards(ship),
        damage: world.damage_report(ship).ok()?,
        cargo: world.manifest(ship).ok()?,
        transporter: world.transporter(ship).ok()?,
        tractor: world.tractor(ship).ok()?,
        people: [interior.headcount() - passengers, passengers],
    })
});

#[derive(Serialize, Deserialize)]
pub struct Walkers(pub Option<Id>);

#[cfg(feature = "ssr")]
impl live::hub::Select<::flight::Flight> for Walkers {
    type Viewer = ::flight::Director;

    fn select(
        &self,
        flight: &::flight::Flight,
        _: &::flight::Director,
        selection: &mut live::stream::Selection,
    ) -> Result<(), String> {
        self.0.into_iter().for_each(|ship| ::flight::select_figures(flight.world(), ship, selection));
        Ok(())
    }
}
