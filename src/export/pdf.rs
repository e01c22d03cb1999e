//! A drawing as a PDF at one inch to a square: vector, with its fonts embedded.

use krilla::Document;
use krilla::geom::{PathBuilder, Rect, Size, Transform};
use krilla::graphic::Graphic;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::FillRule;
use krilla::surface::Surface;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::Drawing;
use super::bounds::{Bounds, Placement};
use super::layout::Layout;
use super::sheets::{Sheet, sheets};
use super::svg::{self, Svg};
use crate::scene::{Palette, Scene};
use crate::text::{Message, excerpt, msg};

const POINTS_PER_INCH: f32 = 72.0;

pub fn document(drawing: &Drawing, layout: &Layout) -> Result<Vec<u8>, Message> {
    let mut document = titled(&drawing.title);
    match layout {
        Layout::Poster => poster(&mut document, drawing)?,
        Layout::Tiles(tiling) => {
            pages(&mut document, drawing, tiling.page, &sheets(drawing, tiling))?;
        }
        &Layout::Handout { page, placement } => {
            let window = placement.bounds(drawing.bounds());
            let sheet = Sheet { placement, window, marks: Scene::default() };
            pages(&mut document, drawing, page, &[sheet])?;
        }
    }
    finish(document)
}

/// One page of this size in inches, with nothing but `scene` on it.
pub fn page(title: &str, scene: &Scene, size: [f32; 2]) -> Result<Vec<u8>, Message> {
    let (mut document, bounds) = (titled(title), Bounds::of_size(size));
    let mut page = document.start_page_with(PageSettings::new(in_points(size)?));
    draw(&mut page.surface(), &Svg { scene, bounds, palette: Palette::LowInk, pictures: &[] })?;
    page.finish();
    finish(document)
}

fn titled(title: &str) -> Document {
    let mut document = Document::new();
    document.set_metadata(Metadata::new().creator("Coverline".to_owned()).title(excerpt(title)));
    document
}

/// The file, which asks viewers to print it at its true size.
fn finish(document: Document) -> Result<Vec<u8>, Message> {
    let failed = |cause: String| msg!("export-failed", cause = cause);
    let bytes = document.finish().map_err(|error| failed(error.to_string()))?;
    with_true_size(bytes).ok_or_else(|| failed("/PrintScaling".to_owned()))
}

/// krilla has no setting for this. The catalog is the last object that it writes, so an entry there
/// moves nothing but the table of objects, whose place ends the file.
fn with_true_size(mut pdf: Vec<u8>) -> Option<Vec<u8>> {
    const ENTRY: &[u8] = b"/ViewerPreferences<</PrintScaling/None>>";
    let after =
        |word: &[u8]| Some(pdf.windows(word.len()).rposition(|it| it == word)? + word.len());
    let (catalog, ending) = (after(b"/Type/Catalog")?, after(b"startxref\n")?);
    let table: usize = str::from_utf8(&pdf[ending..]).ok()?.lines().next()?.parse().ok()?;
    pdf.splice(ending.., format!("{}\n%%EOF", table + ENTRY.len()).into_bytes());
    pdf.splice(catalog..catalog, ENTRY.iter().copied());
    Some(pdf)
}

fn poster(document: &mut Document, drawing: &Drawing) -> Result<(), Message> {
    let size = drawing.bounds().size();
    let mut settings = PageSettings::new(in_points(size)?);
    if drawing.bleed > 0.0 {
        let page = Bounds::of_size(size);
        let trimmed = rect(page.grown(-drawing.bleed));
        settings = settings.with_bleed_box(rect(page)).with_trim_box(trimmed);
    }
    draw(&mut document.start_page_with(settings).surface(), &drawing.as_svg())
}

fn pages(
    document: &mut Document,
    drawing: &Drawing,
    size: [f32; 2],
    sheets: &[Sheet],
) -> Result<(), Message> {
    // The map is stored once, and every page shows a part of it.
    let mut stored = None;
    for sheet in sheets {
        let mut page = document.start_page_with(PageSettings::new(in_points(size)?));
        let mut surface = page.surface();
        let map = match &stored {
            Some(map) => map,
            None => stored.insert(store(&mut surface, drawing)?),
        };
        place(&mut surface, map, drawing.bounds(), sheet)?;
        let (scene, bounds) = (&sheet.marks, Bounds::of_size(size));
        draw(&mut surface, &Svg { scene, bounds, palette: Palette::LowInk, pictures: &[] })?;
    }
    Ok(())
}

fn store(surface: &mut Surface<'_>, drawing: &Drawing) -> Result<Graphic, Message> {
    let mut stream = surface.stream_builder();
    draw(&mut stream.surface(), &drawing.as_svg())?;
    Ok(Graphic::new(stream.finish(), false))
}

fn place(
    surface: &mut Surface<'_>,
    map: &Graphic,
    bounds: Bounds,
    sheet: &Sheet,
) -> Result<(), Message> {
    let mut window = PathBuilder::new();
    if let Some(rect) = rect(sheet.window) {
        window.push_rect(rect);
    }
    let Placement { scale, .. } = sheet.placement;
    let [x, y] = sheet.placement.bounds(bounds).min.map(|it| it * POINTS_PER_INCH);
    surface.push_clip_path(&window.finish().ok_or(msg!("export-empty"))?, &FillRule::NonZero);
    surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
    surface.draw_graphic(map.clone());
    surface.pop();
    surface.pop();
    Ok(())
}

/// From the page's top left corner, at an inch to a square.
fn draw(surface: &mut Surface<'_>, svg: &Svg<'_>) -> Result<(), Message> {
    // In fine pixels, since they are whole and a sheet of A4 is not a whole number of points.
    let tree = svg::tree(&svg.text("", 100 * svg::UNITS)?)?;
    let drawn = surface.draw_svg(&tree, in_points(svg.bounds.size())?, SvgSettings::default());
    drawn.ok_or(msg!("export-empty"))
}

fn in_points([width, height]: [f32; 2]) -> Result<Size, Message> {
    Size::from_wh(width * POINTS_PER_INCH, height * POINTS_PER_INCH).ok_or(msg!("export-empty"))
}

fn rect(Bounds { min, max }: Bounds) -> Option<Rect> {
    let [left, top, right, bottom] =
        [min[0], min[1], max[0], max[1]].map(|it| it * POINTS_PER_INCH);
    Rect::from_ltrb(left, top, right, bottom)
}
