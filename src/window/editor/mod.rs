//! The Edit mode: the editor's tools on the shared board.

mod audit;
mod details;
mod gesture;
mod marks;
mod panel;
mod picture;
mod request;
mod selection;
mod zones;

use std::sync::Arc;

use egui::{Context, Event, Key, Ui};

use self::gesture::Gesture;
use self::panel::Panel;
use self::request::{Request, SelectionRequest};
use crate::board::Board;
use crate::editor::{Edit, Pen, Selection, Tool};
use crate::files::{MapFile, Margins};
use crate::grid::{Dimensions, Square};
use crate::map::Position;
use crate::platform::Platform;
use crate::storage::Document;
use crate::text::{Argument, tr};
use crate::window::actions::Action;
use crate::window::board_view::{BoardView, Input, Shown, Touch};
use crate::window::widgets::{self, Memo, Notices};

pub struct Editor {
    pen: Pen,
    panel: Panel,
    gesture: Option<Gesture>,
    selection: Option<Selection>,
    /// The size of the map that the selection was made on.
    dimensions: Option<Dimensions>,
    /// The board as it would be if the gesture ended now.
    preview: Memo<(Arc<Position>, Gesture), Arc<Board>>,
}

impl Editor {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self {
            pen: Pen::default(),
            panel: Panel::new(platform),
            gesture: None,
            selection: None,
            dimensions: None,
            preview: Memo::default(),
        }
    }

    /// Drops the selection and any gesture, as the map under them has changed.
    pub fn deselect(&mut self) {
        (self.selection, self.gesture) = (None, None);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        view: &mut BoardView,
        notices: &mut Notices,
    ) -> (Shown, Option<Action>) {
        let dimensions = document.board().dimensions();
        if self.dimensions.replace(dimensions) != Some(dimensions) {
            self.deselect();
        }
        let has_selection = self.selection.is_some();
        let request = widgets::side_panel(ui, |ui| {
            self.panel.show(ui, &mut self.pen, document.board(), has_selection)
        });
        let action = if let Some(Request::Window(action)) = request { Some(action) } else { None };
        if let Some(edit) = request.and_then(|it| self.obey(ui.ctx(), it, document, view)) {
            commit(edit, document, notices);
        }
        let input = view.input(ui, document.board().dimensions());
        for &touch in &input.touches {
            if let Some(edit) = self.touch(touch, document.position()) {
                commit(edit, document, notices);
            }
        }
        self.take_keys(ui.ctx(), input.square, document, notices);
        (self.shown(document.board(), &input), action)
    }

    /// Returns the edit that is left to be made.
    fn obey(
        &mut self,
        context: &Context,
        request: Request,
        document: &mut Document,
        view: &mut BoardView,
    ) -> Option<Edit> {
        match request {
            Request::Window(_) => {}
            Request::TakeTool(tool) => self.take_tool(tool),
            Request::Change(change) => document.change(change),
            Request::Type(field, change) => document.type_into(field.value(), change),
            Request::Reveal(area) => view.viewport.reveal(area),
            Request::Selection(it) => {
                return self.act_on_selection(context, it, document.position());
            }
            Request::Reshape(edit) => {
                view.viewport.fit();
                return Some(*edit);
            }
        }
        None
    }

    fn take_tool(&mut self, tool: Tool) {
        if tool != Tool::Select {
            self.selection = None;
        }
        self.pen.tool = tool;
    }

    fn touch(&mut self, touch: Touch, position: &Position) -> Option<Edit> {
        let selection = self.selection.as_ref();
        match touch {
            Touch::Press(at, button) => {
                self.gesture = Some(Gesture::begin(self.pen, selection, at, button));
            }
            Touch::Drag(to) => self.gesture.as_mut()?.go_on(to),
            Touch::Drop(to) => {
                self.gesture.as_mut()?.go_on(to);
                return self.finish_gesture(position);
            }
            // A click outside a selection lets go of it; with none, it selects one square.
            Touch::Click(..)
                if matches!(self.gesture, Some(Gesture::Select { .. })) && selection.is_some() =>
            {
                self.deselect();
            }
            Touch::Click(..) => return self.finish_gesture(position),
        }
        None
    }

    fn finish_gesture(&mut self, position: &Position) -> Option<Edit> {
        let (selection, edit) = self.gesture.take()?.outcome(self.selection.as_ref(), position);
        self.selection = selection;
        edit
    }

    /// Takes the clipboard's events too, but for a copy with nothing selected: that is the shell's.
    fn take_keys(
        &mut self,
        context: &Context,
        pointed: Option<Square>,
        document: &mut Document,
        notices: &mut Notices,
    ) {
        if !widgets::keys_are_free(context) {
            return;
        }
        if widgets::pressed(context, Key::Escape) && self.gesture.take().is_none() {
            self.selection = None;
        }
        if widgets::pressed_delete(context)
            && let Some(selection) = self.selection.take()
        {
            commit(selection.delete(document.position()), document, notices);
        }
        let is_ours = |event: &mut Event| match event {
            Event::Copy | Event::Cut => self.selection.is_some(),
            other => matches!(other, Event::Paste(_)),
        };
        let events: Vec<Event> =
            context.input_mut(|it| it.events.extract_if(.., is_ours).collect());
        for event in events {
            let position = document.position();
            let edit = match event {
                Event::Paste(text) => self.paste(&text, pointed, position, notices),
                Event::Cut => self.act_on_selection(context, SelectionRequest::Cut, position),
                _ => self.act_on_selection(context, SelectionRequest::Copy, position),
            };
            if let Some(edit) = edit {
                commit(edit, document, notices);
            }
        }
    }

    /// The clipboard holds a selection as the text of a small map file.
    fn act_on_selection(
        &mut self,
        context: &Context,
        request: SelectionRequest,
        position: &Position,
    ) -> Option<Edit> {
        let selection = self.selection.as_mut()?;
        if let SelectionRequest::Cut | SelectionRequest::Copy = request {
            let clip = Position::new(selection.copy(position));
            context.copy_text(MapFile::text(&clip, &Margins::default(), None));
        }
        match request {
            SelectionRequest::Copy => None,
            SelectionRequest::Cut | SelectionRequest::Delete => {
                Some(self.selection.take()?.delete(position))
            }
            SelectionRequest::Transform(motion) => {
                let (next, edit) = selection.transformed(motion, position);
                *selection = next;
                Some(edit)
            }
        }
    }

    fn paste(
        &mut self,
        text: &str,
        pointed: Option<Square>,
        position: &Position,
        notices: &mut Notices,
    ) -> Option<Edit> {
        let clip = match MapFile::parse(text) {
            Ok(file) => file.position.map,
            Err(error) => {
                notices.fail(tr!("paste-failed", cause = error.to_string()));
                return None;
            }
        };
        let selected = self.selection.as_ref().map(|selection| selection.area().at());
        let at = pointed.or(selected).unwrap_or(Square::new(0, 0));
        let (selection, edit) = Selection::paste(clip, at, position);
        (self.pen.tool, self.selection) = (Tool::Select, Some(selection));
        Some(edit)
    }

    fn shown(&mut self, board: &Arc<Board>, input: &Input) -> Shown {
        let (gesture, selection) = (self.gesture.as_ref(), self.selection.as_ref());
        let edited = |gesture: &Gesture| match gesture.outcome(selection, board.position()) {
            (_, Some(edit)) => Arc::new(Board::new(edit.position)),
            (_, None) => Arc::clone(board),
        };
        let preview = gesture.map_or(board, |gesture| {
            self.preview.get((Arc::clone(board.position()), gesture.clone()), || edited(gesture))
        });
        let mut marks = self.panel.marks(board.dimensions());
        marks::pen(&mut marks, self.pen, preview.map());
        let extent =
            marks::gesture(&mut marks, self.pen, gesture, selection, board.map(), input.spot);
        let hint = match extent {
            Some(area) if area.is_empty() => {
                tr!("edit-length", length = area.width() + area.height())
            }
            Some(area) if gesture.is_none() => {
                tr!("edit-selected", width = area.width(), height = area.height())
            }
            Some(area) => tr!("edit-extent", width = area.width(), height = area.height()),
            None => panel::hint(self.pen.tool),
        };
        Shown { marks, ..Shown::new(Arc::clone(preview), hint) }
    }
}

/// Makes `edit` one undo step, and says so if it took figures off.
fn commit(Edit { position, buried }: Edit, document: &mut Document, notices: &mut Notices) {
    document.edit(position);
    if !buried.is_empty() {
        let squares = Argument::list(buried.iter().map(|figure| figure.at));
        notices.tell(tr!("edit-buried", count = buried.len(), squares = squares));
    }
}
