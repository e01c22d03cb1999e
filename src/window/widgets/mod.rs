//! The parts that every panel is built from.

mod background;
pub mod card_view;
mod controls;
mod dialog;
mod keys;
mod layout;
mod legend;
mod loading_texture;
mod memo;
mod mentions;
mod notices;
mod odds;
mod sheet;
mod small;
mod verdict;
mod waiting;

pub use background::Background;
pub use controls::{
    choice, choices, drop_down, field, number, primary, replaceable, size_fields, symbol, tabs,
};
pub use dialog::{Answer, ask, buttons, is_repeated_click, modal};
pub use keys::{has_dialog, is_entered, keyed, keys_are_free, pressed, pressed_delete};
pub use layout::{
    card, coloured, hint, in_reading_order, panel_column, section, side_panel,
    unscrolled_side_panel,
};
pub use legend::{SWATCH, legend_entry, paint_swatch, swatch};
pub use loading_texture::LoadingTexture;
pub use memo::Memo;
pub use mentions::Mentions;
pub use notices::Notices;
pub use odds::odds;
pub use sheet::{Height, Sheet};
pub use small::{
    break_row, dialog_room, is_pointed_at, is_small, least_size, menu_body, offer_the_keys, row,
    set_dialog_width,
};
pub use verdict::verdict;
pub use waiting::{MOMENT, come_back, poll, progress, start_file_work, wait};
