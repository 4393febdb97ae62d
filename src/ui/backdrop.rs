//! A chapter's land behind a screen. It is painted off the frame's thread, and is bare ground until then.

use std::{
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
};

use bevy::math::UVec2;
use bevy_egui::egui::{
    Color32, ColorImage, Id, Mesh, Rect, TextureHandle, TextureOptions, Ui, epaint::Vertex, pos2,
};

use crate::game::art::{palette::Palette, scene};

/// As many as the map has in or near view.
const KEPT: usize = 4;
const COLUMNS: u32 = 64;

struct Picture {
    palette: Palette,
    texture: Option<TextureHandle>,
    painting: Option<JoinHandle<ColorImage>>,
}

/// Fills `rect`, less `dip(x)` points at its upper edge.
pub fn paint(ui: &Ui, rect: Rect, palette: &Palette, dip: impl Fn(f32) -> f32) {
    if !ui.is_rect_visible(rect.expand(rect.height() / 2.0)) {
        return;
    }
    let texture = texture(ui, rect, palette);
    let mut mesh = texture.as_ref().map(|texture| Mesh::with_texture(texture.id())).unwrap_or_default();
    for column in 0..=COLUMNS {
        let x = rect.left() + rect.width() * column as f32 / COLUMNS as f32;
        mesh.vertices.extend([pos2(x, rect.top() + dip(x)), pos2(x, rect.bottom())].map(
            |pos| match texture {
                Some(_) => {
                    Vertex { pos, uv: ((pos - rect.min) / rect.size()).to_pos2(), color: Color32::WHITE }
                }
                None => Vertex::untextured(pos, palette.ground.into()),
            },
        ));
    }
    (0..2 * COLUMNS).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
    ui.painter().add(mesh);
}

fn texture(ui: &Ui, rect: Rect, palette: &Palette) -> Option<TextureHandle> {
    let most = ui.input(|input| input.max_texture_side).min(4096) as f32;
    let size = (rect.size() * ui.pixels_per_point().min(most / rect.size().max_elem())).floor();
    let size = UVec2::new(size.x as u32, size.y as u32).max(UVec2::ONE);
    let shelf =
        ui.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<Vec<Picture>>>>(Id::NULL).clone());
    let mut shelf = shelf.lock().ok()?;
    let mut picture = shelf.extract_if(.., |picture| picture.palette == *palette).next().unwrap_or(Picture {
        palette: *palette,
        texture: None,
        painting: None,
    });
    if let Some(image) = picture.painting.take_if(|job| job.is_finished()).and_then(|job| job.join().ok()) {
        picture.texture = Some(ui.ctx().load_texture("backdrop", image, TextureOptions::LINEAR));
    }
    let (pixels, palette, texture) =
        (size.to_array().map(|side| side as usize), *palette, picture.texture.clone());
    if texture.as_ref().is_none_or(|texture| texture.size() != pixels) {
        let paint = move || ColorImage::from_rgba_unmultiplied(pixels, &scene::paint(&palette, size, ""));
        picture.painting.get_or_insert_with(|| thread::spawn(paint));
        ui.ctx().request_repaint();
    }
    shelf.insert(0, picture);
    shelf.truncate(KEPT);
    texture
}
