//! The Draw tab: the tools, what they do on the board, and the likely mistakes so far.

mod findings;
mod gesture;
mod marks;
mod selection;
mod settings;
mod tools;
mod zones;

use std::sync::Arc;

use egui::{Context, Event, Key, Ui};

use self::findings::{Findings, Remedy};
use self::gesture::Gesture;
use self::selection::SelectionRequest;
use super::request::{Request, commit};
use crate::board::Board;
use crate::editor::{Edit, Pen, Selection, Tool};
use crate::files::{MapFile, Margins};
use crate::grid::{Dimensions, Square};
use crate::map::{Position, ZoneKind};
use crate::platform::Platform;
use crate::scene::Scene;
use crate::storage::Document;
use crate::text::tr;
use crate::window::board_view::{Button, Input, Shown, Touch};
use crate::window::widgets::{self, Memo, Notices, Sheet};

pub struct Drawing {
    pen: Pen,
    /// What a small screen has for the right button.
    erases: bool,
    gesture: Option<Gesture>,
    selection: Option<Selection>,
    /// The size of the map that the selection was made on.
    dimensions: Option<Dimensions>,
    /// The board as it would be if the gesture ended now.
    preview: Memo<(Arc<Position>, Gesture), Arc<Board>>,
    findings: Findings,
}

impl Drawing {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self {
            pen: Pen::default(),
            erases: false,
            gesture: None,
            selection: None,
            dimensions: None,
            preview: Memo::default(),
            findings: Findings::new(platform),
        }
    }

    pub fn deselect(&mut self) {
        (self.selection, self.gesture) = (None, None);
    }

    /// Whether a tool's key or a paste calls for this tab. The key takes its tool.
    pub fn is_called_for(&mut self, context: &Context) -> bool {
        if let Some(tool) = tools::keyed(context) {
            self.take_tool(tool);
            return true;
        }
        let is_a_paste = |event: &Event| matches!(event, Event::Paste(_));
        widgets::keys_are_free(context) && context.input(|it| it.events.iter().any(is_a_paste))
    }

    pub fn show(&mut self, ui: &mut Ui, position: &Arc<Position>) -> Option<Request> {
        let dimensions = position.map.dimensions();
        if self.dimensions.replace(dimensions) != Some(dimensions) {
            self.deselect();
        }
        self.erases &= widgets::is_small(ui);
        if widgets::is_small(ui) {
            let erase = widgets::choice(self.erases, tr!("erase-instead"));
            self.erases ^= Sheet::tools(ui, |ui| ui.add(erase).clicked());
        }
        if let Some(tool) = tools::buttons(ui, self.pen.tool) {
            self.take_tool(tool);
        }
        let request =
            settings::symmetry(ui, position.map.symmetry).or(self.tool_settings(ui, position));
        match self.findings.show(ui, position) {
            None => request,
            Some(Remedy::Reveal(area)) => Some(Request::Reveal(area)),
            Some(Remedy::AddSetup(side)) => {
                self.take_tool(Tool::Zone);
                let zone = zones::new_zone(&position.map, ZoneKind::Setup, Some(side));
                zones::add(zone, &mut self.pen.zone, &position.map)
            }
        }
    }

    fn tool_settings(&mut self, ui: &mut Ui, position: &Position) -> Option<Request> {
        if self.pen.tool.has_a_brush() {
            settings::brush(ui, &mut self.pen.brush);
        } else if self.pen.tool.draws_a_room() {
            settings::overlap(ui, &mut self.pen.overlap);
        } else if self.pen.tool == Tool::Corridor {
            settings::corridor_width(ui, &mut self.pen.corridor_width);
        }
        match self.pen.tool {
            Tool::Zone => zones::show(ui, &mut self.pen.zone, &position.map),
            Tool::Select => {
                let request = selection::buttons(ui, self.selection.is_some())?;
                Some(Request::Edit(self.act_on_selection(ui.ctx(), request, position)?.into()))
            }
            _ => None,
        }
    }

    pub fn use_board(
        &mut self,
        context: &Context,
        input: &Input,
        document: &mut Document,
        notices: &mut Notices,
    ) -> Shown {
        for &touch in &input.touches {
            if let Some(edit) = self.touch(touch, document.position()) {
                commit(edit, document, notices);
            }
        }
        self.take_keys(context, input.square, document, notices);
        self.shown(document.board(), input)
    }

    fn take_tool(&mut self, tool: Tool) {
        if tool != Tool::Select {
            self.selection = None;
        }
        (self.pen.tool, self.erases) = (tool, false);
    }

    fn touch(&mut self, touch: Touch, position: &Position) -> Option<Edit> {
        let selection = self.selection.as_ref();
        match touch {
            Touch::Press(at, button) => {
                let button = if self.erases { Button::Secondary } else { button };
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
        let is_busy = self.gesture.is_some() || self.selection.is_some();
        if is_busy && widgets::pressed(context, Key::Escape) && self.gesture.take().is_none() {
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
        let mut marks = Scene::default();
        self.findings.mark(&mut marks);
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
            None => tools::hint(self.pen),
        };
        Shown { marks, ..Shown::new(Arc::clone(preview), hint) }
    }
}
