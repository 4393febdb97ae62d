//! Shows a maze as it was read, with what was assumed, and takes the player's corrections.

use bevy_egui::egui::{
    Color32, ColorImage, Id, Pos2, Rect, Sense, TextureHandle, TextureOptions, Ui, Vec2, vec2,
};

use super::{
    backdrop, focus::Kind, icons, layout, miniature::Miniature, notices::load_error, stepper, theme, widgets,
};
use crate::{
    formats::art::Figure,
    game::{
        art::{chart::Chart, palette::Palette},
        level::{
            inspection::{Inspection, Query},
            loader::{LoadError, Request},
        },
        menu::{command::MenuCommand, screen::Screen},
    },
    maze::{Point, Pos, Region},
    rules::Level,
    words::{assumed, say},
};

/// A maze of more tiles is shown as plain pixels.
const MOST_DRAWN: usize = 10_000;

pub fn show(ui: &mut Ui, inspection: &Inspection, error: Option<&LoadError>) -> Option<MenuCommand> {
    let (level, query) = (inspection.level()?, &inspection.query);
    let (mut moves_exit, mut stepped) = (false, None);
    let correct = |query| MenuCommand::Play(Request::Corrected(query));
    let command = layout::beside_maze(ui, true, |ui| {
        // When Play appears or goes, the focus starts afresh.
        ui.push_id(inspection.par.is_some(), |ui| {
            let palette = theme::palette(ui);
            widgets::heading(ui, &say!("inspect"), 30.0);
            let line = assumed(inspection.input.assumed())
                .map_or(say!("inspect-as-written"), |line| widgets::sentence(&line));
            widgets::text(ui, line, theme::regular(15.0), palette.text);
            let problem =
                error.map(load_error).or(inspection.par.is_none().then(|| say!("inspect-no-route")));
            problem
                .into_iter()
                .for_each(|problem| drop(widgets::text(ui, problem, theme::bold(15.0), palette.alert)));
            let play = inspection.par.and_then(|par| {
                let label = say!("custom-play-par", par = par);
                widgets::main_button(ui, &label, MenuCommand::Cancel)
                    .map(|_| MenuCommand::Play(Request::Read(inspection.input.clone())))
            });
            let mut swap = None;
            if level.board().is_square() {
                moves_exit = widgets::remembering(ui, false, |ui, is_exit| {
                    let name = |is_exit| if is_exit { say!("inspect-exit") } else { say!("inspect-start") };
                    stepper::one_of(ui, &say!("inspect-click"), is_exit, &[false, true], name);
                    *is_exit
                });
                stepped =
                    place_rows(ui, level, if moves_exit { level.first_exit() } else { level.start().at });
                swap = widgets::button(ui, &say!("inspect-swap"), Kind::Plain).then(|| {
                    correct(Query { is_swapped: !query.is_swapped, ..Query::of(query.origin.clone()) })
                });
            }
            play.or(swap)
                .or(widgets::buttons(ui, &[(say!("inspect-another"), MenuCommand::Go(Screen::Open))]))
        })
        .inner
    });
    let land = layout::take_room(ui.ctx())?.maze;
    backdrop::paint(ui, land, &theme::palette(ui), |_| 0.0);
    let room = land.shrink(40.0);
    let clicked = picture(ui, inspection, level, room).filter(|_| level.board().is_square());
    let moved = clicked.or(stepped).map(|pos| {
        if moves_exit {
            Query { exit: Some(pos), ..query.clone() }
        } else {
            Query { start: Some(pos), ..query.clone() }
        }
    });
    command.or(moved.map(correct))
}

/// An end's column and row, for those without a mouse. Returns the next open place that way.
fn place_rows(ui: &mut Ui, level: &Level, end: Pos) -> Option<Pos> {
    let (across, _) = stepper::row(ui, &say!("inspect-column"), &end.x.to_string());
    let (down, _) = stepper::row(ui, &say!("inspect-row"), &end.y.to_string());
    let (grid, ends) = (level.grid(), [level.start().at, level.first_exit()]);
    std::iter::successors(Some(end).filter(|_| (across, down) != (0, 0)), |pos| {
        Some(pos.offset(across, down))
    })
    .take_while(|&pos| grid.region().contains(pos))
    .find(|&pos| level.board().is_place(pos) && !grid.is_wall(pos) && !ends.contains(&pos))
}

/// Draws the maze, and returns the open place nearest to a click on it.
fn picture(ui: &Ui, inspection: &Inspection, level: &Level, room: Rect) -> Option<Pos> {
    let ([least, most], palette, grid) = (level.extent(), theme::palette(ui), level.grid());
    let tiles = vec2((most.x - least.x) as f32, (most.y - least.y) as f32) + Vec2::splat(0.5);
    let scale = (room.size() / tiles).min_elem().min(48.0);
    let (rect, middle) = (Rect::from_center_size(room.center(), tiles * scale), (least + most) * 0.5);
    if grid.region().area() <= MOST_DRAWN {
        Miniature::at_start(level, &palette).paint(ui, rect);
    } else {
        let texture = chart(ui, inspection, level, scale, &palette);
        ui.painter().image(texture.id(), rect, icons::WHOLE_TEXTURE, Color32::WHITE);
        for (pos, figure, colour) in [
            (level.first_exit(), Figure::Tile(level.tile(level.first_exit())), Palette::LIT),
            (level.start().at, Figure::Ball, palette.thread),
        ] {
            let Point { x, y } = level.board().centre(pos) - middle;
            icons::paint(
                ui,
                Rect::from_center_size(rect.center() + vec2(x as f32, y as f32) * scale, Vec2::splat(28.0)),
                figure,
                colour,
            );
        }
    }
    let response = ui.interact(rect.expand(scale / 2.0), ui.id().with("maze"), Sense::CLICK);
    let offset = |at: Pos2| (at - rect.center()) / scale;
    let Vec2 { x, y } = response.interact_pointer_pos().filter(|_| response.clicked()).map(offset)?;
    let point = middle + Point::new(x.into(), y.into());
    let near = Region::sized(point.rounded(), 1, 1).grown(1 + (4.0 / scale) as i32).tiles();
    let distance = |pos: &Pos| (Point::from(*pos) - point).length();
    near.filter(|&pos| level.board().is_place(pos) && !grid.is_wall(pos))
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn chart(ui: &Ui, inspection: &Inspection, level: &Level, scale: f32, palette: &Palette) -> TextureHandle {
    let (id, key) = (Id::new("inspected"), (inspection.query.clone(), scale));
    let kept =
        ui.data(|data| data.get_temp::<((Query, f32), TextureHandle)>(id)).filter(|(kept, _)| *kept == key);
    kept.map(|(_, texture)| texture).unwrap_or_else(|| {
        let [least, most] = level.extent().map(Point::rounded);
        let mut chart = Chart::new(Region { start: least, end: most.offset(1, 1) }, scale, palette.floor);
        chart.draw_level(level, Default::default(), None, palette);
        let image = ColorImage::from_rgba_premultiplied(
            [chart.size.x as usize, chart.size.y as usize],
            chart.pixels.as_flattened(),
        );
        let texture = ui.ctx().load_texture("inspected", image, TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, (key, texture.clone())));
        texture
    })
}
