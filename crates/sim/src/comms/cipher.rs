//! Coded messages. Each begins with a known crib that uses every wheel or symbol, so none needs a guess.

use model::comms::{Cipher, Coded};
use rand::{Rng, RngExt, seq::SliceRandom};
use serde::{Deserialize, Serialize};

const WHEELS: usize = 3;
const SYMBOLS: usize = 8;
pub(super) const LETTERS: u8 = 26;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    cipher: Cipher,
    /// The turn of each wheel, or the letter behind each symbol.
    key: Vec<u8>,
    pub(super) guess: Vec<Option<u8>>,
}

impl Puzzle {
    pub(super) fn new(cipher: Cipher, random: &mut impl Rng) -> Self {
        let mut key: Vec<u8> = (0..LETTERS).filter(|letter| Cipher::CRIB.contains(char::from(b'A' + letter))).collect();
        key.shuffle(random);
        key.truncate(SYMBOLS);
        if cipher == Cipher::Wheels {
            key = (0..WHEELS).map(|_| random.random_range(3..LETTERS - 2)).collect();
        }
        Self { cipher, guess: vec![None; key.len()], key }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.key.iter().zip(&self.guess).all(|(key, guess)| Some(key) == guess.as_ref())
    }

    /// Figures and other alphabets stay hidden until it is solved.
    pub(super) fn show(&self, text: &str) -> Coded {
        let mut count = 0;
        let encode = |character: char| {
            if !character.is_ascii_alphabetic() {
                return (if character.is_alphanumeric() { '#' } else { character }, None);
            }
            let (letter, show) =
                (character.to_ascii_uppercase() as u8 - b'A', |letter: u8| char::from(b'A' + letter % LETTERS));
            let slot = match self.cipher {
                Cipher::Wheels => Some(count % self.key.len()),
                Cipher::Symbols => self.key.iter().position(|&hidden| hidden == letter),
            };
            count += 1;
            let shown = match (self.cipher, slot) {
                (_, None) => show(letter),
                (Cipher::Wheels, Some(slot)) => show(letter + LETTERS - self.key[slot] + self.guess[slot].unwrap_or(0)),
                (Cipher::Symbols, Some(slot)) => self.guess[slot].map_or('?', show),
            };
            (shown, slot.map(|slot| slot as u8))
        };
        let (text, slots) = format!("{}\n{text}", Cipher::CRIB).chars().map(encode).unzip();
        Coded { cipher: self.cipher, guess: self.guess.clone(), text, slots }
    }
}
