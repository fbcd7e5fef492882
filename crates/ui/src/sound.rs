//! The sounds of the controls, made on the spot.

use std::cell::OnceCell;

use leptos::{ev, prelude::*};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AudioContext, Element, OscillatorType};

use crate::page::{recall, remember};

const MUTED: &str = "muted";

#[derive(Clone, Copy)]
pub enum Cue {
    Press,
    /// A lever passing a mark.
    Notch,
    Refusal,
}

/// Makes every button on the page sound when it is pressed.
pub fn install() {
    window_event_listener(ev::click, |click| {
        let target = click.target().and_then(|target| target.dyn_into::<Element>().ok());
        if target.is_some_and(|target| matches!(target.closest(".station button, .lobby button"), Ok(Some(_)))) {
            play(Cue::Press);
        }
    });
}

pub fn is_muted() -> bool {
    recall(MUTED).is_some()
}

pub fn set_muted(muted: bool) {
    remember(MUTED, muted.then_some("yes"));
}

pub fn play(cue: Cue) {
    thread_local!(static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() });
    if !is_muted() {
        // A device without sound still has its lights.
        CONTEXT.with(|context| context.get_or_init(|| AudioContext::new().ok()).as_ref().map(|audio| tone(audio, cue)));
    }
}

fn tone(audio: &AudioContext, cue: Cue) -> Result<(), JsValue> {
    let (wave, from_hertz, to_hertz, seconds, volume) = match cue {
        Cue::Press => (OscillatorType::Sine, 1320.0, 1760.0, 0.07, 0.1),
        Cue::Notch => (OscillatorType::Triangle, 660.0, 640.0, 0.035, 0.08),
        Cue::Refusal => (OscillatorType::Square, 196.0, 147.0, 0.22, 0.04),
    };
    // A tablet suspends its audio whenever its screen locks.
    let _ = audio.resume()?;
    let (oscillator, gain, now) = (audio.create_oscillator()?, audio.create_gain()?, audio.current_time());
    oscillator.set_type(wave);
    oscillator
        .frequency()
        .set_value_at_time(from_hertz, now)?
        .exponential_ramp_to_value_at_time(to_hertz, now + seconds)?;
    gain.gain().set_value_at_time(volume, now)?.exponential_ramp_to_value_at_time(0.001, now + seconds)?;
    oscillator.connect_with_audio_node(&gain)?.connect_with_audio_node(&audio.destination())?;
    oscillator.start()?;
    oscillator.stop_with_when(now + seconds)
}
