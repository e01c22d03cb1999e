//! The lobby's dialogs, and what each of their requests does to the squads.

use std::sync::Arc;

use egui::Context;

use super::builder::{Builder, BuilderRequest};
use super::draft::Draft;
use super::library::{LibraryDialog, LibraryRequest};
use super::parts::{self, Step};
use super::squads::{Drafts, Squads};
use crate::export::{Exported, squad_page};
use crate::files::file_name;
use crate::map::Side;
use crate::platform::{Access, FileRequest, Platform};
use crate::roster::{Card, Squad};
use crate::text::tr;
use crate::window::actions::Action;
use crate::window::file_dialogs::{Saving, suggestion};
use crate::window::game::cards::Cards;
use crate::window::widgets::{Answer, Notices};

struct Editing {
    place: usize,
    builder: Builder,
    /// What Cancel goes back to.
    original: Drafts,
}

/// Of those that are open, only the last shows.
pub struct Dialogs {
    platform: Arc<dyn Platform>,
    library: Option<LibraryDialog>,
    editing: Option<Editing>,
    printing: Option<Saving>,
}

impl Dialogs {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self { platform: Arc::clone(platform), library: None, editing: None, printing: None }
    }

    pub fn has_unfinished_work(&self) -> bool {
        self.editing.as_ref().is_some_and(|editing| editing.builder.has_unfinished_work())
    }

    pub fn open_library(&mut self, squads: &Squads, side: Side) {
        self.library = Some(LibraryDialog::new(side, squads.drafts().place_of(side)));
    }

    /// An empty seat gets a new squad.
    pub fn edit_seat(&mut self, squads: &mut Squads, side: Side) {
        self.edit(squads, |drafts| {
            let place = drafts.place_of(side).unwrap_or_else(|| drafts.add(Arc::default()));
            drafts.seat(side, place);
            place
        });
    }

    /// Adds a squad and shows it in the builder. It takes the seat of the squad that was being
    /// built, or else the one that its cards suggest.
    pub fn take_squad(&mut self, squads: &mut Squads, draft: Draft) {
        let is_imperial = |card: &Card| card.faction.eq_ignore_ascii_case(Side::Imperial.keyword());
        let has_imperials = draft.squad.cards.iter().any(is_imperial);
        let suggested = if has_imperials { Side::Imperial } else { Side::Rebel };
        let built = self.editing.as_ref().map(|editing| editing.place);
        self.edit(squads, |drafts| {
            let is_built = |&side: &Side| built.is_some() && drafts.place_of(side) == built;
            let side = Side::ALL.into_iter().find(is_built).unwrap_or(suggested);
            let place = drafts.add_once(Arc::new(draft));
            drafts.seat(side, place);
            place
        });
    }

    /// Opens the builder on the squad whose place `prepare` returns.
    fn edit(&mut self, squads: &mut Squads, prepare: impl FnOnce(&mut Drafts) -> usize) {
        let original = squads.drafts().clone();
        let Some(place) = squads.change(prepare) else { return };
        // An open one may hold a half-typed card.
        self.editing
            .get_or_insert_with(|| Editing { place, builder: Builder::new(), original })
            .place = place;
        if let Some(library) = &mut self.library {
            library.choose(Some(place));
        }
    }

    /// Returns what is the shell's to do.
    pub fn show(
        &mut self,
        context: &Context,
        squads: &mut Squads,
        cards: &mut Cards,
        points: u32,
        notices: &mut Notices,
    ) -> Option<Action> {
        if let Some(printing) = &mut self.printing {
            match printing.show(context) {
                Answer::Waiting => return None,
                Answer::Given(file) => notices.tell(tr!("saved", file = file_name(&file.path))),
                Answer::Failed(error) => notices.fail(error),
                Answer::Cancelled => {}
            }
            self.printing = None;
        } else if self.editing.is_some() {
            return self.builder(context, squads, cards, points);
        } else {
            let request = self.library.as_mut()?.show(context, squads.drafts())?;
            self.obey(context, request, squads, cards, notices);
        }
        context.request_repaint();
        None
    }

    fn builder(
        &mut self,
        context: &Context,
        squads: &mut Squads,
        cards: &mut Cards,
        points: u32,
    ) -> Option<Action> {
        let Editing { place, builder, original } = self.editing.as_mut()?;
        let (place, before) = (*place, Arc::clone(&squads.drafts().squads()[*place]));
        let mut draft = Draft::clone(&before);
        // Only a seated squad is held to the size of the next game.
        let is_seated = Side::ALL.iter().any(|&side| squads.drafts().place_of(side) == Some(place));
        let points = if is_seated { points } else { points.max(draft.squad.usual_size()) };
        let request = builder.show(context, &mut draft, points, cards);
        if let Some(BuilderRequest::Correct(old, new)) = &request {
            squads.change(|drafts| correct(drafts, place, old, new));
        } else if draft != *before {
            squads.set(place, draft);
            context.request_repaint();
        }
        match request? {
            BuilderRequest::Window(action) => return Some(action),
            BuilderRequest::Correct(..) => {}
            BuilderRequest::Step(step) => self.step(squads, step),
            BuilderRequest::Cancel => {
                squads.change(|drafts| drafts.clone_from(original));
                self.editing = None;
            }
            BuilderRequest::Close => {
                if *squads.drafts().squads()[place] == Draft::default() {
                    self.delete(squads, place);
                }
                self.editing = None;
            }
        }
        context.request_repaint();
        None
    }

    fn step(&mut self, squads: &mut Squads, step: Step) {
        let count = squads.drafts().squads().len();
        match step {
            Step::Undo => squads.undo(),
            Step::Redo => squads.redo(),
        }
        // A squad has come or gone, so a place may now be another's.
        if squads.drafts().squads().len() != count {
            self.editing = None;
            self.choose(None);
        }
    }

    fn delete(&mut self, squads: &mut Squads, place: usize) {
        squads.change(|drafts| drafts.delete(place));
        self.choose(None);
    }

    fn choose(&mut self, place: Option<usize>) {
        if let Some(library) = &mut self.library {
            library.choose(place);
        }
    }

    fn obey(
        &mut self,
        context: &Context,
        request: LibraryRequest,
        squads: &mut Squads,
        cards: &mut Cards,
        notices: &mut Notices,
    ) {
        let squad = |place: usize| &squads.drafts().squads()[place].squad;
        notices.clear_passing();
        match request {
            LibraryRequest::Close => self.library = None,
            LibraryRequest::New => self.edit(squads, |drafts| drafts.add(Arc::default())),
            LibraryRequest::Edit(place) => self.edit(squads, |_| place),
            LibraryRequest::Seat(side, place) => {
                squads.change(|drafts| drafts.seat(side, place));
                self.library.take_if(|library| library.side == side);
            }
            LibraryRequest::MakeCopy(place) => {
                let name = name_for_a_copy(squads.drafts(), squad(place));
                let copy = Arc::new(Squad { name, ..squad(place).clone() }.into());
                self.choose(squads.change(|drafts| drafts.add(copy)));
            }
            LibraryRequest::Delete(place) => {
                notices.tell(tr!("squads-deleted", name = parts::name(squad(place))));
                self.delete(squads, place);
            }
            LibraryRequest::CopyList(place) => {
                context.copy_text(squad(place).to_exact_list(&cards.library()));
                notices.tell(tr!("squads-list-copied"));
            }
            LibraryRequest::Print(place) => self.print(squad(place), notices),
            LibraryRequest::Step(step) => self.step(squads, step),
        }
    }

    fn print(&mut self, squad: &Squad, notices: &mut Notices) {
        let name = parts::name(squad);
        let request = FileRequest {
            heading: tr!("squads-print-heading"),
            access: Access::Save,
            endings: vec!["pdf"],
            start: suggestion(&*self.platform, &name, "pdf"),
        };
        match squad_page(&name, squad) {
            Ok(Exported { bytes, warnings }) => {
                for warning in warnings {
                    notices.warn(warning);
                }
                self.printing = Some(Saving::of_bytes(&self.platform, bytes, request));
            }
            Err(cause) => notices.fail(cause),
        }
    }
}

/// A card that keeps its name is corrected in every squad. Under another it is a new card, and
/// only for the squad at `place`.
fn correct(drafts: &mut Drafts, place: usize, old: &Card, new: &Card) {
    for (other, draft) in drafts.squads_mut().iter_mut().enumerate() {
        if (other == place || old.name == new.name) && draft.squad.cards.contains(old) {
            Arc::make_mut(draft).replace(old, new);
        }
    }
}

/// "Patrol" gives "Patrol 2", and that "Patrol 3".
fn name_for_a_copy(drafts: &Drafts, squad: &Squad) -> String {
    let name = parts::name(squad);
    let is_taken = |name: &str| drafts.squads().iter().any(|it| parts::name(&it.squad) == name);
    let stem = match name.rsplit_once(' ') {
        Some((stem, number)) if number.parse::<u16>().is_ok() && is_taken(stem) => stem,
        _ => &name,
    };
    let mut names = (2_u32..).map(|number| format!("{stem} {number}"));
    names.find(|name| !is_taken(name)).expect("the numbers don't end")
}
