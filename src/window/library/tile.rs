//! One map in the library's grid.

use egui::containers::menu::MenuButton;
use egui::{
    Align, Button, Color32, Label, Layout, Rect, RichText, Role, Sense, StrokeKind, TextureHandle,
    Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::catalogue::{Listing, Owner};
use crate::scene::{Ink, Palette};
use crate::text::tr;
use crate::window::paint::{texture, theme};
use crate::window::widgets;

const SIZE: Vec2 = vec2(200.0, 210.0);
const CAPTION_HEIGHT: f32 = 46.0;
const BUTTON_HEIGHT: f32 = 26.0;
const PADDING: f32 = 7.0;

/// What stands on a map that is taken from the library.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Figures {
    AsSaved,
    /// For the referee, who is about to set up a position.
    None,
}

pub enum TileRequest {
    Open(Figures),
    Remove,
}

/// On a small screen, whole tiles fill a row of `width`.
pub fn size(ui: &Ui, width: f32) -> Vec2 {
    if !widgets::is_small(ui) {
        return SIZE;
    }
    let gap = ui.spacing().item_spacing.x;
    let columns = (width / 150.0).floor().max(1.0);
    vec2(((width + gap) / columns - gap).floor(), 200.0)
}

pub fn show(
    ui: &mut Ui,
    size: Vec2,
    listing: &Listing,
    picture: Option<&TextureHandle>,
) -> Option<TileRequest> {
    let (rect, tile) = ui.allocate_exact_size(size, Sense::click());
    tile.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, tr!("library-open", name = &listing.name))
    });
    let look = ui.style().interact(&tile);
    ui.painter().rect(rect, 8, look.weak_bg_fill, look.bg_stroke, StrokeKind::Inside);

    let inside = rect.shrink(PADDING);
    let (inside, foot) = inside
        .split_top_bottom_at_y(inside.bottom() - BUTTON_HEIGHT.max(widgets::least_size(ui).y));
    let (frame, caption) = inside.split_top_bottom_at_y(inside.bottom() - CAPTION_HEIGHT);
    ui.painter().rect_filled(frame, 4, theme::resolve(Palette::Dark, Ink::Table));
    if let Some(picture) = picture {
        let size =
            picture.resolution_vec2() * (frame.size() / picture.resolution_vec2()).min_elem();
        ui.painter().image(
            picture.id(),
            Rect::from_center_size(frame.center(), size),
            texture::WHOLE,
            Color32::WHITE,
        );
    }
    let layout = Layout::right_to_left(Align::Center);
    let mut caption =
        ui.new_child(UiBuilder::new().id_salt(&listing.origin).max_rect(caption).layout(layout));
    let removes = listing.owner == Owner::User && remove_menu(&mut caption, listing);
    caption.with_layout(Layout::top_down(Align::Min), |ui| words(ui, listing));
    let mut foot = ui.new_child(UiBuilder::new().id_salt((&listing.origin, "foot")).max_rect(foot));
    if removes {
        Some(TileRequest::Remove)
    } else if new_position(&mut foot, listing) {
        Some(TileRequest::Open(Figures::None))
    } else {
        tile.clicked().then_some(TileRequest::Open(Figures::AsSaved))
    }
}

fn new_position(ui: &mut Ui, listing: &Listing) -> bool {
    let button = Button::new(tr!("new-position")).fill(ui.visuals().panel_fill);
    let meaning = tr!("new-position-on", name = &listing.name);
    ui.add_sized(ui.available_size(), button).accessible_name(meaning).clicked()
}

fn words(ui: &mut Ui, listing: &Listing) {
    let owner = match &listing.owner {
        Owner::Coverline => tr!("library-built-in"),
        Owner::User => tr!("library-own"),
        Owner::Folder(name) => name.clone(),
    };
    let facts =
        format!("{} × {} · {owner}", listing.dimensions.width(), listing.dimensions.height());
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.add_space(6.0);
    ui.add(Label::new(RichText::new(&listing.name).font(theme::font(14.0, true))).truncate());
    ui.add(Label::new(RichText::new(facts).small().weak()).truncate());
}

/// Returns whether removing it was confirmed.
fn remove_menu(ui: &mut Ui, listing: &Listing) -> bool {
    let (button, menu) =
        MenuButton::from_button(Button::new("×").min_size(widgets::least_size(ui)))
            .ui(ui, |ui| ui.button(tr!("library-remove-sure")).clicked());
    let meaning = tr!("library-remove", name = &listing.name);
    button.accessible_name(&meaning).on_hover_text(meaning);
    menu.is_some_and(|menu| menu.inner)
}
