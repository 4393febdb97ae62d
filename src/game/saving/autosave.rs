//! Hands the player's acts to the writer as they are made.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{records::Records, writer::Writer};
use crate::{
    game::{
        level::LevelStarted,
        menu::{command::MenuCommand, screen::Screen},
        player::{Ball, Player, session::Session},
        window::redraw::Redraw,
    },
    profile::Unfinished,
};

/// How often the clock is saved, in seconds: with moves, and while it runs alone.
const CLOCK_SECONDS: [f32; 2] = [0.25, 2.0];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_journal);
}

/// On the player.
#[derive(Component)]
pub(super) struct Saved {
    /// How much of the attempt's history has gone to the writer.
    length: usize,
    clock_at: f64,
}

fn begin_journal(
    _: On<LevelStarted>,
    mut commands: Commands,
    player: Single<(Entity, &Ball), With<Player>>,
    mut records: ResMut<Records>,
    writer: Res<Writer>,
) {
    let (player, ball) = *player;
    let (puzzle, history) = (ball.puzzle().clone(), ball.history().clone());
    records.begin(
        Unfinished { level: puzzle.id.clone(), occasion: puzzle.title.occasion() },
        history.0.is_empty(),
    );
    commands.entity(player).insert(Saved { length: history.0.len(), clock_at: 0.0 });
    writer.save_now(|store| store.begin(puzzle, history));
}

pub(super) fn save_acts(
    player: Single<(&mut Ball, &Session, &mut Saved)>,
    (mut commands, mut closings): (MessageReader<MenuCommand>, MessageReader<WindowCloseRequested>),
    screen: Res<State<Screen>>,
    (mut records, writer, redraw): (ResMut<Records>, Res<Writer>, Res<Redraw>),
) {
    let (mut ball, session, mut saved) = player.into_inner();
    let has_news = ball.history().0.len() > saved.length;
    let may_be_leaving = commands.read().count() + closings.read().count() > 0 || screen.is_changed();
    if may_be_leaving || redraw.since(saved.clock_at) >= CLOCK_SECONDS[usize::from(!has_news)] {
        ball.note_clock();
        saved.clock_at = redraw.now;
    }
    let acts = ball.history().0[saved.length..].to_owned();
    saved.length += acts.len();
    if !acts.is_empty() && session.finish.is_none() {
        records.untouched = None;
        writer.save_soon(move |store| store.add_acts(&acts));
    }
}
