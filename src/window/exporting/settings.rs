//! The choices of an export.

use egui::{Checkbox, DragValue, Ui};

use crate::export::{Format, Look, Options, Paper, Tiling};
use crate::grid::Dimensions;
use crate::map::Map;
use crate::text::tr;
use crate::window::widgets::{self, Answer, choices};

#[derive(Clone, Copy, Default)]
pub struct ExportSettings {
    pub options: Options,
    /// Whether the ruling and the overlay on the board are drawn too.
    pub marks: bool,
}

impl ExportSettings {
    pub fn form(&mut self, ui: &mut Ui, map: &Map) -> Answer<()> {
        let options = &mut self.options;
        let formats = [
            (Format::Pdf, tr!("export-pdf")),
            (Format::Png, "PNG".to_owned()),
            (Format::Svg, "SVG".to_owned()),
            (Format::UniversalVtt, "Universal VTT".to_owned()),
        ];
        choices(ui, &mut options.format, formats);
        if options.format == Format::Pdf {
            paper(ui, &mut options.paper, map.dimensions());
        } else {
            resolution(ui, &mut options.pixels_per_square, map.dimensions());
        }
        widgets::section(ui, &tr!("export-look"));
        let looks = [
            (Look::Colour, tr!("export-colour")),
            (Look::LowInk, tr!("export-low-ink")),
            (Look::Dark, tr!("export-dark")),
            (Look::Outlines, tr!("export-outlines")),
        ];
        choices(ui, &mut options.look, looks);
        widgets::section(ui, &tr!("export-show"));
        let may_picture = map.picture.is_some() && options.look.takes_a_picture();
        let may_figures = options.format != Format::UniversalVtt;
        ui.horizontal_wrapped(|ui| {
            for (is_on, is_possible, label) in [
                (&mut options.grid, true, tr!("export-grid")),
                (&mut options.names, true, tr!("export-names")),
                (&mut options.figures, may_figures, tr!("export-figures")),
                (&mut options.picture, may_picture, tr!("export-picture")),
                (&mut self.marks, true, tr!("export-marks")),
            ] {
                let is_on = if is_possible { is_on } else { &mut false };
                ui.add_enabled(is_possible, Checkbox::new(is_on, label));
            }
        });
        ui.add_space(8.0);
        ui.horizontal(|ui| widgets::buttons(ui, vec![(tr!("export-go"), ())], &tr!("cancel"))).inner
    }
}

fn paper(ui: &mut Ui, paper: &mut Paper, dimensions: Dimensions) {
    widgets::section(ui, &tr!("export-paper"));
    let papers = [
        (Paper::A4, tr!("export-a4")),
        (Paper::Letter, tr!("export-letter")),
        (Paper::Poster, tr!("export-poster")),
    ];
    choices(ui, paper, papers);
    let outcome = match Tiling::new(dimensions, *paper) {
        Some(tiling) => tr!("export-sheets", count = tiling.tiles.len()),
        None => tr!("export-page", width = dimensions.width(), height = dimensions.height()),
    };
    widgets::hint(ui, &outcome);
}

fn resolution(ui: &mut Ui, pixels: &mut u32, dimensions: Dimensions) {
    widgets::section(ui, &tr!("export-size"));
    ui.horizontal(|ui| {
        let label = ui.label(tr!("export-pixels"));
        ui.add(DragValue::new(pixels).range(Options::PIXELS_PER_SQUARE)).labelled_by(label.id);
    });
    let [width, height] =
        [dimensions.width(), dimensions.height()].map(|it| it.unsigned_abs() * *pixels);
    widgets::hint(ui, &tr!("export-image", width = width, height = height));
}
