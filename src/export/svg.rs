//! A scene as SVG.

use std::fmt::{self, Display};
use std::sync::{Arc, LazyLock};

use image::RgbaImage;
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{self, Tree};

use super::bounds::Bounds;
use super::raster::data_url;
use crate::scene::{FONT_FAMILY, Paint, Palette, Scene, Shape, Spot, Stroke, font};
use crate::text::{Message, msg};

/// The units to a square. Were a square one unit, browsers would round text up to their least size.
pub const UNITS: u32 = 72;
/// From the middle of the capitals down to the baseline, in ems.
const HALF_CAP_HEIGHT: f32 = 0.36;

pub struct Svg<'a> {
    pub scene: &'a Scene,
    /// What is in view, in squares.
    pub bounds: Bounds,
    pub palette: Palette,
    /// What stands for the scene's picture: each part, and what it covers.
    pub pictures: &'a [(RgbaImage, Bounds)],
}

impl Svg<'_> {
    pub fn pixels(&self, pixels_per_square: u32) -> [u32; 2] {
        self.bounds.size().map(|side| (side * pixels_per_square as f32).round() as u32)
    }

    pub fn text(&self, title: &str, pixels_per_square: u32) -> Result<String, Message> {
        let [width, height] = self.pixels(pixels_per_square);
        let [left, top] = self.bounds.min.map(Length);
        let ([across, down], title) = (self.bounds.size().map(Length), Escaped(title));
        let urls: Vec<String> =
            self.pictures.iter().map(|(image, _)| data_url(image)).collect::<Result<_, _>>()?;
        let shapes: String =
            self.scene.shapes().map(|shape| self.element(shape, &urls) + "\n").collect();
        Ok(format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="{left} {top} {across} {down}" font-family="'{FONT_FAMILY}', sans-serif" text-anchor="middle" stroke-linejoin="round">
<title>{title}</title>
{shapes}</svg>
"#
        ))
    }

    fn element(&self, shape: &Shape, urls: &[String]) -> String {
        let circle = |centre: &Spot, radius: f32, paint: String| {
            let [x, y, radius] = [centre[0], centre[1], radius].map(Length);
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#)
        };
        match shape {
            Shape::Rect { min: [left, top], max: [right, bottom], fill } => {
                let [x, y, width, height] = [*left, *top, right - left, bottom - top].map(Length);
                let fill = self.paint("fill", *fill);
                format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {fill}/>"#)
            }
            Shape::Polygon { points, fill } => {
                format!(r#"<polygon points="{}" {}/>"#, list(points), self.paint("fill", *fill))
            }
            Shape::Line { points, stroke } => {
                let is_closed = points.len() > 2 && points.first() == points.last();
                let name = if is_closed { "polygon" } else { "polyline" };
                format!(r#"<{name} points="{}" {}/>"#, list(points), self.stroke(*stroke))
            }
            Shape::Disc { centre, radius, fill } => circle(centre, *radius, self.paint("fill", *fill)),
            Shape::Ring { centre, radius, stroke } => circle(centre, *radius, self.stroke(*stroke)),
            Shape::Text { centre: [x, y], size, bold, text, fill } => {
                let [x, y, size] = [*x, y + size * HALF_CAP_HEIGHT, *size].map(Length);
                let weight = if *bold { "bold" } else { "normal" };
                let (fill, text) = (self.paint("fill", *fill), Escaped(text));
                format!(
                    r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="{weight}" {fill}>{text}</text>"#
                )
            }
            Shape::Picture { opacity } => self.pictures.iter().zip(urls).map(|((_, covered), url)| {
                let [[x, y], [width, height]] = [covered.min, covered.size()].map(|it| it.map(Length));
                format!(
                    r#"<image x="{x}" y="{y}" width="{width}" height="{height}" opacity="{opacity}" preserveAspectRatio="none" xlink:href="{url}"/>"#
                )
            }).collect(),
        }
    }

    fn paint(&self, attribute: &str, Paint { ink, opacity }: Paint) -> String {
        let [red, green, blue] = self.palette.colour(ink);
        let colour = format!(r##"{attribute}="#{red:02x}{green:02x}{blue:02x}""##);
        if opacity < 1.0 {
            format!(r#"{colour} {attribute}-opacity="{opacity:.3}""#)
        } else {
            colour
        }
    }

    fn stroke(&self, stroke: Stroke) -> String {
        let [width, dash, gap] = [stroke.width, Stroke::DASH, Stroke::GAP].map(Length);
        let line =
            format!(r#"fill="none" {} stroke-width="{width}""#, self.paint("stroke", stroke.paint));
        if stroke.dashed { format!(r#"{line} stroke-dasharray="{dash} {gap}""#) } else { line }
    }
}

/// Reads our own SVG back with the scene's fonts, for drawing as pixels or on a page.
pub fn tree(svg: &str) -> Result<Tree, Message> {
    static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
        let mut fonts = Database::new();
        for bold in [false, true] {
            fonts.load_font_source(Source::Binary(Arc::new(font(bold))));
        }
        // The files may give their family another name, and text in an unknown one is dropped.
        let family = fonts.faces().find_map(|face| Some(face.families.first()?.0.clone()));
        fonts.set_sans_serif_family(family.unwrap_or_default());
        Arc::new(fonts)
    });
    let options = usvg::Options { fontdb: Arc::clone(&FONTS), ..usvg::Options::default() };
    Tree::from_str(svg, &options).map_err(|error| msg!("export-failed", cause = error.to_string()))
}

fn list(points: &[Spot]) -> String {
    let pairs = points.iter().map(|&[x, y]| format!("{},{}", Length(x), Length(y)));
    pairs.collect::<Vec<_>>().join(" ")
}

/// A length in squares, written in units.
#[derive(Clone, Copy)]
struct Length(f32);

impl Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((f64::from(self.0) * f64::from(UNITS) * 100.0).round() / 100.0).fmt(f)
    }
}

/// A user's text, written so that it is only ever text.
struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&apos;"),
            // XML has no way to write these.
            '\0'..' ' | '\u{FFFE}' | '\u{FFFF}' => f.write_str(" "),
            _ => letter.fmt(f),
        })
    }
}
