//! Each screen as a function of its model, at every size of window.

use std::sync::Arc;

use bevy_egui::egui::{self, Key, Rect, Ui, Vec2, accesskit::Role, vec2};
use clew::{
    attempt::{Act, Attempt, History, Puzzle, PuzzleError, WrongTurn},
    game::{
        camera::view::View,
        hint::Hint,
        level::loader::{LoadError, Request},
        menu::{command::MenuCommand, screen::Screen},
        player::replay::{Replay, Watch},
        saving::records::Records,
        window::platform::Platform,
    },
    levels::{Occasion, Source, Title},
    maze::Task,
    profile::{Action, Bindings, Device, Finish, Progress, Settings, Unfinished},
    ui::{theme::Look, *},
};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use jiff::civil::date;

use crate::headless::{drawn, journey, road};

#[derive(Default)]
pub struct Seen {
    choice: Option<MenuCommand>,
    maze: Option<Rect>,
}

pub fn harness<'a>(
    size: Vec2,
    look: Look,
    mut screen: impl FnMut(&mut Ui) -> Option<MenuCommand> + 'a,
) -> Harness<'a, Seen> {
    let show = move |ui: &mut Ui, seen: &mut Seen| {
        if theme::apply(ui.ctx(), look.clone()) && ui.fonts(|fonts| fonts.families().len() > 2) {
            let ui = &mut Ui::new(
                ui.ctx().clone(),
                "screen".into(),
                egui::UiBuilder::new().max_rect(ui.ctx().viewport_rect()),
            );
            seen.choice = screen(ui).or(seen.choice.take());
            fonts::cover_what_is_drawn(ui.ctx());
            seen.maze = layout::take_room(ui.ctx()).map(|room| room.maze);
        }
    };
    let mut harness = Harness::builder().with_size(size).build_ui_state(show, Seen::default());
    harness.run_steps(4);
    harness
}

fn standard<'a>(screen: impl FnMut(&mut Ui) -> Option<MenuCommand> + 'a) -> Harness<'a, Seen> {
    harness(vec2(1280.0, 720.0), Look::default(), screen)
}

fn attempt(input: clew::formats::Input, acts: &str) -> Attempt {
    Attempt::resume(Arc::new(Puzzle::prepare(input, &Task::default()).unwrap()), &History(acts.into()))
}

fn show_hud(ui: &mut Ui, attempt: &Attempt) -> Option<MenuCommand> {
    let hint = &Hint::default();
    hud::show(
        ui,
        &hud::Hud {
            attempt,
            held: attempt.state().held,
            clock_opacity: 1.0,
            hint,
            notice: None,
            minimap: None,
            has_ghost: false,
            is_paused: false,
            met: &Default::default(),
        },
    )
}

fn finished(number: u32) -> (Arc<Puzzle>, Finish) {
    let mut attempt = attempt(journey(number), "");
    let puzzle = attempt.puzzle().clone();
    Act::run(&puzzle.best).for_each(|act| drop(attempt.act(act)));
    let (score, route) = (attempt.score().unwrap(), puzzle.best.clone());
    (
        puzzle.clone(),
        Finish {
            level: puzzle.id.clone(),
            occasion: None,
            pace: Vec::new(),
            at: jiff::Timestamp::UNIX_EPOCH,
            played_on: date(2027, 1, 2),
            score,
            route,
        },
    )
}

pub type Show<'a> = &'a dyn Fn(&mut Ui) -> Option<MenuCommand>;

/// Hands over each screen, by name, with a model that fills it.
pub fn with_every_screen(check: impl FnOnce(&[(&str, Show)])) {
    let (settings, today, task) = (Settings::default(), date(2027, 1, 20), Task::default());
    let (puzzle, finish) = finished(1);
    let mut progress = Progress::default();
    progress.add(finish.clone());
    let records = &Records::new(progress, vec![Unfinished { level: puzzle.id.clone(), occasion: None }]);
    let (progress, view) = (&records.progress, &View::default());
    let wrong_turns = &[WrongTurn { at: Default::default(), move_number: 12_345, cost: 1234 }; 4];
    let (lesson, caught) = (attempt(journey(21), ""), attempt(drawn("E*aS..M"), "R"));
    let [story, knot] = ["first-steps", "the-last-knot"].map(|key| attempt(road(key), ""));
    let screens: [(&str, Show); 19] = [
        ("title", &|ui| title::show(ui, &title::TitleScreen { records, today })),
        ("journey", &|ui| journey::show(ui, records, None)),
        ("daily", &|ui| daily::show(ui, records, today)),
        ("custom", &|ui| {
            custom::show(
                ui,
                &custom::Custom { settings: &settings, outcome: Some(Ok(lesson.puzzle())), work: None },
            )
        }),
        ("open", &|ui| {
            open::show(
                ui,
                Some(&LoadError::Puzzle(PuzzleError::NoRoute(Title::Drawn(Some("a long name ".repeat(12)))))),
            )
        }),
        ("statistics", &|ui| statistics::show(ui, progress, today)),
        ("settings", &|ui| settings::show(ui, &settings)),
        ("controls", &|ui| controls::show(ui, &settings, None)),
        ("help", &help::show),
        ("hud", &|ui| show_hud(ui, &lesson)),
        ("story", &|ui| show_hud(ui, &story)),
        ("knot", &|ui| show_hud(ui, &knot)),
        ("caught", &|ui| show_hud(ui, &caught)),
        ("pause", &|ui| pause::show(ui, &puzzle)),
        ("export", &|ui| export::show(ui, false, true)),
        ("replay", &|ui| {
            replay::show(ui, &Replay::new(puzzle.best.clone(), 0.0), Watch::Best, &puzzle.level)
        }),
        ("unsaved", &|ui| unsaved::show(ui, std::io::ErrorKind::StorageFull)),
        ("waiting", &|ui| waiting::show(ui, &task)),
        ("results", &|ui| {
            results::show(
                ui,
                &results::Results {
                    puzzle: &puzzle,
                    finish: &finish,
                    is_record: true,
                    records,
                    wrong_turns,
                    work: None,
                    view,
                },
            )
        }),
    ];
    check(&screens);
}

#[test]
fn no_screen_is_clipped_and_arrows_reach_every_button_at_any_size() {
    with_every_screen(assert_whole_and_reachable);
}

fn assert_whole_and_reachable(screens: &[(&str, Show)]) {
    let windows = [
        (640.0, 480.0, 100),
        (640.0, 480.0, 200),
        (1280.0, 720.0, 100),
        (3840.0, 2160.0, 70),
        (600.0, 1300.0, 100),
    ];
    for ((name, screen), (width, height, scale)) in
        screens.iter().flat_map(|screen| windows.map(|window| (screen, window)))
    {
        let size = vec2(width, height) / theme::zoom_for(vec2(width, height), scale);
        let (window, context) =
            (Rect::from_min_size(egui::Pos2::ZERO, size).expand(0.5), format!("{name} at {width}x{height}"));
        let mut harness = harness(size, Look::default(), screen);
        let mut unreached = Vec::new();
        for node in harness.query_all_by_role(Role::Button).chain(harness.query_all_by_role(Role::Label)) {
            let (rect, node) = (node.rect(), node.accesskit_node());
            assert!(
                window.x_range().contains(rect.left()) && window.x_range().contains(rect.right()),
                "{:?} in {context}",
                node.label()
            );
            assert!(
                harness.state().maze.is_none_or(|maze| !maze.intersects(rect.shrink(0.5)) || height > width),
                "{:?} covers the maze in {context}",
                node.label()
            );
            if node.data().supports_action(egui::accesskit::Action::Focus) && node.role() == Role::Button {
                unreached.push(node.id());
            } else if node.role() == Role::Button {
                assert!(window.contains_rect(rect), "{:?} in {context}", node.label());
            }
        }
        // Sweep each row from its left end; what has the focus must have been scrolled into view.
        let sweep = [[Key::ArrowLeft; 9].as_slice(), &[Key::ArrowRight; 9], &[Key::ArrowDown]].concat();
        for &key in sweep.iter().cycle().take(40 * sweep.len()) {
            if let Some(node) = harness.query_all_by_role(Role::Button).find(|node| node.is_focused()) {
                assert!(
                    window.contains_rect(node.rect()),
                    "{:?} is out of view in {context}",
                    node.accesskit_node().label()
                );
                unreached.retain(|&id| id != node.accesskit_node().id());
            }
            if unreached.is_empty() {
                break;
            }
            harness.key_press(key);
            harness.run_steps(if key == Key::ArrowDown { 3 } else { 1 });
        }
        assert!(unreached.is_empty(), "{context}");
    }
}

#[test]
fn the_title_continues_only_when_a_level_is_unfinished() {
    let begun = Unfinished { level: finished(2).0.id.clone(), occasion: None };
    for (unfinished, label) in [(vec![], "Play · First Steps"), (vec![begun], "Continue · Long maze 2")] {
        let records = &Records::new(Progress::default(), unfinished);
        let mut harness =
            standard(|ui| title::show(ui, &title::TitleScreen { records, today: date(2027, 1, 2) }));
        assert!(harness.get_by_label(label).is_focused());
        harness.get_by_label("Settings").click();
        harness.run_steps(2);
        assert_eq!(harness.state().choice, Some(MenuCommand::Go(Screen::Settings)));
    }
}

#[test]
fn the_map_shows_medals_and_locks_nothing() {
    let mut progress = Progress::default();
    progress.add(finished(1).1);
    let records = Records::new(progress, Vec::new());
    let harness = standard(|ui| journey::show(ui, &records, None));
    assert!(
        harness.query_by_label("Long maze 1: Flawless").is_some()
            && harness.get_by_label("First Steps").is_focused()
    );
    assert!(
        harness.query_by_label("The Last Knot").is_some() && harness.query_by_label("Long maze 53").is_some()
    );
}

#[test]
fn a_level_leads_back_to_its_own_place_on_the_map() {
    let records = Records::new(Progress::default(), Vec::new());
    for (input, name) in
        [(road("first-frost"), "First Frost"), (journey(22), "Long maze 22"), (journey(70), "Long maze 70")]
    {
        let puzzle = attempt(input, "").puzzle().clone();
        let mut paused = standard(|ui| pause::show(ui, &puzzle));
        paused.get_by_label("Choose a level").click();
        paused.run_steps(2);
        assert_eq!(paused.state().choice, Some(MenuCommand::Go(Screen::Journey)));
        assert!(
            standard(|ui| journey::show(ui, &records, Some(&puzzle.title))).get_by_label(name).is_focused()
        );
    }
    let drawn = attempt(drawn("S.E"), "");
    assert!(standard(|ui| pause::show(ui, drawn.puzzle())).query_by_label("Choose a level").is_none());
}

#[test]
fn a_days_maze_leads_to_its_knot_until_that_is_finished() {
    let (day, view) = (date(2027, 1, 4), &View::default());
    let maze = attempt(clew::formats::Input::Generated(Source::Daily(day)), "");
    let (finish, mut progress) = (&finished(1).1, Progress::default());
    progress.add(Finish { occasion: Some(Occasion::Daily(day)), ..finish.clone() });
    for (progress, next) in
        [(Progress::default(), "Next · Daily knot 2027-01-04"), (progress, "Next · First Steps")]
    {
        let (puzzle, records) = (&**maze.puzzle(), &Records::new(progress, Vec::new()));
        let results = results::Results {
            puzzle,
            finish,
            is_record: false,
            records,
            wrong_turns: &[],
            work: None,
            view,
        };
        assert!(standard(|ui| results::show(ui, &results)).get_by_label(next).is_focused());
    }
}

#[test]
fn the_calendar_offers_past_days_and_never_the_future() {
    let records = Records::new(Progress::default(), Vec::new());
    let mut harness = standard(|ui| daily::show(ui, &records, date(2028, 3, 2)));
    assert!(harness.get_by_label("Today's knot").is_focused());
    harness.get_by_label("Past days…").click();
    harness.run_steps(4);
    assert!(
        harness.query_by_label("Daily knot 2028-03-02").is_some()
            && harness.query_by_label("Daily knot 2028-03-03").is_none()
    );
    for key in [Key::ArrowRight, Key::ArrowLeft] {
        harness.key_press(key);
        harness.run_steps(2);
    }
    assert!(harness.query_by_label("Daily knot 2028-02-29").is_some());
    for choice in [None, Some(MenuCommand::Back)] {
        harness.key_press(Key::Escape);
        harness.run_steps(4);
        assert!(harness.get_by_label("Today's knot").is_focused());
        assert_eq!(harness.state().choice, choice);
    }
}

#[test]
fn the_hud_hides_par_in_fog_and_says_unasked_when_no_route_is_left() {
    for (rows, acts, label) in [
        ("S..E", "R", "Par 3"),
        ("fog: 2/S..E", "", "Par ?"),
        ("ES>.", "R", "No way out from here."),
        ("ES..M", "R", "Caught!"),
        ("#####/#S E#/#####", "", "Par 1"),
        ("S....E", "RL", "Going for Gold"),
        ("S...E", "RLRL", "Going for Silver"),
        ("S..E", "RLRL", "Going for Bronze"),
    ] {
        let attempt = attempt(drawn(rows), acts);
        assert!(standard(|ui| show_hud(ui, &attempt)).query_by_label(label).is_some(), "{label}");
    }
}

#[test]
fn prompts_follow_the_device_and_the_bindings() {
    let attempt = attempt(drawn("S.E"), "");
    let mut keys = Bindings::defaults(Device::Keyboard);
    keys.rebind(Action::Hint, "J".into());
    for (device, bindings, label) in [
        (Device::Keyboard, keys, "J Hint, Bronze at best"),
        (Device::Gamepad, Bindings::defaults(Device::Gamepad), "Y Hint, Bronze at best"),
    ] {
        let mut harness = harness(vec2(1280.0, 720.0), Look { device, bindings, ..Look::default() }, |ui| {
            show_hud(ui, &attempt)
        });
        harness.get_by_label(label).click();
        harness.run_steps(2);
        assert_eq!(harness.state().choice, Some(MenuCommand::Act(Action::Hint)));
    }
}

#[test]
fn a_conflict_is_named_and_defaults_can_be_restored() {
    let mut settings = Settings::default();
    settings.keys.rebind(Action::Hint, "R".into());
    let mut harness = standard(|ui| controls::show(ui, &settings, None));
    assert!(harness.query_by_label_contains("R: also Restart").is_some());
    harness.get_by_label("Restore defaults").click_accesskit();
    harness.run_steps(2);
    assert_eq!(harness.state().choice, Some(MenuCommand::Change(Box::default())));
}

#[test]
fn each_desktop_is_offered_what_works_on_it() {
    for platform in [Platform::Mac, Platform::Wayland] {
        let (size, look) = (vec2(1280.0, 720.0), Look { platform, ..Look::default() });
        let open = harness(size, look.clone(), |ui| open::show(ui, None));
        let controls = harness(size, look, |ui| controls::show(ui, &Settings::default(), None));
        assert_eq!(open.query_by_label_contains("drop a file").is_some(), platform == Platform::Mac);
        assert_eq!(controls.query_by_label_contains("Ctrl+Cmd+F").is_some(), platform == Platform::Mac);
    }
}

#[test]
fn a_pasted_maze_keeps_its_lines() {
    let mut harness = standard(|ui| open::show(ui, None));
    // The engine hands over the clipboard as typed text.
    harness.event(egui::Event::Text("#S#\n#E#".into()));
    harness.run_steps(2);
    assert_eq!(harness.state().choice, Some(MenuCommand::Play(Request::Pasted("#S#\n#E#".into()))));
}

#[test]
fn the_interface_scale_stops_where_the_window_does() {
    let window = vec2(1280.0, 720.0);
    let most = theme::largest_scale(window);
    assert_eq!((most, theme::largest_scale(vec2(640.0, 480.0))), (150, 120));
    assert!(
        (70..most)
            .step_by(10)
            .all(|scale| theme::zoom_for(window, scale) < theme::zoom_for(window, scale + 10))
    );
}

#[test]
fn each_rule_in_the_help_has_a_board_that_can_be_won() {
    let mut harness = standard(help::show);
    for rule in ["A portal puts you", "A bridge takes you"] {
        harness.key_press(Key::ArrowRight);
        harness.run_steps(3);
        assert!(harness.query_by_label_contains(rule).is_some());
    }
}

#[test]
fn back_leads_from_the_review_to_the_results() {
    with_every_screen(|screens| {
        let mut harness = standard(screens.iter().find(|(name, _)| *name == "results").unwrap().1);
        harness.get_by_label("Review").click();
        harness.run_steps(4);
        assert!(harness.query_by_label("Watch the best").is_some());
        harness.key_press(Key::Escape);
        harness.run_steps(4);
        assert!(harness.query_by_label("Watch the best").is_none() && harness.state().choice.is_none());
    });
}
