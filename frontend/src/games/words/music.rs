//! The background music: sixteen bars in C major, played four ways, which lasts about one game.

use std::{
    cell::RefCell,
    rc::Rc,
    sync::atomic::{AtomicUsize, Ordering},
};

use markup::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, GainNode, OscillatorType};

use crate::{
    platform::{
        events::{every, on_leave, watch},
        settings::Setting,
        sound::{self, Note},
    },
    text::t,
    ui::{self, Button, Look},
};

pub(super) const MUSIC: Setting = Setting::switch("words-music", true);

/// Seconds of an eighth note, at 84 beats a minute.
const STEP: f64 = 60.0 / 84.0 / 2.0;
/// How far ahead notes are handed to the browser, so that a late timer leaves no gap.
const AHEAD: f64 = 0.7;

/// The bass note and three notes above it, as MIDI numbers.
type Chord = [u8; 4];
const C: Chord = [48, 59, 64, 67];
const DM: Chord = [50, 60, 65, 69];
const EM: Chord = [52, 59, 62, 67];
const F: Chord = [41, 60, 64, 69];
const G: Chord = [43, 59, 62, 67];
const AM: Chord = [45, 60, 64, 67];
const CHORDS: [Chord; 16] = [F, G, EM, AM, DM, G, C, C, AM, EM, F, C, DM, AM, F, G];

/// A character a step: a degree of the scale, or a rest.
const TUNE: &[u8; 128] = b"\
    6..53...2.3.5...7..53.2.3...1...4..32.1.2.5.6.5.3...........1235\
    6..8..6.5..3..5.6.8.9.8.5...3...4..6..4.3..1..3.6.5.3.1.2.......";
const SCALE: [u8; 9] = [72, 74, 76, 77, 79, 81, 83, 84, 86];
/// For each time through, which of the chord's notes is plucked at each step of a bar.
const PLUCKS: [&[u8; 8]; 4] = [b"..1...2.", b".1.2.3.2", b"1.23.2.3", b".123.321"];

/// Kept from screen to screen, so that the tune goes on where it was.
static POSITION: AtomicUsize = AtomicUsize::new(0);

/// Plays on the current screen while a tracked condition holds and the music is not muted.
pub(super) fn play_while(wanted: impl Fn() -> bool + Send + Sync + 'static) {
    let playing = ui::flag(move || MUSIC.is_on() && wanted());
    watch(move || {
        if !playing.get() {
            return;
        }
        let band = Rc::new(RefCell::new(None::<Band>));
        let leaving = band.clone();
        every(200, move || {
            let mut band = band.borrow_mut();
            if band.is_none() {
                *band = sound::context().and_then(|context| Band::new(context).ok());
            }
            if let Some(band) = band.as_mut().filter(|_| !document().hidden()) {
                band.play_ahead();
            }
        });
        on_leave(move || _ = leaving.take().map(Band::fade_out));
    });
}

pub(super) fn mute_button() -> View {
    let muted = ui::flag(|| !MUSIC.is_on());
    let note = "M9 17V6l10-2v11M6.5 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM16.5 12.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z";
    let toggle = || {
        MUSIC.toggle();
        sound::play(sound::Sound::Tap);
    };
    view! { <span class="words-mute"><Button label=t!("words-mute") icon=note look=Look::Tool on_press=toggle pressed=muted /></span> }
}

struct Band {
    context: AudioContext,
    /// Every note goes through this, and from there also into an echo.
    volume: GainNode,
    echo: GainNode,
    /// When the next step sounds, on the context's clock.
    next: f64,
}

impl Band {
    fn new(context: AudioContext) -> Result<Self, JsValue> {
        let (volume, echo, delay) = (context.create_gain()?, context.create_gain()?, context.create_delay()?);
        delay.delay_time().set_value(1.5 * STEP as f32);
        echo.gain().set_value(0.22);
        volume.connect_with_audio_node(&context.destination())?;
        volume.connect_with_audio_node(&delay)?.connect_with_audio_node(&echo)?;
        echo.connect_with_audio_node(&context.destination())?;
        Ok(Self { context, volume, echo, next: 0.0 })
    }

    fn play_ahead(&mut self) {
        let now = self.context.current_time();
        self.next = self.next.max(now + 0.02);
        while self.next < now + AHEAD {
            self.play_step(POSITION.fetch_add(1, Ordering::Relaxed));
            self.next += STEP;
        }
    }

    fn play_step(&self, step: usize) {
        let (beat, bar, verse) = (step % 8, step / 8 % CHORDS.len(), step / TUNE.len() % PLUCKS.len());
        let chord = CHORDS[bar];
        // Off-beats come a little late, which makes it sway.
        let start = self.next + if beat % 2 == 1 { STEP * 0.12 } else { 0.0 };
        let play = |midi, wave, attack, length, volume| {
            _ = Note { midi, wave, start, attack, length, volume }.play(&self.context, &self.volume);
        };
        if beat == 0 {
            chord[1..].iter().for_each(|&midi| play(midi, OscillatorType::Sine, 0.7, 6.0, 0.011));
        }
        if beat == 0 || (beat == 5 && verse > 0) {
            play(chord[0], OscillatorType::Triangle, 0.02, 2.6, 0.04);
        }
        if let voice @ b'1'..=b'3' = PLUCKS[verse][beat] {
            play(chord[usize::from(voice - b'0')], OscillatorType::Triangle, 0.008, 0.9, 0.016);
        }
        // The tune comes in after four bars, and rests for half of the third time through.
        let rests = bar < [4, 0, 8, 0][verse];
        if let (degree @ b'1'..=b'9', false) = (TUNE[step % TUNE.len()], rests) {
            let midi = SCALE[usize::from(degree - b'1')];
            play(midi, OscillatorType::Sine, 0.01, 2.0, 0.028);
            if verse % 2 == 1 {
                play(midi + 12, OscillatorType::Sine, 0.005, 0.6, 0.006);
            }
        }
    }

    fn fade_out(self) {
        for node in [self.volume, self.echo] {
            _ = node.gain().set_target_at_time(0.0, self.context.current_time(), 0.04);
        }
    }
}
