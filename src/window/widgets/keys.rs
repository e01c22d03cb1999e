//! Single keys, which belong to the board unless something else has them.

use egui::{Button, Context, Key, KeyboardShortcut, Modifiers, Response, Ui};

use crate::text::tr;

pub fn has_dialog(context: &Context) -> bool {
    context.memory(|memory| memory.top_modal_layer().is_some())
}

/// Whether the keys belong to the board: no text is being typed, and no dialog or menu is open.
pub fn keys_are_free(context: &Context) -> bool {
    !context.text_edit_focused() && !context.any_popup_open() && !has_dialog(context)
}

/// Whether `key` was pressed on its own while the keys belong to the board.
pub fn pressed(context: &Context, key: Key) -> bool {
    keys_are_free(context)
        && context
            .input_mut(|input| input.modifiers.is_none() && input.consume_key(Modifiers::NONE, key))
}

/// Whether `button` was clicked or its `key` pressed. The tooltip shows the key.
pub fn keyed(ui: &mut Ui, button: Button<'_>, key: Key) -> bool {
    let name = ui.ctx().format_shortcut(&KeyboardShortcut::new(Modifiers::NONE, key));
    ui.add(button).on_hover_text(tr!("shortcut", key = name)).clicked()
        | (ui.is_enabled() && pressed(ui.ctx(), key))
}

/// Whether Enter has just ended the typing in `field`.
pub fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// A Mac's Delete key is Backspace.
pub fn pressed_delete(context: &Context) -> bool {
    pressed(context, Key::Delete) || pressed(context, Key::Backspace)
}
