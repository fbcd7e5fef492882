//! What a map looks at, and how it gets there.

use glam::DVec3;
use model::{
    chart::{Details, Galaxy, Tracked},
    id::Id,
    space::{GALAXY_RADIUS_LY, Locale, Spot},
    units::{AU_KM, LIGHT_YEAR_KM},
};

use crate::frames::Frame;

/// Shows the whole of a fight.
pub const SHIP_REACH_KM: f64 = 16.0;
pub const SYSTEM_REACH_KM: f64 = 7.0 * AU_KM;
/// Zooming in from further than this is drawn toward the nearest star, which would otherwise be impossible to hit.
const STAR_PULLS_BEYOND_KM: f64 = 60.0 * AU_KM;

#[derive(Clone, Copy, Default, PartialEq)]
enum Focus {
    /// While the autopilot flies it, the view holds the rest of its trip.
    #[default]
    Crew,
    /// Something selected that may move.
    Object(Id),
    Spot(Spot),
}

pub struct Camera {
    focus: Focus,
    /// From the middle of the map to its nearest edge.
    reach_km: f64,
    /// Whether the reach follows the crew's trip.
    framing: bool,
    /// Where the last frame looked, and how far it reached.
    shown: Option<(Spot, f64)>,
    /// How far the picture still is from the focus.
    lag: DVec3,
    jumped: bool,
    zoomed_in: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            focus: Focus::Crew,
            reach_km: SHIP_REACH_KM,
            framing: true,
            shown: None,
            lag: DVec3::ZERO,
            jumped: false,
            zoomed_in: false,
        }
    }
}

impl Camera {
    fn jump(&mut self, focus: Focus, reach_km: f64) {
        *self = Self { focus, reach_km, framing: false, jumped: true, ..*self };
    }

    /// Follows the crew from this far out, which changes with their trip if `framing`.
    pub fn show_crew(&mut self, reach_km: f64, framing: bool) {
        self.jump(Focus::Crew, reach_km);
        self.framing = framing;
    }

    pub fn show_spot(&mut self, spot: Spot, reach_km: f64) {
        self.jump(Focus::Spot(spot), reach_km);
    }

    /// Frames one thing: a star with its planets, or a planet with its moons.
    pub fn show(&mut self, details: &Details) {
        match details {
            Details { mobile: true, id, .. } => self.jump(Focus::Object(*id), SHIP_REACH_KM),
            Details { spot, reach, .. } => self.show_spot(*spot, reach.max(SHIP_REACH_KM)),
        }
    }

    /// Holds the map still where it is.
    pub fn pan(&mut self, km: DVec3) {
        if let Some((centre, _)) = &mut self.shown {
            let moved = centre.axes.at(centre.position + km / centre.axes.unit_km());
            *centre = if moved.light_years().length() < GALAXY_RADIUS_LY { moved } else { *centre };
            (self.focus, self.lag, self.framing) = (Focus::Spot(*centre), DVec3::ZERO, false);
        }
    }

    /// Toward a point that is `pointed` from the middle, unless the map is following something.
    pub fn zoom(&mut self, factor: f64, pointed: DVec3) {
        let before = self.reach_km;
        (self.reach_km, self.framing) = ((before / factor).clamp(0.1, 150.0 * LIGHT_YEAR_KM), false);
        if let (Focus::Spot(spot), Some((_, shown))) = (&mut self.focus, self.shown) {
            let step = pointed * before / shown * (1.0 - self.reach_km / before);
            spot.position += step / spot.axes.unit_km();
            self.lag -= step;
            self.zoomed_in = factor > 1.0;
        }
    }

    /// Moves on by a frame, and gives the locale in view, the middle of the map, and its reach.
    pub(super) fn glide(
        &mut self,
        frame: Frame,
        galaxy: &Galaxy,
        crew: Option<&Tracked>,
        selected: Option<&Details>,
        smooth: impl Fn(Id) -> Option<Spot>,
    ) -> (Locale, Spot, f64) {
        let followed = match self.focus {
            Focus::Crew => crew.map(|ship| (ship.id, ship.locale, ship.spot)),
            Focus::Object(id) => {
                selected.filter(|details| details.id == id).map(|details| (id, details.locale, details.spot))
            }
            Focus::Spot(_) => None,
        };
        let (mut goal, last) = match self.focus {
            Focus::Spot(spot) => (spot, None),
            _ => (
                followed
                    .map(|(id, _, spot)| smooth(id).unwrap_or(spot))
                    .or(self.shown.map(|(spot, _)| spot))
                    .unwrap_or(Spot::star(DVec3::ZERO)),
                crew.and_then(|ship| ship.goal),
            ),
        };
        let locale = followed.map_or_else(|| Some(galaxy.nearest(goal.light_years())), |(_, locale, _)| locale);
        if let Focus::Spot(spot) = &mut self.focus {
            goal = galaxy.axes(locale).at(galaxy.axes(locale).locate(goal));
            let level = goal.position.with_y(0.0);
            if std::mem::take(&mut self.zoomed_in)
                && self.reach_km > STAR_PULLS_BEYOND_KM
                && level.length() < self.reach_km * 1.5
            {
                self.lag += level * 0.6;
                goal.position = level * 0.4;
            }
            *spot = goal;
        }
        if let Some(end) = last.filter(|_| self.framing && self.focus == Focus::Crew) {
            self.reach_km = (goal.to(end.0).length() * 1.4 + end.1 * 2.0).max(SHIP_REACH_KM);
        }

        let (before, reach) = self.shown.unwrap_or((goal, self.reach_km));
        if std::mem::take(&mut self.jumped) {
            self.lag = goal.to(before).with_y(0.0);
        }
        // A long way is crossed by pulling back until both ends are in view.
        let wanted = self.reach_km.max(self.lag.length() * 0.8).max(2.0 * galaxy.axes(locale).unit_km() - 2.0);
        let reach = reach * (wanted / reach).powf(frame.ease(0.09));
        if reach > self.lag.length() * 0.3 {
            self.lag *= 1.0 - frame.ease(0.06);
        }
        let centre = goal.axes.at(goal.position + self.lag / goal.axes.unit_km());
        self.shown = Some((centre, reach));
        (locale, centre, reach)
    }
}
