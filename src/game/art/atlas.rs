//! All the art in one texture, drawn afresh for each zoom so that it is always crisp.

use std::{fmt::Write, sync::LazyLock};

use bevy::{
    asset::RenderAssetUsages,
    ecs::query::QueryData,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{
    piece::{Art, CORNERS},
    pool::At,
    stamp::Stamp,
};
use crate::{
    formats::art::{self, Figure},
    game::{camera::view::View, window::redraw::Redraw, worker::Worker},
    maze::Directions,
};

const COLUMNS: usize = 10;
/// Pixels to a tile when only the overview's markers need the atlas.
const MARKER_PIXELS: f32 = 22.0;

/// Where each piece of art lies: whole rows of walls, then the threads and the figures.
struct Layout {
    cells: Vec<Option<Art>>,
    cell_of_wall: [u8; 256],
    first_thread: usize,
}

static LAYOUT: LazyLock<Layout> = LazyLock::new(|| {
    let (mut cells, mut cell_of_wall) = (Vec::new(), [0; 256]);
    for bits in 0..=u8::MAX {
        let (sides, corners) = (Directions(bits & 15), Directions(bits >> 4));
        if corners.into_iter().all(|corner| CORNERS[corner as usize].iter().all(|&way| sides.contains(way))) {
            cell_of_wall[usize::from(bits)] = cells.len() as u8;
            cells.push(Some(Art::Wall { sides, corners }));
        }
    }
    cells.resize(cells.len().next_multiple_of(COLUMNS), None);
    let first_thread = cells.len();
    cells.extend(
        (0..16).map(|bits| Art::Thread(Directions(bits))).chain(Figure::all().map(Art::Figure)).map(Some),
    );
    Layout { cells, cell_of_wall, first_thread }
});

/// The parts of an entity that show a stamp.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct Dressed {
    sprite: &'static mut Sprite,
    transform: &'static mut Transform,
    visibility: &'static mut Visibility,
    at: &'static mut At,
}

#[derive(Resource)]
pub struct Atlas {
    image: Handle<Image>,
    /// Pixels to a tile. Zero until the first texture is ready, and nothing is drawn until then.
    tile: u32,
}

impl Default for Atlas {
    fn default() -> Self {
        Self { image: bevy::image::TRANSPARENT_IMAGE_HANDLE, tile: 0 }
    }
}

/// Each cell has this much room around its tile, for figures to reach into and strokes to run on in.
fn margin(tile: u32) -> u32 {
    tile.div_ceil(4)
}

impl Atlas {
    /// Makes a sprite show `stamp`, or hides it.
    pub fn dress(&self, stamp: Option<Stamp>, dressed: &mut DressedItem) {
        let DressedItem { sprite, transform, visibility, at } = dressed;
        visibility.set_if_neq(if stamp.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some(stamp) = stamp else { return };
        if (sprite.rect, sprite.color, &sprite.image)
            != (Some(self.frame_of(stamp.art).0), stamp.colour, &self.image)
        {
            **sprite = self.sprite_of(stamp);
        }
        transform.set_if_neq(stamp.transform);
        at.0 = stamp.tile;
    }

    pub fn sprite_of(&self, stamp: Stamp) -> Sprite {
        let (rect, size) = self.frame_of(stamp.art);
        Sprite {
            image: self.image.clone(),
            color: stamp.colour,
            rect: Some(rect),
            custom_size: Some(size),
            ..default()
        }
    }

    /// The art's pixels, and its size in tiles.
    fn frame_of(&self, art: Art) -> (Rect, Vec2) {
        let cell = match art {
            Art::Wall { sides, corners } => LAYOUT.cell_of_wall[usize::from(corners.0 << 4 | sides.0)].into(),
            Art::Thread(sides) => LAYOUT.first_thread + usize::from(sides.0),
            Art::Figure(_) => LAYOUT.cells.iter().rposition(|&cell| cell == Some(art)).unwrap_or(0),
        };
        let (tile, margin) = (self.tile.max(1) as f32, margin(self.tile) as f32);
        let middle =
            (Vec2::new((cell % COLUMNS) as f32, (cell / COLUMNS) as f32) + 0.5) * (tile + 2.0 * margin);
        let side = if matches!(art, Art::Figure(_)) { tile + 2.0 * margin } else { tile };
        (Rect::from_center_size(middle, Vec2::splat(side)), Vec2::splat(side / tile))
    }
}

pub fn image_of(pixels: Vec<u8>, size: UVec2) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(
        size,
        TextureDimension::D2,
        pixels,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

fn paint(tile: u32) -> Image {
    let cell = tile + 2 * margin(tile);
    let pitch = 100.0 * cell as f32 / tile as f32;
    let [mut walls, mut rest] = [String::new(), String::new()];
    for (index, art) in LAYOUT.cells.iter().enumerate().filter_map(|(index, art)| Some((index, (*art)?))) {
        let [x, y] = [index % COLUMNS, index / COLUMNS].map(|place| (place as f32 + 0.5) * pitch);
        let group = if index < LAYOUT.first_thread { &mut walls } else { &mut rest };
        let _ = write!(group, r#"<g transform="translate({x} {y})">{}</g>"#, art.svg(tile));
    }
    let cells = UVec2::new(COLUMNS as u32, LAYOUT.cells.len().div_ceil(COLUMNS) as u32);
    let body = format!(r#"<g filter="url(#shadow)">{walls}</g>{rest}"#);
    let (units, size) = (cells.as_vec2() * pitch, cells * cell);
    let mut pixels = art::rasterise(&art::document(&body, units.x, units.y), size.x, size.y);
    // Filtering blends in the colour of clear pixels, and black ones would edge a figure in grey.
    let below_walls = (LAYOUT.first_thread / COLUMNS) * (cell * size.x) as usize;
    pixels.as_chunks_mut::<4>().0[below_walls..]
        .iter_mut()
        .filter(|[.., alpha]| *alpha == 0)
        .for_each(|pixel| *pixel = [255, 255, 255, 0]);
    image_of(pixels, size)
}

pub(super) fn keep_crisp(
    view: Res<View>,
    mut atlas: ResMut<Atlas>,
    mut images: ResMut<Assets<Image>>,
    mut redraw: ResMut<Redraw>,
    mut painter: Local<Worker<(u32, Image)>>,
) {
    if let Some((tile, image)) = painter.poll(&mut redraw) {
        *atlas = Atlas { image: images.add(image), tile };
    }
    let tile = if view.is_detailed {
        view.settled_zoom.max(4.0)
    } else {
        MARKER_PIXELS * view.area.pixels_per_point
    } as u32;
    if view.zoom > 0.0 && tile != atlas.tile && !painter.is_busy() {
        painter.start(move |_| (tile, paint(tile)));
        redraw.animate();
    }
}
