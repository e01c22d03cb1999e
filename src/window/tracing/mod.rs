//! Tracing a photo: mark its corners, and review what is proposed. The open map is not touched.

mod corners;
mod handles;
mod photo;
mod request;
mod review;

use std::sync::Arc;

use egui::{Context, Ui};
pub use photo::{LoadedPhoto, Purpose, ReadPhoto, TracePhoto};

use self::corners::Corners;
use self::request::Request;
use self::review::Review;
use crate::files::MapFile;
use crate::map::{Map, Picture, Position};
use crate::platform::Platform;
use crate::window::board_view::{BoardView, Shown};
use crate::window::widgets::Notices;

/// How the user wants it to end. It goes on until the shell drops it, as they may yet think again.
pub enum Traced {
    Nothing,
    /// A picture to lay under the open map.
    Underlay(Picture),
    Map(Box<MapFile>),
}

pub struct Tracing {
    platform: Arc<dyn Platform>,
    corners: Corners,
    /// Kept on going back to the corners, since it may hold the user's corrections.
    review: Option<Review>,
    is_reviewing: bool,
}

impl Tracing {
    pub fn new(
        context: &Context,
        platform: &Arc<dyn Platform>,
        photo: LoadedPhoto,
        open: &Map,
        purpose: Purpose,
    ) -> Self {
        let corners = Corners::new(context, photo, open, purpose);
        Self { platform: Arc::clone(platform), corners, review: None, is_reviewing: false }
    }

    pub fn title(&self) -> String {
        self.corners.file_name()
    }

    pub const fn is_reviewing(&self) -> bool {
        self.is_reviewing
    }

    /// Whether ending it now would throw work away.
    pub fn has_work(&self) -> bool {
        self.review.is_some() || self.corners.history.can_undo()
    }

    /// Whether it can undo, and whether it can redo.
    pub fn history(&self) -> (bool, bool) {
        match &self.review {
            Some(review) if self.is_reviewing => review.history(),
            _ => (self.corners.history.can_undo(), self.corners.history.can_redo()),
        }
    }

    pub fn undo(&mut self) {
        match &mut self.review {
            Some(review) if self.is_reviewing => review.undo(),
            _ => self.corners.undo(),
        }
    }

    pub fn redo(&mut self) {
        match &mut self.review {
            Some(review) if self.is_reviewing => review.redo(),
            _ => self.corners.redo(),
        }
    }

    /// The corners are marked on a canvas of their own, so then no board is shown.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        open: &Map,
        view: &mut BoardView,
        notices: &mut Notices,
    ) -> (Option<Shown>, Option<Traced>) {
        let (shown, request) = match &mut self.review {
            Some(review) if self.is_reviewing => {
                let (shown, request) = review.show(ui, view, notices);
                (Some(shown), request)
            }
            _ => (None, self.corners.show(ui, open.dimensions())),
        };
        let Some(request) = request else { return (shown, None) };
        ui.request_repaint();
        view.viewport.fit();
        (shown, self.obey(request))
    }

    fn obey(&mut self, request: Request) -> Option<Traced> {
        match request {
            Request::Cancel => return Some(Traced::Nothing),
            Request::Underlay => return Some(Traced::Underlay(self.corners.picture())),
            Request::Blank => {
                return Some(Traced::Map(Box::new(Position::new(self.corners.blank_map()).into())));
            }
            Request::Accept => {
                return Some(Traced::Map(Box::new(self.review.as_ref()?.map_file())));
            }
            Request::Trace => {
                let (corners, earlier) = (&self.corners, self.review.take());
                let review = Review::new(
                    &self.platform,
                    corners.photo(),
                    corners.picture(),
                    corners.blank_map(),
                    earlier,
                );
                (self.review, self.is_reviewing) = (Some(review), true);
            }
            Request::Back => self.is_reviewing = false,
        }
        None
    }
}
