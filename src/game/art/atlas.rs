//! All the art in one texture, drawn afresh for each zoom so that it is always crisp.

use std::{fmt::Write, sync::LazyLock};

use bevy::{
    asset::RenderAssetUsages,
    ecs::query::QueryData,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use strum::VariantArray;

use super::{
    material::{Material, Trim},
    palette::Palette,
    piece::{Art, CORNERS, Toy, document},
    pool::At,
    stamp::Stamp,
};
use crate::{
    formats::art::{self, Figure},
    game::{camera::view::View, level::CurrentLevel, window::redraw::Redraw, worker::Worker},
    maze::Directions,
};

const COLUMNS: usize = 10;
/// Pixels to a tile when only the overview's markers need the atlas.
const MARKER_PIXELS: f32 = 22.0;

/// Where each piece of art lies: whole rows of walls, of other strokes, and of figures.
struct Layout {
    cells: Vec<Option<Art>>,
    cell_of_wall: [u8; 256],
    first_thread: usize,
    first_figure: usize,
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
    let rods = [Art::Rod { is_top: false }, Art::Rod { is_top: true }, Art::Strand, Art::Fill];
    cells.extend((0..16).map(|bits| Art::Thread(Directions(bits))).chain(rods).map(Some));
    cells.resize(cells.len().next_multiple_of(COLUMNS), None);
    let first_figure = cells.len();
    cells.extend(Figure::all().map(Art::Figure).chain(Toy::VARIANTS.iter().copied().map(Art::Toy)).map(Some));
    Layout { cells, cell_of_wall, first_thread, first_figure }
});

/// What a texture was drawn for.
#[derive(Clone, Copy, Default, PartialEq)]
struct Cut {
    /// Pixels to a tile of the strokes, and of the figures, which a board may enlarge.
    tile: u32,
    figure: u32,
    /// The scale at which figures are shown, and so at which their pixels must be the screen's.
    scale: f32,
    trim: Trim,
}

impl Cut {
    /// A cell's pixels, and how many of them are a tile. The rest is room for figures to reach into and
    /// strokes to run on in.
    fn cell(self, index: usize) -> (Rect, u32) {
        let pitch = |tile: u32| (tile + 2 * tile.div_ceil(4)) as f32;
        let (tile, first) =
            if index < LAYOUT.first_figure { (self.tile, 0) } else { (self.figure, LAYOUT.first_figure) };
        let place = Vec2::new((index % COLUMNS) as f32, ((index - first) / COLUMNS) as f32);
        let corner = place * pitch(tile) + Vec2::Y * pitch(self.tile) * (first / COLUMNS) as f32;
        (Rect::from_corners(corner, corner + pitch(tile)), tile.max(1))
    }
}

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
    cut: Cut,
}

impl Default for Atlas {
    /// Nothing is drawn until the first texture is ready.
    fn default() -> Self {
        Self { image: bevy::image::TRANSPARENT_IMAGE_HANDLE, cut: Cut::default() }
    }
}

impl Atlas {
    /// Makes a sprite show `stamp`, or hides it.
    pub fn dress(&self, stamp: Option<Stamp>, dressed: &mut DressedItem) {
        let DressedItem { sprite, transform, visibility, at } = dressed;
        visibility.set_if_neq(if stamp.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some(stamp) = stamp else { return };
        if (sprite.rect, sprite.color, &sprite.image)
            != (Some(self.frame_of(stamp).0), stamp.colour, &self.image)
        {
            **sprite = self.sprite_of(stamp);
        }
        transform.set_if_neq(stamp.transform);
        at.0 = stamp.tile;
    }

    pub fn sprite_of(&self, stamp: Stamp) -> Sprite {
        let (rect, size) = self.frame_of(stamp);
        Sprite {
            image: self.image.clone(),
            color: stamp.colour,
            rect: Some(rect),
            custom_size: Some(size),
            ..default()
        }
    }

    /// The art's pixels, and its size in tiles.
    fn frame_of(&self, Stamp { art, part, .. }: Stamp) -> (Rect, Vec2) {
        let cell = match art {
            Art::Wall { sides, corners } => LAYOUT.cell_of_wall[usize::from(corners.0 << 4 | sides.0)].into(),
            Art::Thread(sides) => LAYOUT.first_thread + usize::from(sides.0),
            _ => LAYOUT.cells.iter().rposition(|&cell| cell == Some(art)).unwrap_or(0),
        };
        let (whole, tile) = self.cut.cell(cell);
        let size = match art {
            Art::Wall { .. } | Art::Thread(_) | Art::Fill => Vec2::splat(tile as f32),
            Art::Rod { .. } | Art::Strand => Vec2::new((tile / 2 + 2 + tile % 2) as f32, whole.height()),
            // The strokes of the row above run a little way into the margin.
            Art::Figure(_) | Art::Toy(_) => (whole.size() - 2.0 * (0.03 * tile as f32).ceil()).max(Vec2::ONE),
        };
        if let Some(part) = part {
            let [min, max] = [part.min, part.max].map(|corner| whole.center() + size * (corner - 0.5));
            return (Rect { min, max }, Vec2::ONE);
        }
        (
            Rect::from_center_size(whole.center(), size),
            size / if cell < LAYOUT.first_figure {
                tile as f32
            } else {
                (self.cut.tile as f32 * self.cut.scale).max(1.0)
            },
        )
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

fn paint(cut: Cut) -> Image {
    let mut body = String::new();
    for (index, art) in LAYOUT.cells.iter().enumerate().filter_map(|(index, art)| Some((index, (*art)?))) {
        let (cell, tile) = cut.cell(index);
        let (Vec2 { x, y }, scale) = (cell.center(), tile as f32 / 100.0);
        let _ = write!(
            body,
            r#"<g transform="translate({x} {y}) scale({scale})">{}</g>"#,
            art.svg(tile, cut.trim)
        );
    }
    let size = cut.cell(LAYOUT.cells.len().next_multiple_of(COLUMNS) - 1).0.max;
    let mut pixels = art::rasterise(&document(&body, size.x, size.y), size.x as u32, size.y as u32);
    // Filtering blends in the colour of clear pixels, and black ones would edge a stroke in grey.
    let below_walls = cut.cell(LAYOUT.first_thread).0.min.y as usize * size.x as usize;
    pixels.as_chunks_mut::<4>().0[below_walls..]
        .iter_mut()
        .filter(|[.., alpha]| *alpha == 0)
        .for_each(|pixel| *pixel = [255, 255, 255, 0]);
    image_of(pixels, size.as_uvec2())
}

pub(super) struct Painted(Cut, Image);

pub(super) fn keep_crisp(
    (view, palette, current): (Res<View>, Res<Palette>, Single<&CurrentLevel>),
    mut atlas: ResMut<Atlas>,
    mut images: ResMut<Assets<Image>>,
    mut redraw: ResMut<Redraw>,
    mut painter: Local<Worker<Painted>>,
) {
    if let Some(Painted(cut, image)) = painter.poll(&mut redraw) {
        *atlas = Atlas { image: images.add(image), cut };
    }
    let tile = if view.is_detailed {
        view.settled_zoom.max(4.0)
    } else {
        MARKER_PIXELS * view.area.pixels_per_point
    } as u32;
    let scale = current.figure_scale();
    let figure = tile + 2 * (tile as f32 * (scale - 1.0) / 2.0).round() as u32;
    let cut = Cut { tile, figure, scale, trim: Material::of(palette.chapter).trim };
    if view.zoom > 0.0 && cut != atlas.cut && !painter.is_busy() {
        painter.start(move |_| Painted(cut, paint(cut)));
        redraw.animate();
    }
}
