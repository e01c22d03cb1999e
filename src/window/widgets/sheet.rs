//! The panel on a small screen: a sheet below the map that can be pulled up, or a column beside it.

use egui::{
    Align, Align2, Context, Frame, Id, Layout, Margin, Panel, Rect, Response, Role, Sense, Ui,
    UiBuilder, WidgetInfo, vec2,
};

use crate::scene::Ink;
use crate::text::tr;
use crate::window::paint::{Screen, theme};

const HANDLE: f32 = theme::THUMB + 6.0;
/// A column's content is as wide as the panel's on a desktop.
const COLUMN: f32 = 336.0;

/// The heights at which a sheet stays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Height {
    /// The handle alone.
    Shut,
    /// Enough for a verdict, with the map at the screen's width.
    Low,
    /// Enough for a question and its answers.
    Third,
    #[default]
    Half,
    Full,
}

impl Height {
    const ALL: [Self; 5] = [Self::Shut, Self::Low, Self::Third, Self::Half, Self::Full];

    fn points(self, room: f32) -> f32 {
        let share = match self {
            Self::Shut => 0.0,
            Self::Low => 0.26,
            Self::Third => 0.38,
            Self::Half => 0.56,
            Self::Full => 1.0,
        };
        (room * share).max(HANDLE)
    }
}

/// It is kept in egui's memory, as the state of a scroll area is.
#[derive(Clone, Default)]
pub struct Sheet {
    /// What it is the panel of.
    subject: Option<Id>,
    resting: Height,
    height: Height,
    /// In points, while a finger holds the handle.
    pulled_to: Option<f32>,
    /// What the head says.
    hint: String,
    /// What the tools leave of the head, which is the row that never scrolls.
    head: Option<Rect>,
    shows_its_top: bool,
}

impl Sheet {
    fn change<T>(context: &Context, change: impl FnOnce(&mut Self) -> T) -> T {
        context.data_mut(|data| change(data.get_temp_mut_or_default(Id::unique("sheet"))))
    }

    /// Returns whether the subject is new, in which case the sheet has gone to its `resting` height.
    pub fn prepare(context: &Context, subject: Id, resting: Height, hint: &str) -> bool {
        Self::change(context, |sheet| {
            hint.clone_into(&mut sheet.hint);
            let is_new = sheet.subject.replace(subject) != Some(subject);
            if is_new {
                (sheet.resting, sheet.height) = (resting, resting);
            }
            is_new
        })
    }

    /// For when there is something new at the top of the panel, and on the map.
    pub fn come_to_rest(context: &Context) {
        if Screen::of(context).is_small() {
            Self::change(context, |sheet| {
                sheet.shows_its_top = true;
                if sheet.height == Height::Full {
                    sheet.height = sheet.resting;
                }
            });
        }
    }

    pub(super) fn is_to_show_its_top(context: &Context) -> bool {
        Self::change(context, |sheet| std::mem::take(&mut sheet.shows_its_top))
    }

    /// Puts what is pressed most in the head, from right to left. A roomy screen has it in place.
    pub fn tools<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
        let Some(head) = Self::change(ui.ctx(), |sheet| sheet.head) else { return content(ui) };
        let layout = Layout::right_to_left(Align::Center);
        let mut row = ui.new_child(UiBuilder::new().max_rect(head).layout(layout));
        row.set_clip_rect(head.expand(1.0));
        row.spacing_mut().item_spacing.x = 4.0;
        let inner = content(&mut row);
        let rest = head.with_max_x(row.min_rect().left() - 4.0);
        Self::change(ui.ctx(), |sheet| sheet.head = Some(rest));
        inner
    }

    pub(super) fn show<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
        let mut sheet = Self::change(ui.ctx(), |sheet| sheet.clone());
        let (room, is_upright) = (ui.available_size(), Screen::of(ui.ctx()) == Screen::Upright);
        // A keyboard leaves little enough of the screen.
        let height = if ui.ctx().text_edit_focused() { Height::Full } else { sheet.height };
        let panel = if is_upright {
            Panel::bottom("sheet").exact_size(sheet.pulled_to.unwrap_or(height.points(room.y)))
        } else {
            Panel::right("column").exact_size(COLUMN)
        };
        let margin = Margin { left: 10, right: 2, top: 3, bottom: 0 };
        let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(margin);
        let shown = panel.resizable(false).frame(frame).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let (_, head) = ui.allocate_space(vec2(ui.available_width() - 8.0, theme::THUMB));
            ui.reset_style();
            if is_upright {
                sheet.handle(ui, head, room.y);
            }
            Self::change(ui.ctx(), |kept| *kept = Self { head: Some(head), ..sheet.clone() });
            let inner = ui.push_id(sheet.subject, content).inner;
            let rest = Self::change(ui.ctx(), |kept| kept.head.take());
            sheet.paint_head(ui, rest.unwrap_or(head), is_upright);
            inner
        });
        shown.inner
    }

    fn handle(&mut self, ui: &Ui, head: Rect, room: f32) {
        let handle = ui.interact(head, Id::unique("sheet's handle"), Sense::click_and_drag());
        let name =
            if self.height == Height::Full { tr!("sheet-lower") } else { tr!("sheet-raise") };
        handle.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        self.follow(&handle, room);
    }

    fn paint_head(&self, ui: &Ui, mut rect: Rect, has_a_grip: bool) {
        let faint = theme::colour(ui, Ink::Faint);
        if has_a_grip {
            let grip = Rect::from_center_size(rect.center_top() + vec2(0.0, 2.0), vec2(40.0, 4.0));
            ui.painter().rect_filled(grip, 2, faint);
            rect.min.y += 6.0;
        }
        let lay_out = |size| {
            let font = theme::font(size, false);
            let mut words =
                egui::text::LayoutJob::simple(self.hint.clone(), font, faint, rect.width());
            words.wrap.max_rows = 3;
            ui.painter().layout_job(words)
        };
        let mut words = lay_out(12.0);
        if words.rows.len() > 2 {
            words = lay_out(11.0);
        }
        let place = Align2::CENTER_CENTER.anchor_size(rect.center(), words.size());
        ui.painter().galley(place.min, words, faint);
    }

    fn follow(&mut self, handle: &Response, room: f32) {
        if handle.dragged() {
            let from = self.pulled_to.unwrap_or(self.height.points(room));
            self.pulled_to = Some((from - handle.drag_delta().y).min(room).max(HANDLE));
        } else if let Some(points) = self.pulled_to.take() {
            let distance = |height: &Height| (height.points(room) - points).abs() as u32;
            self.height = Height::ALL.into_iter().min_by_key(distance).unwrap_or_default();
        } else if handle.clicked() {
            self.height = match self.height {
                Height::Full if self.resting == Height::Full => Height::Low,
                Height::Full | Height::Shut => self.resting,
                Height::Low | Height::Third | Height::Half => Height::Full,
            };
        } else {
            return;
        }
        handle.ctx.request_repaint();
    }
}

/// Scrolls to the text field that is being typed in, when the keyboard has changed the room for it.
pub(super) fn keep_typing_in_view(ui: &Ui) {
    let (id, room) = (ui.scope_id().with("room"), ui.clip_rect().size());
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, room), room));
    // Reading a response is the last resort, since on a click elsewhere it takes the focus away.
    if before != room
        && ui.ctx().text_edit_focused()
        && let Some(id) = ui.memory(egui::Memory::focused)
        && let Some(field) = ui.ctx().read_response(id)
        && field.layer_id == ui.layer_id()
    {
        ui.scroll_to_rect(field.rect, Some(egui::Align::Center));
    }
}
