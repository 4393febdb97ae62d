//! The ghost: a ball that makes the moves of the player's best attempt, each when the player made it.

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
    profile::Finish,
};

/// A ghost that is far behind, as in a resumed level, catches up by this many moves a frame.
const MOVES_IN_A_FRAME: usize = 20_000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_ghost).add_systems(Update, race.in_set(Phase::Ghost));
}

#[derive(Component)]
#[require(Name::new("Ghost"))]
pub struct Ghost {
    finish: Finish,
    /// Zero while it is not drawn.
    pub opacity: f32,
}

fn spawn_ghost(started: On<LevelStarted>, mut commands: Commands, records: Res<Records>) {
    let Some(best) = records.progress.best(&started.puzzle.id).filter(|_| started.role == Role::Played)
    else {
        return;
    };
    let ghost = Ghost { finish: best.clone(), opacity: 0.0 };
    commands.spawn((ghost, Ball::new(Attempt::new(started.puzzle.clone())), ChildOf(started.root)));
}

fn race(
    ghost: Single<(&mut Ghost, &mut Ball, &Motion), Without<Player>>,
    player: Single<(&Ball, &Session, &Sight), With<Player>>,
    (screen, preferences, view): (Res<State<Screen>>, Res<Preferences>, Res<View>),
    mut redraw: ResMut<Redraw>,
) {
    let ((mut ghost, mut ball, motion), (player, session, sight)) = (ghost.into_inner(), *player);
    let millis = player.clock().as_millis() as u64;
    let is_racing = **screen == Screen::Playing
        && preferences.show_ghost
        && redraw.until_settled() > 0.0
        && session.clock_runs(player)
        && millis < ghost.finish.score.millis;
    ghost.opacity = 0.0;
    if !is_racing {
        return;
    }
    redraw.animate();
    let due = ghost.finish.moves_by(millis);
    if due < ball.moves().len() {
        *ball = Ball::new(Attempt::new(ball.puzzle().clone()));
    }
    let behind = &ghost.finish.route[ball.moves().len()..due];
    for &made in behind.iter().take(MOVES_IN_A_FRAME) {
        ball.act(Act::Move(made));
    }
    if behind.len() <= MOVES_IN_A_FRAME && view.is_detailed && sight.sees(motion.shown.at) {
        ghost.opacity = redraw.until_settled().min(1.0);
    }
}
