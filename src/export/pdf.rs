//! A drawing as a PDF at one inch to a square: vector, with its fonts embedded.

use krilla::Document;
use krilla::geom::{PathBuilder, Rect, Size, Transform};
use krilla::graphic::Graphic;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::FillRule;
use krilla::surface::Surface;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::sheets::{Sheet, sheets};
use super::svg::{self, Svg};
use super::{Drawing, Paper, Tiling};
use crate::scene::Palette;
use crate::text::{Message, excerpt, msg};

const POINTS_PER_INCH: f32 = 72.0;

pub fn document(drawing: &Drawing, paper: Paper) -> Result<Vec<u8>, Message> {
    let mut document = Document::new();
    let metadata = Metadata::new().creator("Coverline".to_owned());
    document.set_metadata(metadata.title(excerpt(&drawing.title)));
    match Tiling::new(drawing.dimensions, paper) {
        Some(tiling) => tiles(&mut document, drawing, &tiling)?,
        None => {
            let mut page = document.start_page_with(PageSettings::new(in_points(drawing.size())?));
            draw(&mut page.surface(), &drawing.svg(svg::UNITS), drawing.size())?;
        }
    }
    document.finish().map_err(|error| msg!("export-failed", cause = error.to_string()))
}

fn tiles(document: &mut Document, drawing: &Drawing, tiling: &Tiling) -> Result<(), Message> {
    // The map is stored once, and every page shows a part of it.
    let mut stored = None;
    for sheet in sheets(tiling, drawing.dimensions, &drawing.title) {
        let mut page = document.start_page_with(PageSettings::new(in_points(tiling.page)?));
        let mut surface = page.surface();
        let map = match &stored {
            Some(map) => map,
            None => stored.insert(store(&mut surface, drawing)?),
        };
        place(&mut surface, map, &sheet)?;
        let marks =
            Svg { scene: &sheet.marks, size: tiling.page, palette: Palette::LowInk, picture: None };
        // In fine pixels, since they are whole and a sheet of A4 is not a whole number of points.
        draw(&mut surface, &marks.text("", 100 * svg::UNITS), tiling.page)?;
    }
    Ok(())
}

fn store(surface: &mut Surface<'_>, drawing: &Drawing) -> Result<Graphic, Message> {
    let mut stream = surface.stream_builder();
    draw(&mut stream.surface(), &drawing.svg(svg::UNITS), drawing.size())?;
    Ok(Graphic::new(stream.finish(), false))
}

fn place(surface: &mut Surface<'_>, map: &Graphic, sheet: &Sheet) -> Result<(), Message> {
    let [[left, top], [right, bottom], [x, y]] = [sheet.window[0], sheet.window[1], sheet.origin]
        .map(|at| at.map(|it| it * POINTS_PER_INCH));
    let mut window = PathBuilder::new();
    if let Some(rect) = Rect::from_ltrb(left, top, right, bottom) {
        window.push_rect(rect);
    }
    surface.push_clip_path(&window.finish().ok_or(msg!("export-empty"))?, &FillRule::NonZero);
    surface.push_transform(&Transform::from_row(sheet.scale, 0.0, 0.0, sheet.scale, x, y));
    surface.draw_graphic(map.clone());
    surface.pop();
    surface.pop();
    Ok(())
}

fn draw(surface: &mut Surface<'_>, svg: &str, inches: [f32; 2]) -> Result<(), Message> {
    let drawn = surface.draw_svg(&svg::tree(svg)?, in_points(inches)?, SvgSettings::default());
    drawn.ok_or(msg!("export-empty"))
}

fn in_points([width, height]: [f32; 2]) -> Result<Size, Message> {
    Size::from_wh(width * POINTS_PER_INCH, height * POINTS_PER_INCH).ok_or(msg!("export-empty"))
}
