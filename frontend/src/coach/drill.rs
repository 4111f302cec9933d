//! One drill: its board and its question, and then how it went.

use markup::prelude::*;
use shared::{
    coach::{Drill, Task},
    record::Record,
};

use crate::{
    games,
    platform::{
        self,
        events::{after, watch},
        sound::{self, Sound},
    },
    session::{Aim, BOARD_STOP, BareScreen, Session},
    text::{said, t},
    ui::{self, Button, Look, dynamic, flag, icons, live, nothing},
};

/// How long the player's own move stays in sight before the verdict.
const LINGER_MILLIS: u32 = 450;

#[derive(Clone)]
enum Phase {
    Asking,
    /// With the player's moves.
    Passed(Record),
    Missed,
    GivenUp,
}

#[component]
pub(super) fn DrillScreen(
    drill: Drill,
    title: String,
    subtitle: String,
    /// What is said before the question.
    lead: String,
    back: String,
    /// Is told once whether the drill was passed.
    on_judged: Callback<bool>,
    #[prop(into)] on_next: Callback<()>,
) -> View {
    let (phase, is_judged) = (RwSignal::new(Phase::Asking), RwSignal::new(false));
    let judge = move |next: Phase, delay: u32| {
        if !std::mem::replace(&mut *is_judged.write(), true) {
            on_judged.run(matches!(next, Phase::Passed(_)));
            after(delay, move || phase.set(next));
        }
    };
    ui::set_title(t!("practice"));
    let screen = move |phase: Phase| {
        let card = games::find(&drill.record.game)?;
        let (record, aim, message) = match &phase {
            Phase::Asking => {
                (&drill.record, Aim::Task(&drill.task), format!("{lead} {}", said(&[drill.question()])))
            }
            Phase::Passed(played) => (played, Aim::Nothing, t!("drill-passed").into()),
            Phase::Missed => (
                &drill.record,
                Aim::Better(&drill.better),
                format!("{} {}", said(&[drill.miss()]), said(&drill.answer)),
            ),
            Phase::GivenUp => (&drill.record, Aim::Better(&drill.better), said(&drill.answer)),
        };
        let (play, is_asking) = ((card.rules.resume)(record).ok()?, matches!(phase, Phase::Asking));
        let session = if is_asking { Session::unsaved(card, play) } else { Session::viewer(card, play) };
        let stage = (games::coaching(card).stage)(session, aim);
        let button = if is_asking {
            follow(session, drill.clone(), move |phase| judge(phase, LINGER_MILLIS));
            platform::focus_soon(format!("{BOARD_STOP}, .game-board:not(:has([tabindex='0']))"));
            view! { <Button label=t!("drill-show") icon=icons::BULB look=Look::Tool on_press=move || judge(Phase::GivenUp, 0) /> }
        } else {
            platform::focus_soon(".game-actions .primary");
            view! { <Button label=t!("drill-next") look=Look::Primary on_press=on_next /> }
        };
        // Of a game's counters, only that of the mines says anything about a drill.
        let readouts =
            if matches!(drill.task, Task::OpenSafe { .. }) { (card.counters)(session) } else { Vec::new() };
        ui::announce(&message);
        let (remark, can_be_explored) = (stage.remark, stage.can_be_explored);
        let message =
            live(move || format!("{message} {}", remark.map(|remark| remark.get()).unwrap_or_default()));
        Some(view! {
            <BareScreen
                card
                class=if matches!(phase, Phase::Passed(_)) { "coached passed" } else { "coached" }
                back=view! { <Button label=t!("round-leave") icon=icons::BACK look=Look::Icon href=back.clone() /> }
                title=title.clone()
                subtitle=subtitle.clone()
                readouts
                message
                actions=view! { {stage.tools}{button} }
                inert=flag(move || is_judged.get() && (is_asking || !can_be_explored))
            >
                {stage.board}
            </BareScreen>
        })
    };
    let content = dynamic(move || {
        let phase = phase.get();
        untrack(|| screen(phase)).unwrap_or_else(nothing)
    });
    view! { <h1 class="spoken">{t!("practice")}</h1>{content} }
}

/// Judges the drill after each move, until there is a verdict.
fn follow(session: Session, drill: Drill, on_verdict: impl Fn(Phase) + Copy + 'static) {
    let verdict = RwSignal::new(None);
    watch(move || {
        let played = session.read(|play| play.record().clone());
        if let (None, Some(passed)) = (verdict.get_untracked(), drill.judge(&played)) {
            sound::play(if passed { Sound::Good } else { Sound::Bad });
            verdict.set(Some(if passed { Phase::Passed(played) } else { Phase::Missed }));
        }
    });
    // Apart from the watch above, whose next run would cancel what this starts.
    watch(move || _ = verdict.get().map(|phase| untrack(|| on_verdict(phase))));
}
