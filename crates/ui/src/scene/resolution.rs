//! Trades pixels for frame rate.

use glam::Vec2;

/// Pixels per CSS pixel below which the picture is too soft to be worth any frame rate.
const SOFTEST: f32 = 0.6;
/// A 4K screen. Beyond it the antialiased buffer takes more memory than a tablet will give.
const MOST_PIXELS: f32 = 3840.0 * 2160.0;
const STEP: f32 = 0.85;
/// Judging by the median of this many frames ignores the odd stall to bake a planet.
const WINDOW: usize = 15;

#[derive(Default)]
pub struct Resolution {
    /// How many steps below full resolution the picture is.
    steps: i32,
    frames: Vec<f32>,
    /// Windows in a row at full frame rate.
    smooth_windows: u32,
    /// Each try at a sharper picture doubles the wait for the next, so that the picture does not pump.
    tries: u32,
}

impl Resolution {
    /// Notes how many seconds the last frame took, and gives the pixels per CSS pixel for the next.
    pub fn density(&mut self, elapsed: f32, css_size: Vec2, pixel_ratio: f32) -> f32 {
        let full = pixel_ratio.min(2.0).min((MOST_PIXELS / css_size.element_product()).sqrt());
        let density = (full * STEP.powi(self.steps)).max(SOFTEST).min(full);
        self.frames.push(elapsed);
        if self.frames.len() == WINDOW {
            self.frames.sort_unstable_by(f32::total_cmp);
            self.judge(1.0 / self.frames[WINDOW / 2], density);
            self.frames.clear();
        }
        density
    }

    fn judge(&mut self, frame_rate: f32, density: f32) {
        // Many televisions, and tablets saving power, are held to 30 frames a second however little is drawn.
        let wanted = if density > 1.0 { 48.0 } else { 27.0 };
        self.smooth_windows = if frame_rate > 55.0 { self.smooth_windows + 1 } else { 0 };
        if frame_rate < wanted && density > SOFTEST {
            self.steps += 1;
        } else if self.steps > 0 && self.smooth_windows >= 4 << self.tries {
            *self = Self { steps: self.steps - 1, tries: (self.tries + 1).min(6), ..Self::default() };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn resolution_follows_frame_rate() {
        let mut resolution = Resolution::default();
        let mut run = |rate: f32| (0..3000).map(|_| resolution.density(1.0 / rate, Vec2::splat(900.0), 1.0)).last();
        assert_eq!(run(30.0), Some(1.0));
        assert_eq!(run(10.0), Some(SOFTEST));
        assert_eq!(run(60.0), Some(1.0));
    }
}
