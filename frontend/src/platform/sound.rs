//! The quiet sound effects that all games share, made with Web Audio.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, AudioNode, OscillatorType};

use super::settings::EFFECTS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// Something is chosen or pressed.
    Tap,
    /// Something is let go.
    Release,
    /// A tile moves, or cells open.
    Move,
    Good,
    Bad,
    /// A second of a countdown.
    Tick,
    Win,
    Lose,
}

impl Sound {
    /// MIDI notes, the seconds between them, and how long each rings.
    fn phrase(self) -> (&'static [u8], f64, f64) {
        match self {
            Self::Tap => (&[76], 0.0, 0.07),
            Self::Release => (&[69], 0.0, 0.07),
            Self::Move => (&[60], 0.0, 0.08),
            Self::Good => (&[76, 84], 0.07, 0.22),
            Self::Bad => (&[53, 50], 0.09, 0.16),
            Self::Tick => (&[81], 0.0, 0.05),
            Self::Win => (&[72, 76, 79, 84, 88], 0.09, 0.5),
            Self::Lose => (&[60, 56, 53, 48], 0.13, 0.4),
        }
    }
}

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// The page's audio, which browsers allow only once the player has pressed something.
pub fn context() -> Option<AudioContext> {
    if !super::was_pressed() {
        return None;
    }
    let context = CONTEXT.with(|context| context.get_or_init(|| AudioContext::new().ok()).clone())?;
    if context.state() != AudioContextState::Running {
        _ = context.resume();
    }
    Some(context)
}

/// One struck note.
pub struct Note {
    pub midi: u8,
    pub wave: OscillatorType,
    /// On the context's clock, in seconds.
    pub start: f64,
    pub attack: f64,
    pub length: f64,
    pub volume: f32,
}

impl Note {
    pub fn play(&self, context: &AudioContext, output: &AudioNode) -> Result<(), JsValue> {
        let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
        oscillator.set_type(self.wave);
        // An oscillator starts at A4, which is MIDI note 69.
        oscillator.detune().set_value((f32::from(self.midi) - 69.0) * 100.0);
        let gain = envelope.gain();
        gain.set_value_at_time(0.0, self.start)?;
        gain.linear_ramp_to_value_at_time(self.volume, self.start + self.attack)?;
        gain.exponential_ramp_to_value_at_time(0.0001, self.start + self.length)?;
        oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(output)?;
        oscillator.start_with_when(self.start)?;
        oscillator.stop_with_when(self.start + self.length)
    }
}

pub fn play(sound: Sound) {
    let Some(context) = EFFECTS.is_on().then(context).flatten() else { return };
    let (notes, step, length) = sound.phrase();
    super::events::after_frame(move || {
        for (index, &midi) in notes.iter().enumerate() {
            let start = context.current_time() + step * index as f64;
            let note =
                Note { midi, wave: OscillatorType::Triangle, start, attack: 0.005, length, volume: 0.09 };
            _ = note.play(&context, &context.destination());
        }
    });
}
