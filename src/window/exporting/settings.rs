//! The choices of an export.

use egui::{Checkbox, DragValue, Ui};

use crate::export::{Format, Look, Options, Paper};
use crate::map::Map;
use crate::scene::Scene;
use crate::text::tr;
use crate::window::board_view::Shown;
use crate::window::widgets::{self, choices};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ExportSettings {
    pub options: Options,
    /// Whether the ruling and the overlay on the board are drawn too.
    pub marks: bool,
    /// Until the user chooses a look, it follows the board's.
    pub has_chosen_look: bool,
}

impl Default for ExportSettings {
    /// The map as it is laid on the table, before anyone stands on it.
    fn default() -> Self {
        Self {
            options: Options { figures: false, ..Options::default() },
            marks: false,
            has_chosen_look: false,
        }
    }
}

impl ExportSettings {
    pub(super) fn marks_of(self, shown: &Shown) -> Option<&Scene> {
        self.marks.then_some(&shown.marks)
    }

    pub(super) fn form(&mut self, ui: &mut Ui, map: &Map) {
        let options = &mut self.options;
        let formats = [
            (Format::Pdf, tr!("export-pdf")),
            (Format::Png, "PNG".to_owned()),
            (Format::Svg, "SVG".to_owned()),
            (Format::UniversalVtt, "Universal VTT".to_owned()),
        ];
        choices(ui, &mut options.format, formats);
        if options.format == Format::Pdf {
            paper(ui, options);
        } else {
            resolution(ui, &mut options.pixels_per_square);
        }
        widgets::section(ui, &tr!("export-look"));
        let looks = [
            (Look::Art, tr!("export-art")),
            (Look::Colour, tr!("export-colour")),
            (Look::LowInk, tr!("export-low-ink")),
            (Look::Dark, tr!("export-dark")),
            (Look::Outlines, tr!("export-outlines")),
        ];
        let before = options.look;
        choices(ui, &mut options.look, looks);
        self.has_chosen_look |= options.look != before;
        self.contents(ui, map);
        margin(ui, &mut self.options, map);
    }

    fn contents(&mut self, ui: &mut Ui, map: &Map) {
        let options = &mut self.options;
        let may_picture = map.picture.is_some() && options.look.takes_a_picture();
        let may_figures = options.format != Format::UniversalVtt;
        widgets::section(ui, &tr!("export-show"));
        ui.horizontal_wrapped(|ui| {
            ui.checkbox(&mut options.grid, tr!("export-grid"));
            ui.checkbox(&mut options.names, tr!("export-names"));
            tick(ui, &mut options.figures, (!may_figures).then_some(false), tr!("export-figures"));
            tick(ui, &mut options.picture, (!may_picture).then_some(false), tr!("export-picture"));
            // A ruling makes little sense without those whom it concerns.
            if ui.checkbox(&mut self.marks, tr!("export-marks")).changed() {
                options.figures = self.marks;
            }
        });
    }
}

fn paper(ui: &mut Ui, options: &mut Options) {
    widgets::section(ui, &tr!("export-paper"));
    let papers = [
        (Paper::A4, tr!("export-a4")),
        (Paper::A3, tr!("export-a3")),
        (Paper::Letter, tr!("export-letter")),
        (Paper::Poster, tr!("export-poster")),
    ];
    choices(ui, &mut options.paper, papers);
    let fixed = (options.paper == Paper::Poster).then_some(false);
    tick(ui, &mut options.handout, fixed, tr!("export-handout"));
}

fn resolution(ui: &mut Ui, pixels: &mut u32) {
    widgets::section(ui, &tr!("export-size"));
    ui.horizontal(|ui| {
        let label = ui.label(tr!("export-pixels"));
        widgets::number(ui, DragValue::new(pixels).range(Options::PIXELS_PER_SQUARE))
            .labelled_by(label.id);
    });
}

fn margin(ui: &mut Ui, options: &mut Options, map: &Map) {
    let fixed = options.fixed_margin();
    let author = if map.author.trim().is_empty() { Some(false) } else { fixed };
    widgets::section(ui, &tr!("export-margin"));
    ui.horizontal_wrapped(|ui| {
        tick(ui, &mut options.coordinates, fixed, tr!("export-coordinates"));
        tick(ui, &mut options.title, fixed, tr!("export-title"));
        tick(ui, &mut options.author, author, tr!("export-author"));
        tick(ui, &mut options.legend, fixed, tr!("export-legend"));
    });
    ui.horizontal(|ui| {
        let mut bleeds = options.bleed > 0;
        if tick(ui, &mut bleeds, fixed.map(|_| false), tr!("export-bleed")) {
            options.bleed = if bleeds { Options::USUAL_BLEED } else { 0 };
        }
        if bleeds && fixed.is_none() {
            let amount = DragValue::new(&mut options.bleed).range(1..=Options::MOST_BLEED);
            widgets::number(ui, amount.suffix(" mm")).accessible_name(tr!("export-bleed-amount"));
        }
    });
}

/// A box to tick, unless the other choices have `fixed` it. Returns whether it was changed.
fn tick(ui: &mut Ui, is_on: &mut bool, fixed: Option<bool>, label: String) -> bool {
    match fixed {
        None => ui.checkbox(is_on, label).changed(),
        Some(mut fixed) => ui.add_enabled(false, Checkbox::new(&mut fixed, label)).changed(),
    }
}
