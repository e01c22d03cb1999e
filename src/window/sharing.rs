//! Handing a ruling to another phone: as a link, and as that link's QR code.

use egui::{Color32, ColorImage, Context, Image, TextureHandle, TextureOptions, Ui, Vec2};
use qrcode::{Color, EcLevel, QrCode};

use crate::files::Link;
use crate::scene::Ink;
use crate::text::{Message, tr};
use crate::window::paint::Screen;
use crate::window::widgets::{self, Answer, Memo};

/// The light border that a camera needs round a code, in modules.
const QUIET_ZONE: usize = 4;

pub struct Sharing {
    link: Link,
    site: Site,
    made: Memo<String, Result<Made, Message>>,
    is_copied: bool,
}

pub enum Site {
    /// That of the page which this is running on.
    Own(String),
    Typed(String),
}

struct Made {
    address: String,
    /// `None` if the link is too long for a code.
    code: Option<TextureHandle>,
}

impl Sharing {
    pub fn new(link: Link, site: Site) -> Self {
        Self { link, site, made: Memo::default(), is_copied: false }
    }

    /// Gives the address that was typed, if one was, to be remembered.
    pub fn show(&mut self, context: &Context) -> Answer<Option<String>> {
        if widgets::modal(context, &tr!("link-heading"), |ui| self.form(ui)) == Some(false) {
            return Answer::Waiting;
        }
        Answer::Given(match &self.site {
            Site::Typed(site) => Link::site(site).ok().map(str::to_owned),
            Site::Own(_) => None,
        })
    }

    /// Returns whether it is closed.
    fn form(&mut self, ui: &mut Ui) -> bool {
        if let Site::Typed(site) = &mut self.site {
            widgets::hint(ui, &tr!("link-site-hint"));
            self.is_copied &= !widgets::field(ui, &tr!("link-site"), site, f32::INFINITY).changed();
        }
        let (Site::Own(site) | Site::Typed(site)) = &self.site;
        let made = &*self.made.get(site.clone(), || Made::new(ui.ctx(), &self.link, site));
        let mut buttons = |ui: &mut Ui| {
            let label = if self.is_copied { tr!("link-copied") } else { tr!("link-copy") };
            if let Ok(made) = made
                && ui.add(widgets::primary(ui, label)).clicked()
            {
                ui.copy_text(made.address.clone());
                self.is_copied = true;
            }
            ui.button(tr!("link-close")).clicked()
        };
        let code = |ui: &mut Ui| match made {
            Ok(made) => made.show(ui),
            Err(_) if site.trim().is_empty() => {}
            Err(why) => _ = widgets::coloured(ui, why, Ink::Bad),
        };
        let mut rest = |ui: &mut Ui| {
            if made.is_ok() {
                widgets::hint(ui, &tr!("link-contents"));
            }
            ui.horizontal_wrapped(&mut buttons).inner
        };
        if Screen::of(ui) == Screen::Sideways {
            ui.set_width(widgets::dialog_room(ui).x);
            return ui.columns_const(|[left, right]| {
                code(left);
                rest(right)
            });
        }
        code(ui);
        rest(ui)
    }
}

impl Made {
    fn new(context: &Context, link: &Link, site: &str) -> Result<Self, Message> {
        let address = link.address(site)?;
        let load = |image| context.load_texture("code", image, TextureOptions::NEAREST);
        Ok(Self { code: code_of(&address).map(load), address })
    }

    fn show(&self, ui: &mut Ui) {
        let Some(code) = &self.code else {
            widgets::coloured(ui, tr!("link-no-code"), Ink::Warning);
            return;
        };
        let room = ui.available_width().min(ui.ctx().content_rect().height() - 90.0);
        // Modules of whole pixels scan far better.
        let (modules, density) = (code.resolution_vec2().x, ui.pixels_per_point());
        let side = (room.min(400.0) * density / modules).floor().max(1.0) * modules / density;
        let image = Image::new((code.id(), Vec2::splat(side))).alt_text(tr!("link-code"));
        ui.vertical_centered(|ui| ui.add(image));
    }
}

/// A screen has no stains or creases, so the least error correction makes for the largest modules.
fn code_of(address: &str) -> Option<ColorImage> {
    let code = QrCode::with_error_correction_level(address, EcLevel::L).ok()?;
    let side = code.width() + 2 * QUIET_ZONE;
    let mut image = ColorImage::filled([side; 2], Color32::WHITE);
    for (index, colour) in code.to_colors().into_iter().enumerate() {
        if colour == Color::Dark {
            image[(QUIET_ZONE + index % code.width(), QUIET_ZONE + index / code.width())] =
                Color32::BLACK;
        }
    }
    Some(image)
}
