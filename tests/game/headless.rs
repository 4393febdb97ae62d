//! The whole game with no window and no renderer, driven by the messages that a real window sends.

use std::{
    collections::HashSet,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{WindowEvent, WindowResized},
};
use clew::{
    attempt::Attempt,
    formats::{Input, text},
    game::{
        self,
        art::pool::At,
        camera::view::View,
        level::{CurrentLevel, generate::Loading, loader::Request},
        menu::{command::MenuCommand, screen::Screen},
        player::{Ball, Player},
        saving::preferences::Preferences,
        window::redraw::Redraw,
    },
    levels::{JourneyLevel, Recipe, RoadLevel, Source},
    maze::{Direction, Pos, Size},
    profile::{Disk, Folder, RealDisk, Settings},
    rules::{Move, Route},
    ui,
};

pub const FRAME: Duration = Duration::from_millis(20);

pub struct Game {
    pub app: App,
    pub window: Entity,
    pub data: Arc<tempfile::TempDir>,
}

pub fn drawn(rows: &str) -> Input {
    Input::drawn(None, text::read(&rows.replace('/', "\n"), &default()).unwrap())
}

pub fn journey(number: u32) -> Input {
    Input::Generated(Source::Journey(JourneyLevel::new(number).unwrap()))
}

pub fn road(key: &str) -> Input {
    Input::Generated(RoadLevel::all().find(|level| level.key() == key).unwrap().source().clone())
}

pub fn square(side: u32) -> Input {
    Input::Generated(Source::Custom(Recipe { size: Size::clamped(side, side), ..default() }))
}

pub fn app(data: &Path, disk: Arc<dyn Disk>, level: Option<Input>) -> App {
    let mut app = App::new();
    let no_renderer =
        RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
    let engine = DefaultPlugins
        .set(no_renderer)
        .set(WindowPlugin { close_when_requested: false, ..default() })
        .disable::<bevy::winit::WinitPlugin>()
        .disable::<bevy::log::LogPlugin>()
        .disable::<bevy::gilrs::GilrsPlugin>();
    app.add_plugins(engine.disable::<bevy::app::TerminalCtrlCHandlerPlugin>());
    // The engine notes changes for the renderer even when there is none.
    app.add_plugins(bevy::render::sync_world::SyncWorldPlugin);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    game::saving::open(&mut app, Folder::new(data, disk));
    app.add_plugins((game::plugin, ui::plugin));
    app.world_mut().write_message_batch(level.map(|level| MenuCommand::Play(Request::Read(level))));
    app
}

impl Game {
    pub fn open(data: Arc<tempfile::TempDir>, level: Option<Input>) -> Self {
        Self::on_disk(data, Arc::new(RealDisk), level)
    }

    pub fn on_disk(data: Arc<tempfile::TempDir>, disk: Arc<dyn Disk>, level: Option<Input>) -> Self {
        let mut app = app(data.path(), disk, level);
        app.finish();
        app.cleanup();
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut game = Self { app, window, data };
        game.loaded();
        game
    }

    pub fn title() -> Self {
        Self::open(Arc::new(tempfile::tempdir().unwrap()), None)
    }

    pub fn playing(level: Input) -> Self {
        let mut game = Self::open(Arc::new(tempfile::tempdir().unwrap()), Some(level));
        assert_eq!(game.screen(), Screen::Playing);
        game.settle();
        game
    }

    /// Quits with no warning to the game, as Cmd+Q does, and starts again with the same data.
    pub fn reopen(self) -> Self {
        drop(self.app);
        Self::open(self.data, None)
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let started = Instant::now();
        self.frames(1);
        while !is_done(self) {
            assert!(started.elapsed().as_secs() < 60, "stuck on {:?}", self.screen());
            std::thread::sleep(Duration::from_micros(200));
            self.frames(1);
        }
    }

    pub fn loaded(&mut self) {
        self.frames(2);
        self.until(|game| !game.get::<Loading>().is_busy());
        self.frames(4);
    }

    /// Runs until nothing is moving or being worked out.
    #[track_caller]
    pub fn settle(&mut self) {
        self.frames(3);
        self.until(|game| game.get::<Redraw>().next_frame().is_none_or(|wait| wait > 0.11));
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// The component `C` of the one entity marked `M`.
    #[track_caller]
    pub fn of<M: Component, C: Component>(&self) -> &C {
        let world = self.app.world();
        world.try_query_filtered::<&C, With<M>>().unwrap().single(world).unwrap()
    }

    #[track_caller]
    pub fn one<C: Component>(&self) -> &C {
        self.of::<C, C>()
    }

    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app.world_mut().resource_mut::<Preferences>());
    }

    pub fn screen(&self) -> Screen {
        *self.get::<State<Screen>>().get()
    }

    pub fn attempt(&self) -> &Attempt {
        self.of::<Player, Ball>()
    }

    pub fn moves(&self) -> String {
        Route(self.attempt().moves().to_vec()).to_string()
    }

    pub fn entities(&mut self) -> usize {
        self.app.world_mut().query::<()>().iter(self.app.world()).count()
    }

    /// The tiles on which entities marked `M` show.
    pub fn shown<M: Component>(&mut self) -> HashSet<Pos> {
        let mut sprites = self.app.world_mut().query_filtered::<(&At, &Visibility, &Transform), With<M>>();
        let visible =
            sprites.iter(self.app.world()).filter(|(_, visibility, _)| **visibility != Visibility::Hidden);
        let board = self.one::<CurrentLevel>().level().board();
        let checked = |(at, _, transform): (&At, _, &Transform)| {
            let centre = View::world_of(View::centre_of(board, at.0), 0.0);
            assert!(transform.translation.truncate().distance(centre.truncate()) < 1.6);
            at.0
        };
        visible.map(checked).collect()
    }

    /// A key at a place, typing a letter of its own as on another layout.
    pub fn key_typing(&mut self, key_code: KeyCode, letter: Option<&str>, state: ButtonState) {
        let logical_key = match (letter, key_code) {
            (Some(letter), _) => Key::Character(letter.into()),
            (_, KeyCode::ControlLeft) => Key::Control,
            (_, KeyCode::AltLeft) => Key::Alt,
            (_, KeyCode::SuperLeft) => Key::Super,
            _ => Key::Dead(None),
        };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: letter.map(Into::into),
            repeat: false,
            window: self.window,
        });
    }

    pub fn down(&mut self, key: KeyCode) {
        self.key_typing(key, None, ButtonState::Pressed);
    }

    pub fn up(&mut self, key: KeyCode) {
        self.key_typing(key, None, ButtonState::Released);
    }

    /// Taps keys within one frame, and lets the menus take them.
    pub fn tap(&mut self, keys: impl IntoIterator<Item = KeyCode>) {
        let keys: Vec<_> = keys.into_iter().collect();
        for &key in &keys {
            self.down(key);
            self.up(key);
        }
        // A menu takes one press a frame, and a level takes them all.
        self.frames(if self.screen() == Screen::Playing { 4 } else { keys.len() + 3 });
    }

    /// Taps each key once the last has had its effect.
    pub fn taps(&mut self, keys: impl IntoIterator<Item = KeyCode>) {
        keys.into_iter().for_each(|key| self.tap([key]));
    }

    /// Taps out the rules' moves. Where a tap is a cell, that is every other one.
    pub fn walk(&mut self, moves: &[Move]) {
        let in_cells = self.screen() == Screen::Playing && self.attempt().level().is_drawn_as_cells();
        self.tap(moves.iter().step_by(1 + usize::from(in_cells)).map(|made| match made.direction() {
            Some(Direction::Up) => KeyCode::ArrowUp,
            Some(Direction::Down) => KeyCode::ArrowDown,
            Some(Direction::Left) => KeyCode::ArrowLeft,
            Some(Direction::Right) => KeyCode::ArrowRight,
            None => KeyCode::Space,
        }));
    }

    pub fn go(&mut self, letters: &str) {
        self.walk(&letters.parse::<Route>().unwrap());
    }

    pub fn follow_best(&mut self, moves: usize) {
        let best = self.attempt().puzzle().best.clone();
        self.walk(&best[..moves]);
    }

    pub fn finish(&mut self) {
        self.follow_best(self.attempt().puzzle().par());
        assert_eq!(self.screen(), Screen::Results);
    }

    pub fn point_at(&mut self, position: Vec2) {
        let moved = CursorMoved { window: self.window, position, delta: None };
        self.send(moved.clone());
        self.send(WindowEvent::CursorMoved(moved));
        self.frames(1);
    }

    pub fn mouse(&mut self, state: ButtonState) {
        let button = MouseButtonInput { button: MouseButton::Left, state, window: self.window };
        self.send(button);
        self.send(WindowEvent::MouseButtonInput(button));
        self.frames(1);
    }

    pub fn click(&mut self, position: Vec2) {
        self.point_at(position);
        self.mouse(ButtonState::Pressed);
        self.mouse(ButtonState::Released);
        self.frames(2);
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.send(WindowResized { window: self.window, width, height });
    }

    pub fn focus(&mut self, focused: bool) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().focused = focused;
        self.send(bevy::window::WindowFocused { window: self.window, focused });
        self.frames(2);
    }
}
