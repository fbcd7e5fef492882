//! How a director has arranged the cores: columns of panes, each with its cores as tabs.

use serde::{Deserialize, Serialize};

/// No column or pane is dragged smaller than this share.
const LEAST_SHARE: f32 = 0.1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Arrangement {
    pub columns: Vec<Weighted<Vec<Weighted<Pane>>>>,
}

/// Something with a size, in proportion to its neighbours'.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weighted<T> {
    pub weight: f32,
    pub content: T,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pane {
    pub tabs: Vec<String>,
    pub shown: String,
}

/// A pane's weight, and its tabs.
pub type Sketch<'a> = (f32, &'a [&'a str]);

/// A column, and a pane of it.
pub type Place = (usize, usize);

/// Where a core goes, beside a pane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Tab,
    Above,
    Below,
    Left,
    Right,
}

/// The start and the length of each, as shares of them all.
fn spans<T>(all: &[Weighted<T>]) -> impl Iterator<Item = (f32, f32, &T)> {
    let total: f32 = all.iter().map(|it| it.weight).sum();
    all.iter().scan(0.0, move |start, it| {
        Some((std::mem::replace(start, *start + it.weight / total), it.weight / total, &it.content))
    })
}

/// Moves the edge after one to a share of the whole.
fn move_edge<T>(all: &mut [Weighted<T>], before: usize, to: f32) -> Option<()> {
    let (total, (start, ..)) = (all.iter().map(|it| it.weight).sum::<f32>(), spans(all).nth(before)?);
    let [one, other] = all.get_disjoint_mut([before, before + 1]).ok()?;
    let both = one.weight + other.weight;
    let least = (LEAST_SHARE * total).min(both / 2.0);
    one.weight = ((to - start) * total).clamp(least, both - least);
    other.weight = both - one.weight;
    Some(())
}

/// So that halving, over and over, never leaves nothing.
fn normalise<T>(all: &mut [Weighted<T>]) {
    let total: f32 = all.iter().map(|it| it.weight).sum();
    all.iter_mut().for_each(|it| it.weight = (it.weight / total).max(LEAST_SHARE));
}

/// Makes room for something beside one of a list, out of that one's.
fn split<T>(all: &mut Vec<Weighted<T>>, index: usize, after: bool, content: T) {
    all[index].weight /= 2.0;
    all.insert(index + usize::from(after), Weighted { weight: all[index].weight, content });
}

impl Arrangement {
    /// From each column's weight, and its panes.
    pub fn new(columns: &[(f32, &[Sketch])]) -> Self {
        let pane = |&(weight, tabs): &(f32, &[&str])| Weighted {
            weight,
            content: Pane { tabs: tabs.iter().map(|&id| id.into()).collect(), shown: tabs[0].into() },
        };
        Self {
            columns: columns
                .iter()
                .map(|&(weight, panes)| Weighted { weight, content: panes.iter().map(pane).collect() })
                .collect(),
        }
    }

    /// Each with its left, top, width and height, as shares of the whole.
    pub fn panes(&self) -> impl Iterator<Item = (Place, [f32; 4], &Pane)> {
        spans(&self.columns).enumerate().flat_map(|(column, (left, width, panes))| {
            spans(panes)
                .enumerate()
                .map(move |(row, (top, height, pane))| ((column, row), [left, top, width, height], pane))
        })
    }

    fn panes_mut(&mut self) -> impl Iterator<Item = &mut Pane> {
        self.columns.iter_mut().flat_map(|column| &mut column.content).map(|pane| &mut pane.content)
    }

    /// Brings a core to the front of its pane, or else adds it to the last.
    pub fn show(&mut self, core: &str) {
        let place = self.panes().find(|(.., pane)| pane.tabs.iter().any(|tab| tab == core)).map(|(place, ..)| place);
        match place {
            Some((column, row)) => self.columns[column].content[row].content.shown = core.into(),
            None => self.put(core, self.panes().last().map_or((0, 0), |(place, ..)| place), Side::Tab),
        }
    }

    /// Keeps only some cores, and whichever panes and columns that leaves.
    pub fn retain(&mut self, keep: impl Fn(&str) -> bool) {
        for pane in self.panes_mut() {
            pane.tabs.retain(|tab| keep(tab));
            if !pane.tabs.contains(&pane.shown) {
                pane.shown = pane.tabs.first().cloned().unwrap_or_default();
            }
        }
        self.columns.iter_mut().for_each(|column| column.content.retain(|pane| !pane.content.tabs.is_empty()));
        self.columns.retain(|column| !column.content.is_empty());
        self.columns.iter_mut().for_each(|column| normalise(&mut column.content));
        normalise(&mut self.columns);
    }

    /// Moves a core, or adds it.
    pub fn put(&mut self, core: &str, (column, row): Place, side: Side) {
        let pane = Pane { tabs: vec![core.into()], shown: core.into() };
        self.panes_mut().for_each(|pane| pane.tabs.retain(|tab| tab != core));
        let alone = |content| vec![Weighted { weight: 1.0, content }];
        match (self.columns.get_mut(column).map(|it| &mut it.content).filter(|panes| row < panes.len()), side) {
            (None, _) => self
                .columns
                .push(Weighted { weight: self.columns.last().map_or(1.0, |it| it.weight), content: alone(pane) }),
            (Some(panes), Side::Tab) => {
                panes[row].content.tabs.push(core.into());
                panes[row].content.shown = core.into();
            }
            (Some(panes), Side::Above | Side::Below) => split(panes, row, side == Side::Below, pane),
            (Some(_), Side::Left | Side::Right) => split(&mut self.columns, column, side == Side::Right, alone(pane)),
        }
        self.retain(|_| true);
    }

    /// Moves a pane's lower edge, or else its column's right one, to a share of the whole.
    pub fn resize(&mut self, (column, row): Place, is_lower: bool, to: f32) {
        match self.columns.get_mut(column) {
            Some(panes) if is_lower => move_edge(&mut panes.content, row, to),
            _ => move_edge(&mut self.columns, column, to),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn however_cores_are_moved_each_is_there_once_and_the_panes_fill_the_page() {
        let (cores, mut state) = (["a", "b", "c", "d", "e"], 1u32);
        let mut draw = |count: usize| {
            (state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223), (state >> 16) as usize % count).1
        };
        let mut arrangement =
            Arrangement::new(&[(2.0, &[(1.0, &cores[..2])]), (1.0, &[(1.0, &cores[2..3]), (3.0, &cores[3..])])]);
        for _ in 0..2000 {
            let (core, place) = (cores[draw(5)], (draw(4), draw(3)));
            match draw(4) {
                0 => arrangement.resize(place, draw(2) == 0, draw(140) as f32 / 100.0 - 0.2),
                1 => _ = (arrangement.retain(|other| other != core), arrangement.show(core)),
                _ => arrangement.put(
                    core,
                    place,
                    [Side::Tab, Side::Above, Side::Below, Side::Left, Side::Right][draw(5)],
                ),
            }
            let mut tabs: Vec<_> = arrangement.panes().flat_map(|(.., pane)| &pane.tabs).collect();
            tabs.sort();
            let area: f32 = arrangement.panes().map(|(_, [.., width, height], _)| width * height).sum();
            assert!(tabs == cores && (area - 1.0).abs() < 1e-3, "{arrangement:?}");
            assert!(arrangement.panes().all(|(.., pane)| pane.tabs.contains(&pane.shown)));
        }
    }
}
