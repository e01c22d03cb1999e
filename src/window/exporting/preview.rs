//! The picture in the export dialog, which follows the choices beside it.

use std::sync::Arc;

use egui::{Color32, Context, Rect, Role, Sense, Spinner, TextureHandle, Ui, Vec2, WidgetInfo};

use super::settings::ExportSettings;
use super::tasks::{DrawPreview, DrawnPreview, Subject};
use crate::error::Error;
use crate::export::Underlays;
use crate::platform::{Job, Platform};
use crate::scene::Ink;
use crate::text::tr;
use crate::window::board_view::Shown;
use crate::window::paint::{texture, theme};
use crate::window::widgets;

/// The most pixels that the longer side has.
const SIDE: u32 = 1100;

/// One picture is drawn at a time, in the background, and the last stays up until the next is there.
#[derive(Default)]
pub struct LivePreview {
    asked: Option<ExportSettings>,
    job: Option<Job<DrawnPreview>>,
    latest: Option<Result<Ready, Error>>,
    underlays: Arc<Underlays>,
}

struct Ready {
    texture: TextureHandle,
    summary: String,
    warnings: Vec<String>,
}

impl LivePreview {
    pub fn follow(
        &mut self,
        context: &Context,
        platform: &Arc<dyn Platform>,
        shown: &Shown,
        settings: ExportSettings,
    ) {
        if let Some(job) = &self.job {
            let Some(result) = widgets::poll(context, job) else { return };
            self.job = None;
            self.latest = Some(result.map(|DrawnPreview { image, summary, warnings }| {
                let texture = texture::load(context, texture::colour_image(&image.0));
                Ready { texture, summary, warnings }
            }));
            context.request_repaint();
        }
        if self.asked.replace(settings) != Some(settings) {
            let side = SIDE.min(texture::longest_side(context));
            let task = DrawPreview {
                subject: Subject::of(shown, settings),
                side,
                kept: Arc::clone(&self.underlays),
            };
            self.job = Some(Job::start_task(platform, task, |drawn| drawn));
            context.request_repaint();
        }
    }

    /// Fills `ui`: the words at the foot, and the picture in what they leave.
    pub fn show(&self, ui: &mut Ui) {
        let words = |ui: &mut Ui| {
            match &self.latest {
                None => {}
                Some(Err(error)) => _ = widgets::coloured(ui, error, Ink::Bad),
                Some(Ok(ready)) => {
                    for warning in &ready.warnings {
                        widgets::coloured(ui, warning, Ink::Warning);
                    }
                    widgets::hint(ui, &ready.summary);
                }
            }
            self.picture(ui);
        };
        ui.with_layout(egui::Layout::bottom_up(egui::Align::Min), words);
    }

    fn picture(&self, ui: &mut Ui) {
        let (frame, canvas) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        canvas.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("export-preview")));
        ui.painter().rect_filled(frame, 6, theme::colour(ui, Ink::Shadow.faded(0.5)));
        if let Some(Ok(Ready { texture, .. })) = &self.latest {
            let size = texture.resolution_vec2();
            let scale = (frame.shrink(10.0).size() / size).min_elem();
            let paper = Rect::from_center_size(frame.center(), size * scale);
            ui.painter().rect_filled(paper, 0, Color32::WHITE);
            ui.painter().image(texture.id(), paper, texture::WHOLE, Color32::WHITE);
        }
        if self.job.is_some() {
            let corner = Rect::from_min_size(frame.min + Vec2::splat(8.0), Vec2::splat(20.0));
            Spinner::new().paint_at(ui, corner);
        }
    }
}
