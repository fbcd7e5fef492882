//! A repair panel. Everything needed to solve it is in view, and each part can be worked from left to right.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RepairPanel {
    pub switches: [bool; 5],
    /// For each switch, a bit for each lamp that it flips: its own, and perhaps one further right.
    pub wiring: [u8; 5],
    /// The lamps that are lit with every switch off.
    pub lit: u8,
    pub dials: [u8; 3],
    /// What each meter must read.
    pub marks: [u8; 3],
    /// The socket that each cable is in.
    pub cables: [Option<u8>; 4],
    /// The cable that each socket is for.
    pub sockets: [u8; 4],
}

impl RepairPanel {
    pub const DIAL_MOST: u8 = 8;

    pub fn lamps(&self) -> [bool; 5] {
        let lit =
            self.switches.iter().zip(self.wiring).fold(self.lit, |lit, (&on, wires)| lit ^ (wires * u8::from(on)));
        std::array::from_fn(|lamp| lit >> lamp & 1 == 1)
    }

    /// A meter reads the sum of its own dial and the one before.
    pub fn meters(&self) -> [u8; 3] {
        let [first, second, third] = self.dials;
        [first, first + second, second + third]
    }

    pub fn is_patched(&self, cable: usize) -> bool {
        self.cables[cable].is_some_and(|socket| self.sockets.get(usize::from(socket)) == Some(&(cable as u8)))
    }

    /// The switches, the dials and the cables.
    pub fn solved_parts(&self) -> [bool; 3] {
        [self.lamps() == [true; 5], self.meters() == self.marks, (0..self.cables.len()).all(|it| self.is_patched(it))]
    }
}
