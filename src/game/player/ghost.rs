//! The ghost: a ball that makes the moves of the player's best attempt, at the pace that it finished in.

use bevy::prelude::*;

use super::{Ball, Player, motion::Motion, session::Session, sight::Sight};
use crate::{
    attempt::{Act, Attempt},
    game::{
        camera::view::View,
        level::{LevelStarted, Role},
        menu::screen::Screen,
        phase::Phase,
        saving::{preferences::Preferences, records::Records},
        window::redraw::Redraw,
    },
    rules::Route,
};

/// A ghost that is far behind, as in a resumed level, catches up by this many moves a frame.
const MOVES_IN_A_FRAME: usize = 20_000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_ghost).add_systems(Update, race.in_set(Phase::Ghost));
}

#[derive(Component)]
#[require(Name::new("Ghost"))]
pub struct Ghost {
    route: Route,
    seconds_a_move: f32,
    /// Zero while it is not drawn.
    pub opacity: f32,
}

fn spawn_ghost(started: On<LevelStarted>, mut commands: Commands, records: Res<Records>) {
    let Some(best) = records.progress.best(started.puzzle.id).filter(|_| started.role == Role::Played) else {
        return;
    };
    let seconds_a_move = best.score.millis.max(1) as f32 / 1000.0 / best.route.len() as f32;
    let ghost = Ghost { route: best.route.clone(), seconds_a_move, opacity: 0.0 };
    commands.spawn((ghost, Ball::new(Attempt::new(started.puzzle.clone())), ChildOf(started.root)));
}

fn race(
    ghost: Single<(&mut Ghost, &mut Ball, &mut Motion), Without<Player>>,
    player: Single<(&Ball, &Session, &Sight), With<Player>>,
    (screen, preferences, view): (Res<State<Screen>>, Res<Preferences>, Res<View>),
    mut redraw: ResMut<Redraw>,
) {
    let ((mut ghost, mut ball, mut motion), (player, session, sight)) = (ghost.into_inner(), *player);
    let moves_due = player.clock().as_secs_f32() / ghost.seconds_a_move;
    let is_racing = **screen == Screen::Playing
        && preferences.show_ghost
        && redraw.until_settled() > 0.0
        && session.clock_runs(player)
        && moves_due < ghost.route.len() as f32;
    ghost.opacity = 0.0;
    if !is_racing {
        return;
    }
    redraw.animate();
    // It sets out on each move as the last is due to end.
    let due = (moves_due as usize + 1).min(ghost.route.len());
    if due < ball.moves().len() {
        *ball = Ball::new(Attempt::new(ball.puzzle().clone()));
    }
    let behind = &ghost.route[ball.moves().len()..due];
    for &made in behind.iter().take(MOVES_IN_A_FRAME) {
        let from = ball.state().at;
        ball.act(Act::Move(made));
        let tiles = from.manhattan(ball.state().at).max(1) as f32;
        motion.pace = Some(if behind.len() > 2 { f32::MAX } else { 1.05 * tiles / ghost.seconds_a_move });
    }
    if behind.len() <= MOVES_IN_A_FRAME && view.is_detailed && sight.sees(motion.shown.at) {
        ghost.opacity = redraw.until_settled().min(1.0);
    }
}
