//! The window's type and colours, taken from the board's palette.

use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Theme, Ui,
    vec2,
};

use super::screen::Screen;
use crate::scene::{self, Ink, Paint, Palette};

/// The least width and height of a control on a small screen, in points.
pub const THUMB: f32 = 44.0;

const REGULAR: &str = "regular";
const BOLD: &str = "bold";

pub fn font(size: f32, bold: bool) -> FontId {
    FontId::new(size, if bold { FontFamily::Name(BOLD.into()) } else { FontFamily::Proportional })
}

pub fn resolve(palette: Palette, paint: impl Into<Paint>) -> Color32 {
    let Paint { ink, opacity } = paint.into();
    let [red, green, blue] = palette.colour(ink);
    Color32::from_rgb(red, green, blue).gamma_multiply(opacity)
}

/// The colour of `paint` in the theme that `ui` is drawn in.
pub fn colour(ui: &Ui, paint: impl Into<Paint>) -> Color32 {
    resolve(if ui.visuals().dark_mode { Palette::Dark } else { Palette::Light }, paint)
}

pub fn choose(context: &Context, palette: Palette) {
    context.set_theme(if palette == Palette::Dark { Theme::Dark } else { Theme::Light });
}

pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::default();
    // The browser does without egui's own fonts, which are a large download.
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (name, bold) in [(REGULAR, false), (BOLD, true)] {
        fonts.font_data.insert(name.to_owned(), FontData::from_static(scene::font(bold)).into());
        let faces = [name.to_owned()].into_iter().chain(fallbacks.clone());
        fonts.families.insert(font(0.0, bold).family, faces.collect());
    }
    context.set_fonts(fonts);
    // Ctrl and + zoom the board; the text has a setting of its own.
    context.options_mut(|options| options.zoom_with_keyboard = false);
    // As on most desktops. egui's own 0.3 s takes a slow double click for two clicks.
    context.options_mut(|options| options.input_options.max_double_click_delay = 0.5);
    // A finger that rests while its owner aims or reads is no right click.
    context.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
    fit_to(context, Screen::Roomy);
}

pub fn fit_to(context: &Context, screen: Screen) {
    for (theme, palette) in [(Theme::Dark, Palette::Dark), (Theme::Light, Palette::Light)] {
        context.style_mut_of(theme, |style| {
            style.spacing = egui::Spacing::default();
            dress(style, palette);
            if screen.is_small() {
                enlarge_for_a_thumb(&mut style.spacing);
            }
        });
    }
}

fn enlarge_for_a_thumb(spacing: &mut egui::Spacing) {
    spacing.interact_size = egui::Vec2::splat(THUMB);
    spacing.button_padding = vec2(13.0, 4.0);
    (spacing.icon_width, spacing.icon_width_inner) = (20.0, 11.0);
}

fn dress(style: &mut egui::Style, palette: Palette) {
    style.text_styles.extend([
        (TextStyle::Small, font(12.0, false)),
        (TextStyle::Body, font(14.0, false)),
        (TextStyle::Button, font(14.0, false)),
        (TextStyle::Heading, font(19.0, true)),
    ]);
    style.spacing.item_spacing = vec2(6.0, 6.0);
    style.spacing.button_padding = vec2(9.0, 4.0);
    style.spacing.interact_size.y = 24.0;
    style.spacing.scroll = egui::style::ScrollStyle::thin();
    style.interaction.selectable_labels = false;

    let ink = |ink: Ink| resolve(palette, ink);
    let panel = ink(Ink::Table).lerp_to_gamma(ink(Ink::Floor), 0.5);
    let raised = |share| panel.lerp_to_gamma(ink(Ink::Faint), share);
    let visuals = &mut style.visuals;
    visuals.panel_fill = panel;
    visuals.window_fill = ink(Ink::Floor);
    visuals.window_stroke = Stroke::new(1.0, ink(Ink::Grid));
    visuals.extreme_bg_color =
        if palette == Palette::Dark { ink(Ink::Table) } else { Color32::WHITE };
    visuals.faint_bg_color = raised(0.07);
    visuals.weak_text_color = Some(ink(Ink::Faint));
    visuals.hyperlink_color = ink(Ink::Accent);
    visuals.warn_fg_color = ink(Ink::Warning);
    visuals.error_fg_color = ink(Ink::Bad);
    visuals.selection.bg_fill = panel.lerp_to_gamma(ink(Ink::Accent), 0.4);
    visuals.selection.stroke = Stroke::new(1.0, ink(Ink::Text));
    // A blinking cursor would keep an idle window repainting.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, ink(Ink::Grid));
    for (widget, share) in [
        (&mut widgets.noninteractive, 0.0),
        (&mut widgets.inactive, 0.19),
        (&mut widgets.open, 0.26),
        (&mut widgets.hovered, 0.32),
        (&mut widgets.active, 0.42),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (raised(share), raised(share));
        widget.fg_stroke.color = ink(Ink::Text);
        widget.corner_radius = 5.into();
    }
    widgets.inactive.bg_stroke = Stroke::new(1.0, raised(0.26));
    widgets.active.bg_stroke = Stroke::new(1.0, ink(Ink::Accent));
}
