//! The map of the road: one thread winds through the chapters' lands, with side paths to the long mazes.

use std::sync::LazyLock;

use bevy_egui::egui::{
    Align2, Color32, Pos2, Rect, Sense, Shape, Ui, UiBuilder, Vec2, epaint::CubicBezierShape, pos2, vec2,
};
use strum::VariantArray;

use super::{
    backdrop,
    focus::Kind,
    icons, layout,
    miniature::Miniature,
    plates, theme,
    title::{onward, play},
    widgets,
};
use crate::{
    attempt::{LevelId, Medal},
    game::{art::palette::Palette, menu::command::MenuCommand, saving::records::Records},
    levels::{Chapter, JourneyLevel, RoadLevel, Series, Source, Title},
    maze::Task,
    profile::Progress,
    rules::Level,
    words::{Said, keyed, say},
};

/// In points: the room that a level takes, and its picture.
const STOP: Vec2 = vec2(156.0, 178.0);
const PICTURE: f32 = 96.0;
const HEADING: f32 = 136.0;
const SIDE_PATH: f32 = 66.0;
/// A side path shows this many long mazes. That without end shows those round the next to play.
const LONG_MAZES: usize = 8;

static LEVELS: LazyLock<Vec<Option<Level>>> = LazyLock::new(|| {
    RoadLevel::all().map(|level| Some(level.source().build(&Task::default()).ok()?.level)).collect()
});

/// It opens at the level being played, if that is on it, and otherwise at the next to play.
pub fn show(ui: &mut Ui, records: &Records, playing: Option<&Title>) -> Option<MenuCommand> {
    let (progress, onward) = (&records.progress, onward(records).0);
    let here = playing.filter(|title| title.is_on_map()).unwrap_or(&onward);
    layout::whole_page(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        let mut map = Map { progress, here, thread: None, chosen: None };
        Chapter::VARIANTS.iter().for_each(|&chapter| map.land(ui, chapter));
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 90.0), Sense::hover());
        layout::fill(ui, rect);
        let (next, ui) = (
            progress.next_endless(),
            &mut ui.new_child(
                UiBuilder::new().max_rect(Rect::from_center_size(rect.center(), vec2(380.0, 40.0))),
            ),
        );
        let kind = if matches!(here, Title::Knot(_)) { Kind::First } else { Kind::Plain };
        let is_endless =
            widgets::button(ui, &say!("journey-endless", level = Title::Knot(next).said()), kind);
        map.chosen.map(play).or(is_endless.then(|| MenuCommand::Play(records.knot(next))))
    })
}

struct Map<'a> {
    progress: &'a Progress,
    /// What has the focus at first.
    here: &'a Title,
    /// Where the thread has got to, and whether the level there is finished.
    thread: Option<(Pos2, bool)>,
    chosen: Option<Source>,
}

impl Map<'_> {
    fn kind_of(&self, title: Title) -> Kind {
        if title == *self.here { Kind::First } else { Kind::Plain }
    }

    fn land(&mut self, ui: &mut Ui, chapter: Chapter) {
        let palette = Palette::new(chapter, theme::palette(ui).theme);
        let levels: Vec<_> =
            RoadLevel::all().zip(&*LEVELS).filter(|(level, _)| level.chapter() == chapter).collect();
        let paths: Vec<_> = Series::VARIANTS.iter().filter(|series| series.chapter() == chapter).collect();
        let columns = ((ui.available_width() - 130.0) / STOP.x).clamp(2.0, 5.0) as usize;
        let rows = levels.len().div_ceil(columns);
        let needed = HEADING + STOP.y * rows as f32 + SIDE_PATH * paths.len() as f32 + 34.0;
        let height = needed.max(0.46 * ui.available_width()).round();
        let (land, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let road = Rect::from_center_size(land.center(), vec2(STOP.x * columns as f32, needed));
        ground(ui, land, &palette);
        let sign = Rect::from_center_size(
            road.center_top() + vec2(0.0, 62.0),
            vec2((road.width() - 60.0).min(560.0), 96.0),
        );
        layout::tablet(ui, sign, &palette);
        self.heading(ui, sign.shrink2(vec2(18.0, 9.0)), chapter, &palette);

        let mut stops = Vec::new();
        for (row, levels) in levels.chunks(columns).enumerate() {
            let is_heading_right = row % 2 == 0;
            for (index, &(level, picture)) in levels.iter().enumerate() {
                // A short row is spread out, so that the thread always turns at the edge.
                let share = (index as f32 / (levels.len() - 1).max(1) as f32).min(1.0);
                let across = (if is_heading_right { share } else { 1.0 - share }) * (road.width() - STOP.x);
                let middle = road.min
                    + vec2(STOP.x / 2.0 + across, HEADING + STOP.y * row as f32 + PICTURE / 2.0 + 12.0);
                let is_finished = self.progress.medal(&LevelId::Coded(level.source().clone())).is_some();
                if let Some((from, is_laid)) = self.thread.replace((middle, is_finished)) {
                    // Every chapter reads from the left, so the thread may have to run back along its border.
                    let points = if row + index == 0 && from.x > middle.x + 1.0 {
                        let [far, near] = [from, middle].map(|end| pos2(end.x, land.top() + 4.0));
                        [curve([from, far], false, true), curve([near, middle], true, true)].concat()
                    } else {
                        curve([from, middle], is_heading_right, index == 0)
                    };
                    thread(ui, points, is_laid, &palette);
                }
                stops.push((level, picture, middle));
            }
        }
        for (level, picture, middle) in stops {
            self.stop(ui, level, picture.as_ref(), middle, &palette);
        }
        for (index, &series) in paths.into_iter().enumerate() {
            let top = road.top() + HEADING + STOP.y * rows as f32 + SIDE_PATH * index as f32;
            self.side_path(
                ui,
                Rect::from_x_y_ranges(road.x_range(), top..=top + SIDE_PATH - 12.0),
                series,
                &palette,
            );
        }
    }

    fn heading(&self, ui: &mut Ui, rect: Rect, chapter: Chapter, palette: &Palette) {
        let is_gold = |level: &RoadLevel| {
            self.progress.medal(&LevelId::Coded(level.source().clone())) == Some(Medal::Gold)
        };
        let golds = say!(
            "journey-golds",
            count = chapter.levels().filter(is_gold).count(),
            of = chapter.levels().count()
        );
        widgets::paint_line(
            ui,
            rect.with_max_x(rect.right() - 110.0),
            Align2::LEFT_TOP,
            &chapter.said(),
            theme::bold(27.0),
            palette.text,
        );
        widgets::paint_line(
            ui,
            rect.translate(vec2(0.0, 12.0)),
            Align2::RIGHT_TOP,
            &golds,
            theme::regular(14.0),
            palette.text,
        );
        let story = keyed("story", chapter);
        widgets::paint_wrapped(
            ui,
            rect.with_min_y(rect.top() + 34.0),
            &story,
            theme::regular(14.0),
            palette.faint_text,
        );
    }

    fn stop(
        &mut self,
        ui: &mut Ui,
        level: RoadLevel,
        picture: Option<&Level>,
        middle: Pos2,
        palette: &Palette,
    ) {
        let (id, name) = (LevelId::Coded(level.source().clone()), Title::Road(level).said());
        let (rect, medal) = (Rect::from_center_size(middle, Vec2::splat(PICTURE)), self.progress.medal(&id));
        let is_next = self.progress.next_on_road() == Some(level);
        let response = widgets::stop(
            ui,
            rect.expand(13.0),
            &plates::label(&name, medal.map(|medal| (medal, self.progress.is_flawless(&id)))),
            self.kind_of(Title::Road(level)),
            Palette::LIT,
        );
        picture.into_iter().for_each(|level| Miniature::at_start(level, palette).paint(ui, rect));
        let caption =
            Rect::from_center_size(middle + vec2(0.0, PICTURE / 2.0 + 31.0), vec2(STOP.x - 24.0, 18.0));
        let width = widgets::width_of(ui, &name, theme::bold(14.0)).min(caption.width());
        layout::tablet(ui, Rect::from_center_size(caption.center(), vec2(width + 18.0, 24.0)), palette);
        widgets::paint_line(
            ui,
            caption,
            Align2::CENTER_CENTER,
            &name,
            if is_next { theme::bold(14.0) } else { theme::regular(13.5) },
            palette.text,
        );
        let corner = rect.right_top() + vec2(4.0, -4.0);
        if let Some(medal) = medal {
            icons::medal(ui, corner, 14.0, medal, self.progress.is_flawless(&id));
        } else {
            ui.painter().circle(corner, 13.0, palette.panel, (2.0, Color32::from(palette.edge)));
            ui.painter().text(
                corner,
                Align2::CENTER_CENTER,
                level.number(),
                theme::bold(14.0),
                palette.text.into(),
            );
        }
        if response.clicked() {
            self.chosen = Some(level.source().clone());
        }
    }

    fn side_path(&mut self, ui: &mut Ui, rect: Rect, series: Series, palette: &Palette) {
        let reached = series.levels().next().map_or(0, |first| match *self.here {
            Title::Numbered(level) if level.series() == series => level.number() - first.number(),
            _ => self.progress.first_unfinished(first).number() - first.number(),
        }) as usize;
        // Someone far along the path without end can turn back through it.
        let stones = series.levels().take(LONG_MAZES + 2).count() as f32;
        let rect = Rect::from_center_size(
            rect.center(),
            vec2(rect.width().min(170.0 + 52.0 * stones), rect.height()),
        );
        layout::tablet(ui, rect, palette);
        let (name, path) = rect
            .shrink2(vec2(10.0, 7.0))
            .split_left_right_at_x(rect.left() + 160.0_f32.min(0.3 * rect.width()));
        let is_endless = series == Series::Endless;
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(series as u8).max_rect(path));
        widgets::paint_line(
            ui,
            name.shrink(4.0),
            Align2::LEFT_TOP,
            &say!("journey-long"),
            theme::regular(12.0),
            palette.faint_text,
        );
        widgets::paint_line(
            ui,
            name.shrink(4.0),
            Align2::LEFT_BOTTOM,
            &series.said(),
            theme::bold(14.5),
            palette.text,
        );
        widgets::remembering(ui, if is_endless { reached / LONG_MAZES } else { 0 }, |ui, page| {
            let levels: Vec<JourneyLevel> =
                series.levels().skip(*page * LONG_MAZES).take(LONG_MAZES).collect();
            let width = path.width() / stones;
            ui.painter().hline(
                path.left()..=path.left() + width * (levels.len() as f32 - 0.5),
                path.center().y,
                (2.0, Color32::from(palette.faint_text)),
            );
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 5.0;
                let size = vec2(width - 5.0, path.height());
                let turn = |ui: &mut Ui, label| {
                    is_endless && plates::show(ui, size, label, label, Some(Kind::Plain), None)
                };
                *page = page.saturating_sub(turn(ui, "‹").into());
                for level in levels {
                    let id = LevelId::Coded(Source::Journey(level));
                    let medal = self.progress.medal(&id).map(|medal| (medal, self.progress.is_flawless(&id)));
                    if plates::show(
                        ui,
                        size,
                        &level.to_string(),
                        &Title::Numbered(level).said(),
                        Some(self.kind_of(Title::Numbered(level))),
                        medal,
                    ) {
                        self.chosen = Some(Source::Journey(level));
                    }
                }
                *page += usize::from(turn(ui, "›"));
            });
        });
    }
}

/// A land with a rolling upper edge, which laps over the one before.
fn ground(ui: &Ui, land: Rect, palette: &Palette) {
    let rect = land.with_min_y(land.top() - 24.0);
    let dip = |x: f32| 12.0 + 7.0 * (x / 90.0 + palette.chapter as u8 as f32).sin() + 3.0 * (x / 37.0).sin();
    backdrop::paint(ui, rect, palette, dip);
    let edge = (0..=64)
        .map(|step| rect.left() + rect.width() * step as f32 / 64.0)
        .map(|x| pos2(x, rect.top() + dip(x)));
    ui.painter().line(edge.collect(), (6.0, Color32::from(palette.panel)));
}

/// From one level's picture to the next.
fn curve([from, to]: [Pos2; 2], is_heading_right: bool, is_turning: bool) -> Vec<Pos2> {
    let way = vec2(if is_heading_right { 1.0 } else { -1.0 }, 0.0);
    let (edge, sway) = (way * (PICTURE / 2.0 + 6.0), vec2(0.0, 30.0));
    let points = match is_turning && (to.x - from.x).abs() < 1.0 {
        true => [from - edge, from - edge - way * 62.0, to - edge - way * 62.0, to - edge],
        false => [from + edge, from + edge + way * 24.0 + sway, to - edge - way * 24.0 - sway, to - edge],
    };
    CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, (0.0, Color32::TRANSPARENT))
        .flatten(Some(0.3))
}

/// Solid where it has been laid, and in stitches beyond.
fn thread(ui: &Ui, points: Vec<Pos2>, is_laid: bool, palette: &Palette) {
    let stroke = (4.0, Color32::from(palette.thread));
    ui.painter().line(points.clone(), (9.0, Color32::from(palette.panel)));
    ui.painter().extend(if is_laid {
        vec![Shape::line(points, stroke)]
    } else {
        Shape::dashed_line(&points, stroke, 8.0, 6.0)
    });
}
