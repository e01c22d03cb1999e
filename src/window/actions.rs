//! What can be asked of the window in any mode. One list feeds the menus, the keys and the help.

use egui::{Button, Context, Key, KeyboardShortcut, Modifiers, Ui};

use crate::text::tr;
use crate::window::widgets;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Referee,
    Edit,
    Game,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Referee, Self::Edit, Self::Game];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewAction {
    ZoomIn,
    ZoomOut,
    Fit,
    Turn,
}

impl ViewAction {
    pub const ALL: [Self; 4] = [Self::ZoomIn, Self::ZoomOut, Self::Fit, Self::Turn];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Switch(Mode),
    Maps,
    New,
    Open,
    Save,
    SaveAs,
    Trace,
    Import,
    Export,
    Share,
    ShareLink,
    Photograph,
    BackUp,
    Restore,
    ExportCards,
    LeaveGame,
    Quit,
    Undo,
    Redo,
    CopyPosition,
    PastePosition,
    CopyPicture,
    AddPicture,
    RealignPicture,
    RemovePicture,
    View(ViewAction),
    Help,
}

impl Action {
    /// Those with Shift come first, since a shortcut also matches with Shift added.
    pub fn with_keys() -> impl Iterator<Item = Self> {
        let files =
            [Self::SaveAs, Self::Save, Self::New, Self::Open, Self::Maps, Self::Export, Self::Quit];
        let edits = [Self::Redo, Self::Undo, Self::CopyPosition, Self::PastePosition];
        let modes = Mode::ALL.map(Self::Switch).into_iter();
        modes.chain(files).chain(edits).chain(ViewAction::ALL.map(Self::View)).chain([Self::Help])
    }

    pub fn label(self) -> String {
        match self {
            Self::Switch(Mode::Referee) => tr!("mode-referee"),
            Self::Switch(Mode::Edit) => tr!("mode-edit"),
            Self::Switch(Mode::Game) => tr!("mode-game"),
            Self::Maps => tr!("menu-maps"),
            Self::Share => tr!("share-item"),
            Self::ShareLink => tr!("link-item"),
            Self::Photograph => tr!("browser-photograph"),
            Self::BackUp => tr!("backup-make"),
            Self::Restore => tr!("backup-restore"),
            Self::New => tr!("command-new"),
            Self::Open => tr!("command-open"),
            Self::Save => tr!("command-save"),
            Self::SaveAs => tr!("command-save-as"),
            Self::Trace => tr!("exchange-trace"),
            Self::Import => tr!("exchange-import"),
            Self::Export => tr!("exchange-export"),
            Self::ExportCards => tr!("play-export"),
            Self::LeaveGame => tr!("play-leave"),
            Self::Quit => tr!("command-quit"),
            Self::Undo => tr!("command-undo"),
            Self::Redo => tr!("command-redo"),
            Self::CopyPosition => tr!("command-copy-position"),
            Self::PastePosition => tr!("command-paste-position"),
            Self::CopyPicture => tr!("exchange-copy"),
            Self::AddPicture => tr!("picture-add"),
            Self::RealignPicture => tr!("picture-realign"),
            Self::RemovePicture => tr!("exchange-remove-picture"),
            Self::View(ViewAction::ZoomIn) => tr!("command-zoom-in"),
            Self::View(ViewAction::ZoomOut) => tr!("command-zoom-out"),
            Self::View(ViewAction::Fit) => tr!("command-fit"),
            Self::View(ViewAction::Turn) => tr!("command-turn-view"),
            Self::Help => tr!("command-help"),
        }
    }

    /// The first is the one that is shown.
    fn shortcuts(self) -> Vec<KeyboardShortcut> {
        let plain = |key| KeyboardShortcut::new(Modifiers::NONE, key);
        let control = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        let shifted = |key| KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key);
        match self {
            Self::Switch(mode) => vec![control([Key::Num1, Key::Num2, Key::Num3][mode as usize])],
            Self::Maps => vec![control(Key::L)],
            Self::New => vec![control(Key::N)],
            Self::Open => vec![control(Key::O)],
            Self::Save => vec![control(Key::S)],
            Self::SaveAs => vec![shifted(Key::S)],
            Self::Export => vec![control(Key::P)],
            Self::Quit => vec![control(Key::Q)],
            Self::Undo => vec![control(Key::Z)],
            Self::Redo => vec![shifted(Key::Z), control(Key::Y)],
            Self::CopyPosition => vec![control(Key::C)],
            Self::PastePosition => vec![control(Key::V)],
            Self::View(ViewAction::ZoomIn) => {
                vec![plain(Key::Plus), plain(Key::Equals), control(Key::Plus), control(Key::Equals)]
            }
            Self::View(ViewAction::ZoomOut) => vec![plain(Key::Minus), control(Key::Minus)],
            Self::View(ViewAction::Fit) => vec![plain(Key::Num0), control(Key::Num0)],
            Self::View(ViewAction::Turn) => vec![plain(Key::Q)],
            Self::Help => vec![plain(Key::F1)],
            Self::Trace
            | Self::Import
            | Self::Share
            | Self::ShareLink
            | Self::Photograph
            | Self::BackUp
            | Self::Restore
            | Self::ExportCards
            | Self::LeaveGame
            | Self::CopyPicture
            | Self::AddPicture
            | Self::RealignPicture
            | Self::RemovePicture => Vec::new(),
        }
    }

    pub fn shortcut_text(self, context: &Context) -> Option<String> {
        self.shortcuts().first().map(|shortcut| context.format_shortcut(shortcut))
    }

    /// How often its keys were pressed in this frame. The presses are used up.
    pub fn take_presses(self, context: &Context) -> usize {
        let (are_free, is_typing) = (widgets::keys_are_free(context), context.text_edit_focused());
        let counts = |shortcut: &KeyboardShortcut| match self {
            // The system turns these keys into events of their own.
            Self::CopyPosition | Self::PastePosition => false,
            // A text field keeps its own undo, and the plain keys.
            Self::Undo | Self::Redo => !is_typing,
            _ => are_free || shortcut.modifiers.command,
        };
        let presses = |KeyboardShortcut { modifiers, logical_key }| {
            context.input_mut(|input| input.count_and_consume_key(modifiers, logical_key))
        };
        self.shortcuts().into_iter().filter(counts).map(presses).sum()
    }

    pub fn menu_item(self, ui: &mut Ui) -> bool {
        let button = match self.shortcut_text(ui.ctx()) {
            Some(keys) => Button::new(self.label()).shortcut_text(keys),
            None => Button::new(self.label()),
        };
        ui.add(button).accessible_name(self.label()).clicked()
    }

    /// Shows `button` for this action, with its name and keys in the tooltip.
    pub fn button(self, ui: &mut Ui, button: Button<'_>) -> bool {
        let tooltip = match self.shortcut_text(ui.ctx()) {
            Some(keys) => format!("{} ({keys})", self.label()),
            None => self.label(),
        };
        ui.add(button).accessible_name(self.label()).on_hover_text(tooltip).clicked()
    }
}
