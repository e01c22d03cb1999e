//! One figure of a roster.

use egui::{
    Align2, Color32, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use crate::map::Side;
use crate::scene::Ink;
use crate::text::tr;
use crate::window::paint::theme;
use crate::window::widgets;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    YetToAct,
    Acting,
    Activated,
    Defeated,
}

pub struct RosterEntry<'a> {
    pub side: Side,
    pub label: &'a str,
    pub hit_points: u16,
    pub printed_hit_points: u16,
    pub force: u16,
    pub readiness: Readiness,
    pub is_picked: bool,
}

impl RosterEntry<'_> {
    /// From this width on, the numbers stand beside the label and not under it.
    const WIDE: f32 = 150.0;

    /// A button of exactly `size`. A figure that is yet to act has the colours of its token.
    pub fn show(&self, ui: &mut Ui, size: Vec2) -> Response {
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), self.spoken()));
        let (fill, ink) = self.colours(ui);
        let is_lit = self.is_picked || response.hovered() || response.has_focus();
        let rim = match self.readiness {
            _ if self.is_picked && widgets::is_small(ui) => {
                Stroke::new(3.5, theme::colour(ui, Ink::Good))
            }
            _ if is_lit => Stroke::new(2.0, theme::colour(ui, Ink::Text)),
            Readiness::YetToAct | Readiness::Acting => Stroke::new(1.0, ink),
            Readiness::Activated | Readiness::Defeated => Stroke::NONE,
        };
        ui.painter().rect(rect, 4, fill, rim, StrokeKind::Inside);
        self.write(ui, rect.shrink2(vec2(3.0, 2.0)), ink);
        response
    }

    /// The fill, and the text's.
    fn colours(&self, ui: &Ui) -> (Color32, Color32) {
        let colour = |ink: Ink| theme::colour(ui, ink);
        match (self.readiness, self.side) {
            (Readiness::Defeated, _) => (Color32::TRANSPARENT, colour(Ink::Faint)),
            (Readiness::Activated, _) => (ui.visuals().widgets.inactive.bg_fill, colour(Ink::Text)),
            (Readiness::Acting, _) => (colour(Ink::Accent), colour(Ink::Table)),
            (_, Side::Rebel) => (colour(Ink::Rebel), colour(Ink::RebelText)),
            (_, Side::Imperial) => (colour(Ink::Imperial), colour(Ink::ImperialText)),
        }
    }

    fn write(&self, ui: &Ui, room: Rect, ink: Color32) {
        let tick = if self.readiness == Readiness::Activated { "✓" } else { "" };
        let numbers = match (self.readiness, self.force) {
            (Readiness::Defeated, _) => "×".to_owned(),
            (_, 0) => format!("{tick}{}", self.hit_points),
            (_, force) => format!("{tick}{} ◆{force}", self.hit_points),
        };
        let is_bold = matches!(self.readiness, Readiness::YetToAct | Readiness::Acting);
        let lines = if room.width() >= Self::WIDE {
            let (left, right) =
                room.shrink2(vec2(4.0, 0.0)).split_left_right_at_x(room.right() - 72.0);
            [(self.label, left, Align2::LEFT_CENTER), (&numbers, right, Align2::RIGHT_CENTER)]
        } else {
            let middle = if widgets::is_small(ui) {
                room.bottom() - (0.4 * room.height()).min(20.0)
            } else {
                room.center().y
            };
            let (top, bottom) = room.split_top_bottom_at_y(middle);
            [(self.label, top, Align2::CENTER_CENTER), (&numbers, bottom, Align2::CENTER_CENTER)]
        };
        let [label, numbers] = lines;
        fitted(ui, label, is_bold, ink);
        // As on its token.
        if (1..self.printed_hit_points).contains(&self.hit_points) {
            ui.painter().rect_filled(
                numbers.1.expand2(vec2(1.0, 0.0)),
                3,
                theme::colour(ui, Ink::Wound),
            );
            fitted(ui, numbers, is_bold, theme::colour(ui, Ink::WoundText));
        } else {
            fitted(ui, numbers, is_bold, ink);
        }
    }

    fn spoken(&self) -> String {
        let state = match self.readiness {
            Readiness::YetToAct => tr!("roster-yet-to-act"),
            Readiness::Acting => tr!("roster-acting"),
            Readiness::Activated => tr!("roster-activated"),
            Readiness::Defeated => return tr!("replay-defeated", name = self.label),
        };
        let (hit_points, force) = (self.hit_points, self.force);
        tr!(
            "roster-entry",
            name = self.label,
            hit_points = hit_points,
            force = force,
            state = state
        )
    }
}

/// One line, in type that is as much smaller as `room` needs. A phone has two before it is tiny.
fn fitted(ui: &Ui, (text, room, align): (&str, Rect, Align2), is_bold: bool, ink: Color32) {
    let lay_out =
        |size| ui.painter().layout_no_wrap(text.to_owned(), theme::font(size, is_bold), ink);
    // Whole sizes, since each is rasterised anew.
    let fitting = (13.0 * room.width() / lay_out(13.0).size().x).floor();
    let galley = if fitting < 11.0 && widgets::is_small(ui) && text.contains(' ') {
        let font = theme::font((room.height() / 2.4).floor().min(12.0), is_bold);
        let mut lines = egui::text::LayoutJob::simple(text.to_owned(), font, ink, room.width());
        lines.halign = egui::Align::Center;
        let whole = ui.painter().layout_job(lines.clone());
        if whole.rows.len() <= 2 {
            whole
        } else {
            // The end of a name is what tells troopers apart, so it is never cut off.
            lines.sections[0].format.font_id.size = 8.0;
            ui.painter().layout_job(lines)
        }
    } else {
        lay_out(fitting.clamp(7.0, 13.0))
    };
    let place = align.align_size_within_rect(galley.size(), room);
    ui.painter().with_clip_rect(room.expand(2.0)).galley(
        place.min - galley.rect.min.to_vec2(),
        galley,
        ink,
    );
}
