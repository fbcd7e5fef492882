//! Finding a way round spheres of any size, from a pebble to a star.
//!
//! Points are laid around an obstacle only once it is found to be in the way, and an edge between points is checked
//! only once the search wants it. An open trip therefore costs one look at each obstacle.

use std::{cmp::Reverse, collections::BinaryHeap};

use glam::DVec3;

use crate::space::{Solid, crossings, right_of};

/// What a hull keeps from any surface.
const MARGIN_KM: f64 = 0.2;
/// A long edge also keeps this share of an obstacle's radius from it.
const BERTH: f64 = 0.1;
/// How far out points are laid, in radii. The first lets a point see its neighbours over the surface; the second
/// finds narrow gaps, and is tried only if the first finds no way.
const SHELLS: [f64; 2] = [1.4, 1.15];
/// Preferring progress to the shortest way makes the search far quicker, for a path a little longer.
const GREED: f64 = 1.6;
/// In looks at one obstacle: a few hundredths of a second.
const MOST_WORK: usize = 12_000_000;
/// More obstacles than this that touch each other are first tried as one.
const LARGEST_CLUSTER: usize = 8;
const MOST_POINTS: usize = 2500;

pub struct Planner<'a> {
    pub solids: &'a [Solid],
    /// The ship's radius.
    pub hull: f64,
}

/// Toward the faces, edges and corners of a cube.
fn directions() -> impl Iterator<Item = DVec3> {
    let steps = [1.0, 0.0, -1.0];
    steps
        .into_iter()
        .flat_map(move |x| steps.into_iter().flat_map(move |y| steps.map(|z| DVec3::new(x, y, z))))
        .filter_map(DVec3::try_normalize)
}

impl Planner<'_> {
    /// The first obstacle that a straight flight would pass too closely. Moving away from one is always allowed, as is
    /// ending beside one. A `strictness` below 1 forgives a ship that has drifted a little off its path.
    fn blocker(&self, from: DVec3, to: DVec3, strictness: f64) -> Option<usize> {
        let (heading, length) = (to - from).normalize_and_length();
        let mut first = (f64::INFINITY, None);
        for (index, solid) in self.solids.iter().enumerate() {
            let centre = solid.position - from;
            let along = centre.dot(heading);
            let clear = solid.radius + self.hull + strictness * (MARGIN_KM + (BERTH * solid.radius).min(0.05 * length));
            if along > 0.0
                && along < length
                && along < first.0
                && (centre - heading * along).length_squared() < clear * clear
            {
                first = (along, Some(index));
            }
        }
        first.1
    }

    fn is_free(&self, point: DVec3) -> bool {
        self.solids
            .iter()
            .all(|solid| solid.position.distance_squared(point) > (solid.radius + self.hull + MARGIN_KM).powi(2))
    }

    /// The goal itself, or the nearest point to it where a ship can safely stop. `ship` only settles ties.
    pub fn safe_point(&self, goal: DVec3, ship: DVec3) -> DVec3 {
        let reach = |solid: &Solid| solid.radius + self.hull + 1.2 * MARGIN_KM + (0.02 * solid.radius).min(1.0);
        let containing = |point: DVec3| {
            self.solids.iter().filter(move |solid| solid.position.distance_squared(point) < reach(solid).powi(2))
        };
        if containing(goal).next().is_none() {
            return goal;
        }
        let emerge = |heading: DVec3| {
            let exit = |solid: &Solid| {
                crossings(solid.position - goal, heading, reach(solid) + 0.01).map_or(0.0, |(_, exit)| exit)
            };
            let mut run = 0.0;
            while let Some(further) = containing(goal + heading * run).map(exit).find(|&exit| exit > run) {
                run = further;
            }
            goal + heading * run
        };
        let outward =
            containing(goal).map(|solid| goal - solid.position).chain([ship - goal]).filter_map(DVec3::try_normalize);
        let cost = |point: &DVec3| point.distance(goal) + 1e-3 * (point.distance(ship) - goal.distance(ship));
        outward.chain(directions()).map(emerge).min_by(|one, other| cost(one).total_cmp(&cost(other))).unwrap_or(goal)
    }

    /// The corners of a clear path, ending with the goal.
    pub fn plan(&self, from: DVec3, goal: DVec3) -> Option<Vec<DVec3>> {
        if self.blocker(from, goal, 1.0).is_none() {
            return Some(vec![goal]);
        }
        let attempts = [(&SHELLS[..1], LARGEST_CLUSTER), (&SHELLS[..], usize::MAX)];
        attempts.into_iter().find_map(|(shells, largest_cluster)| self.search(from, goal, shells, largest_cluster))
    }

    /// Points that lead straight out from among whatever is closest, however tight the corner.
    fn way_out(&self, start: DVec3, furthest: f64) -> Vec<DVec3> {
        let (mut points, mut at) = (Vec::new(), start);
        while points.len() < 24 && at.distance(start) < furthest {
            let room = |solid: &Solid| (solid.altitude(at) - self.hull).max(0.05);
            let away = self
                .solids
                .iter()
                .map(|solid| (at - solid.position).normalize_or(DVec3::Y) / room(solid).powi(2))
                .sum::<DVec3>();
            let nearest = self.solids.iter().map(room).fold(f64::INFINITY, f64::min);
            let steps = [8.0, 3.0, 0.9].map(|share| at + away.normalize_or(DVec3::Y) * nearest.max(MARGIN_KM) * share);
            let Some(next) =
                steps.into_iter().find(|&next| self.is_free(next) && self.blocker(at, next, 1.0).is_none())
            else {
                break;
            };
            points.push(next);
            at = next;
        }
        points
    }

    /// An obstacle and all that are joined to it by gaps too narrow to fly through, marking each as opened.
    fn cluster(&self, first: usize, opened: &mut [bool]) -> Vec<Solid> {
        opened[first] = true;
        let (mut cluster, mut next) = (vec![self.solids[first]], 0);
        while let Some(&member) = cluster.get(next) {
            let touches =
                |other: &Solid| other.altitude(member.position) - member.radius < 2.0 * (self.hull + MARGIN_KM);
            for (other, opened) in
                self.solids.iter().zip(&mut *opened).filter(|(other, opened)| !**opened && touches(other))
            {
                *opened = true;
                cluster.push(*other);
            }
            next += 1;
        }
        cluster
    }

    fn search(&self, from: DVec3, goal: DVec3, shells: &[f64], largest_cluster: usize) -> Option<Vec<DVec3>> {
        // Laid out along the trip, and a shade closer on its right, so that two ships that meet pass each other.
        let ahead = (goal - from).normalize();
        let (right, up) = (right_of(ahead), right_of(ahead).cross(ahead));
        let around = |solid: Solid, shell: f64| {
            directions().map(move |way| {
                let distance = solid.radius * shell + 1.2 * (self.hull + 2.0 * MARGIN_KM) * (1.1 - 0.1 * way.x);
                solid.position + (right * way.x + up * way.y + ahead * way.z) * distance * (1.02 - 0.02 * way.x)
            })
        };
        let largest = self.solids.iter().map(|solid| solid.radius).fold(0.0, f64::max);
        let mut graph = Graph {
            points: vec![from, goal],
            reached: vec![(0, 0, 0.0)],
            is_reached: vec![true, false],
            queue: BinaryHeap::new(),
        };
        graph.offer(0, 1);
        let furthest = (2.0 * largest).min(from.distance(goal) + largest / 2.0);
        [from, goal].into_iter().flat_map(|end| self.way_out(end, furthest)).for_each(|point| graph.add(point));

        let (mut opened, mut work) = (vec![false; self.solids.len()], 0);
        while let Some(Reverse((_, via, to))) = graph.queue.pop().filter(|_| work < MOST_WORK) {
            let ((at, _, cost), to) = (graph.reached[via as usize], to as usize);
            if graph.is_reached[to] {
                continue;
            }
            work += self.solids.len() + 30;
            match self.blocker(graph.points[at], graph.points[to], 1.0) {
                // An obstacle may be buried in others, so all that it touches are opened with it.
                Some(index) if !opened[index] => {
                    let mut cluster = self.cluster(index, &mut opened);
                    if cluster.len() > largest_cluster {
                        let position = cluster.iter().map(|solid| solid.position).sum::<DVec3>() / cluster.len() as f64;
                        let radius = cluster
                            .iter()
                            .map(|solid| solid.position.distance(position) + solid.radius)
                            .fold(0.0, f64::max);
                        cluster = vec![Solid { position, radius, ..cluster[0] }];
                    }
                    let points =
                        shells.iter().flat_map(|&shell| cluster.iter().flat_map(move |&solid| around(solid, shell)));
                    let room = MOST_POINTS.saturating_sub(graph.points.len());
                    points.filter(|&point| self.is_free(point)).take(room).for_each(|point| graph.add(point));
                }
                Some(_) => {}
                None if to == 1 => return Some(graph.path_to_goal(via as usize)),
                None => {
                    graph.is_reached[to] = true;
                    graph.reached.push((to, via as usize, cost + graph.points[at].distance(graph.points[to])));
                    (1..graph.points.len()).for_each(|next| graph.offer(graph.reached.len() - 1, next));
                }
            }
        }
        None
    }

    /// The furthest point along a path that can be flown to directly, dropping the corners that are behind it. None
    /// if the path is no longer clear.
    pub fn pursue(&self, from: DVec3, path: &mut Vec<DVec3>) -> Option<DVec3> {
        let sees = |point: DVec3, strictness| self.blocker(from, point, strictness).is_none();
        let furthest = path.iter().rposition(|&corner| sees(corner, 0.75))?;
        path.drain(..furthest);
        let (corner, Some(&next)) = (path[0], path.get(1)) else { return Some(path[0]) };
        path.array_windows().all(|&[one, other]| self.blocker(one, other, 0.9).is_none()).then_some(())?;
        // Halving the ratio and not the length, since the next corner may be a billion times further than this one.
        let (onward, mut hidden) = (next - corner).normalize_and_length();
        let (mut seen, mut aim) = (hidden.min(0.01), corner);
        for _ in 0..10 {
            let along = (seen * hidden).sqrt();
            if sees(corner + onward * along, 0.9) {
                (seen, aim) = (along, corner + onward * along)
            } else {
                hidden = along
            }
        }
        Some(aim)
    }
}

/// The first point is the start, and the second is the goal.
struct Graph {
    points: Vec<DVec3>,
    /// Each point that has been reached, the entry that it was reached from, and the length of the way there.
    reached: Vec<(usize, usize, f64)>,
    is_reached: Vec<bool>,
    /// Edges to try: the bits of a positive estimate, which sort as it does, an entry in `reached`, and a point.
    queue: BinaryHeap<Reverse<(u64, u32, u32)>>,
}

impl Graph {
    fn offer(&mut self, via: usize, to: usize) {
        let ((at, _, cost), point) = (self.reached[via], self.points[to]);
        if !self.is_reached[to] {
            let estimate = cost + self.points[at].distance(point) + GREED * point.distance(self.points[1]);
            self.queue.push(Reverse((estimate.to_bits(), via as u32, to as u32)));
        }
    }

    fn add(&mut self, point: DVec3) {
        self.points.push(point);
        self.is_reached.push(false);
        (0..self.reached.len()).for_each(|via| self.offer(via, self.points.len() - 1));
    }

    fn path_to_goal(&self, last: usize) -> Vec<DVec3> {
        let entries =
            std::iter::successors(Some(last), |&entry| Some(self.reached[entry].1)).take_while(|&entry| entry > 0);
        let mut path: Vec<_> =
            [1].into_iter().chain(entries.map(|entry| self.reached[entry].0)).map(|point| self.points[point]).collect();
        path.reverse();
        path
    }
}
