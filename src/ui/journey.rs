//! The map of the road: one thread winds through the chapters' lands, with side paths to the long mazes.

use std::sync::LazyLock;

use bevy_egui::egui::{
    Align2, Color32, Label, Mesh, Pos2, Rect, RichText, Sense, Shape, Ui, UiBuilder, Vec2,
    epaint::CubicBezierShape, pos2, vec2,
};
use strum::VariantArray;

use super::{focus::Kind, icons, layout, miniature::Miniature, plates, theme, title::play, widgets};
use crate::{
    attempt::{LevelId, Medal},
    game::{
        art::{material::Material, palette::Palette},
        menu::command::MenuCommand,
        saving::records::Records,
    },
    levels::{Chapter, JourneyLevel, RoadLevel, Series, Source, Title},
    maze::Task,
    profile::Progress,
    rules::Level,
    words::{Said, keyed, say},
};

/// In points: the room that a level takes, and its picture.
const STOP: Vec2 = vec2(148.0, 146.0);
const PICTURE: f32 = 84.0;
const HEADING: f32 = 116.0;
const SIDE_PATH: f32 = 56.0;
/// A side path shows this many long mazes. That without end shows those round the next to play.
const LONG_MAZES: usize = 8;

static LEVELS: LazyLock<Vec<Option<Level>>> = LazyLock::new(|| {
    RoadLevel::all().map(|level| Some(level.source().build(&Task::default()).ok()?.level)).collect()
});

pub fn show(ui: &mut Ui, records: &Records) -> Option<MenuCommand> {
    layout::whole_page(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        let mut map = Map { progress: &records.progress, thread: None, is_heading_right: true, chosen: None };
        Chapter::VARIANTS.iter().for_each(|&chapter| map.land(ui, chapter));
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 90.0), Sense::hover());
        let (next, ui) = (
            records.progress.next_endless(),
            &mut ui.new_child(
                UiBuilder::new().max_rect(Rect::from_center_size(rect.center(), vec2(380.0, 40.0))),
            ),
        );
        let kind = if records.progress.next_on_road().is_none() { Kind::First } else { Kind::Plain };
        let is_endless =
            widgets::button(ui, &say!("journey-endless", level = Title::Knot(next).said()), kind);
        map.chosen.map(play).or(is_endless.then(|| MenuCommand::Play(records.knot(next))))
    })
}

struct Map<'a> {
    progress: &'a Progress,
    /// Where the thread has got to, and whether the level there is finished.
    thread: Option<(Pos2, bool)>,
    is_heading_right: bool,
    chosen: Option<Source>,
}

impl Map<'_> {
    fn land(&mut self, ui: &mut Ui, chapter: Chapter) {
        let palette = Palette::new(chapter, theme::palette(ui).theme);
        let levels: Vec<_> =
            RoadLevel::all().zip(&*LEVELS).filter(|(level, _)| level.chapter() == chapter).collect();
        let paths: Vec<_> = Series::VARIANTS.iter().filter(|series| series.chapter() == chapter).collect();
        let columns = ((ui.available_width() - 130.0) / STOP.x).clamp(2.0, 5.0) as usize;
        let rows = levels.len().div_ceil(columns);
        let height = HEADING + STOP.y * rows as f32 + SIDE_PATH * paths.len() as f32 + 34.0;
        let (land, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let road = Rect::from_center_size(land.center(), vec2(STOP.x * columns as f32, height));
        ground(ui, land, road, &palette);
        self.heading(ui, road.with_max_y(road.top() + HEADING).shrink2(vec2(30.0, 24.0)), chapter, &palette);

        let mut stops = Vec::new();
        for (row, levels) in levels.chunks(columns).enumerate() {
            for (index, &(level, picture)) in levels.iter().enumerate() {
                // A short row is spread out, so that the thread always turns at the edge.
                let share = (index as f32 / (levels.len() - 1).max(1) as f32).min(1.0);
                let across =
                    (if self.is_heading_right { share } else { 1.0 - share }) * (road.width() - STOP.x);
                let middle = road.min
                    + vec2(STOP.x / 2.0 + across, HEADING + STOP.y * row as f32 + PICTURE / 2.0 + 12.0);
                let is_finished = self.progress.medal(&LevelId::Coded(level.source().clone())).is_some();
                if let Some((from, is_laid)) = self.thread.replace((middle, is_finished)) {
                    thread(ui, [from, middle], self.is_heading_right, index == 0, is_laid, &palette);
                }
                stops.push((level, picture, middle));
            }
            self.is_heading_right ^= levels.len() > 1;
        }
        for (level, picture, middle) in stops {
            self.stop(ui, level, picture.as_ref(), middle, &palette);
        }
        for (index, &series) in paths.into_iter().enumerate() {
            let top = road.top() + HEADING + STOP.y * rows as f32 + SIDE_PATH * index as f32;
            self.side_path(
                ui,
                Rect::from_x_y_ranges(road.x_range().shrink(30.0), top..=top + SIDE_PATH - 12.0),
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
        widgets::paint_line(ui, rect, Align2::LEFT_TOP, &chapter.said(), theme::bold(27.0), palette.text);
        widgets::paint_line(
            ui,
            rect.translate(vec2(0.0, 12.0)),
            Align2::RIGHT_TOP,
            &golds,
            theme::regular(14.0),
            palette.text,
        );
        let story =
            RichText::new(keyed("story", chapter)).font(theme::regular(14.5)).color(palette.faint_text);
        ui.new_child(UiBuilder::new().max_rect(rect.with_min_y(rect.top() + 36.0)))
            .add(Label::new(story).wrap());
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
            rect.expand(11.0),
            &plates::label(&name, medal),
            if is_next { Kind::First } else { Kind::Plain },
            palette.text,
        );
        picture.into_iter().for_each(|level| Miniature::at_start(level, palette).paint(ui, rect));
        let caption =
            Rect::from_center_size(middle + vec2(0.0, PICTURE / 2.0 + 23.0), vec2(STOP.x - 8.0, 18.0));
        widgets::paint_line(
            ui,
            caption,
            Align2::CENTER_CENTER,
            &name,
            if is_next { theme::bold(14.0) } else { theme::regular(13.5) },
            palette.text,
        );
        if let Some(medal) = medal {
            icons::medal(ui, rect.right_top() + vec2(2.0, -2.0), 12.0, medal, self.progress.is_flawless(&id));
        }
        if response.clicked() {
            self.chosen = Some(level.source().clone());
        }
    }

    fn side_path(&mut self, ui: &mut Ui, rect: Rect, series: Series, palette: &Palette) {
        let reached = series
            .levels()
            .next()
            .map_or(0, |first| self.progress.first_unfinished(first).number() - first.number())
            as usize;
        // Someone far along the path without end can turn back through it.
        let (name, path) = rect.split_left_right_at_fraction(0.24);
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
            let width = path.width() / (LONG_MAZES + 2 * usize::from(is_endless)) as f32;
            ui.painter().hline(
                path.left()..=path.left() + width * (levels.len() as f32 - 0.5),
                path.center().y,
                (2.0, Color32::from(palette.faint_text)),
            );
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 8.0;
                let size = vec2(width - 8.0, path.height());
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
                        Some(Kind::Plain),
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

/// A land with a rolling upper edge, and its scenery to both sides of the road.
fn ground(ui: &Ui, land: Rect, road: Rect, palette: &Palette) {
    if !ui.is_rect_visible(land.expand(30.0)) {
        return;
    }
    let edge = |step: u32| {
        let x = land.left() + land.width() * step as f32 / 64.0;
        pos2(
            x,
            land.top() - 12.0
                + 7.0 * (x / 90.0 + palette.chapter as u8 as f32).sin()
                + 3.0 * (x / 37.0).sin(),
        )
    };
    let mut mesh = Mesh::default();
    for step in 0..=64 {
        mesh.colored_vertex(edge(step), palette.ground.into());
        mesh.colored_vertex(pos2(edge(step).x, land.bottom()), palette.ground.into());
    }
    (0..128).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
    ui.painter().add(mesh);
    ui.painter()
        .line((0..=64).map(edge).collect(), (4.0, Color32::from(palette.ground.toward(palette.floor, 0.6))));
    let (margin, scenery) = (road.left() - land.left() - 30.0, Material::of(palette.chapter).scenery);
    let height = margin.min(118.0);
    for (index, y) in (0..)
        .map(|index| (index, land.top() + 120.0 + 62.0 * index as f32))
        .take_while(|&(_, y)| y < land.bottom() - 30.0 && height > 40.0)
    {
        let inset = height / 2.0 + (margin - height) * [0.25, 0.8, 0.85, 0.15, 0.1, 0.6][index % 6];
        let x = if index % 2 == 0 { land.left() + inset } else { land.right() - inset };
        icons::scenery(ui, pos2(x, y), height, scenery[(index + index / 4) % scenery.len()]);
    }
}

/// From one level's picture to the next: solid where it has been laid, and in stitches beyond.
fn thread(
    ui: &Ui,
    [from, to]: [Pos2; 2],
    is_heading_right: bool,
    is_turning: bool,
    is_laid: bool,
    palette: &Palette,
) {
    let way = vec2(if is_heading_right { 1.0 } else { -1.0 }, 0.0);
    let (edge, sway) = (way * (PICTURE / 2.0 + 6.0), vec2(0.0, 22.0));
    let points = match is_turning && (to.x - from.x).abs() < 1.0 {
        true => [from - edge, from - edge - way * 62.0, to - edge - way * 62.0, to - edge],
        false => [from + edge, from + edge + way * 24.0 + sway, to - edge - way * 24.0 - sway, to - edge],
    };
    let curve = CubicBezierShape::from_points_stroke(
        points,
        false,
        Color32::TRANSPARENT,
        (0.0, Color32::TRANSPARENT),
    );
    let (points, stroke) = (curve.flatten(Some(0.3)), (4.0, Color32::from(palette.thread)));
    ui.painter().extend(if is_laid {
        vec![Shape::line(points, stroke)]
    } else {
        Shape::dashed_line(&points, stroke, 8.0, 6.0)
    });
}
