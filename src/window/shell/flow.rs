//! Opening, saving and leaving: the dialogs that are open, and what follows from each answer.
//!
//! Nothing replaces or ends the user's work except through [`Flow::leave`].

use std::path::Path;
use std::sync::Arc;

use egui::Context;

use super::dialog::{Arrival, Collected, Dialog, Outcome};
use super::leaving::{Leaving, Next};
use super::work::{Choice, Work};
use super::workspace::Workspace;
use crate::files::{Link, MapFile, file_name};
use crate::map::Picture;
use crate::platform::{Over, Platform};
use crate::storage::backup::Restored;
use crate::storage::{Content, Document, Kept, Preferences, collection};
use crate::text::{msg, tr};
use crate::window::actions::Mode;
use crate::window::exporting::ExportSettings;
use crate::window::game::Draft;
use crate::window::tracing::{Purpose, Tracing};
use crate::window::widgets::{self, Answer, Notices};

pub struct Flow {
    platform: Arc<dyn Platform>,
    /// Only the last one shows.
    dialogs: Vec<Dialog>,
    leaving: Option<Leaving>,
    /// As the user last left them.
    export: ExportSettings,
}

impl Flow {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self {
            platform: Arc::clone(platform),
            dialogs: Vec::new(),
            leaving: None,
            export: ExportSettings::default(),
        }
    }

    pub fn is_asking(&self) -> bool {
        !self.dialogs.is_empty() || self.leaving.is_some()
    }

    pub fn ask(&mut self, dialog: Dialog) {
        self.dialogs.push(dialog);
    }

    pub fn open(&mut self, context: &Context, path: &Path, workspace: &mut Workspace) {
        self.ask(Dialog::opening(context, &self.platform, path, workspace.game.cards.library()));
    }

    pub fn paste(&mut self, text: &str, notices: &mut Notices) {
        match MapFile::parse(text) {
            Ok(file) => self.leave(Next::unsaved_map(file)),
            Err(_) if Link::is_meant(text) => self.open_link(text, notices),
            Err(error) => notices.fail(tr!("paste-failed", cause = error.to_string())),
        }
    }

    pub fn open_link(&mut self, address: &str, notices: &mut Notices) {
        match Link::parse(address) {
            Ok(link) => self.leave(Next::Linked(Box::new(link))),
            Err(error) => notices.fail(error),
        }
    }

    /// Adds a traced or imported map to the collection, and then opens it.
    pub fn collect(&mut self, file: MapFile, arrival: Arrival) {
        let job = widgets::start_file_work(&self.platform, |platform| {
            Ok(collection::add(platform, file.clone()).map_err(|why| (file, why)))
        });
        self.ask(Dialog::Collecting(job, arrival));
    }

    /// A map of the collection gets a copy of the picture, so that it depends on no other file.
    /// So does any in a browser, where a picked file lasts only as long as the page.
    pub fn lay_under(&mut self, picture: Picture, workspace: &Workspace) {
        let is_collected = workspace.is_collected() || self.platform.page().is_some();
        let job = widgets::start_file_work(&self.platform, move |platform| {
            if is_collected { collection::copy_picture(platform, &picture) } else { Ok(picture) }
        });
        self.ask(Dialog::LayingUnder(job));
    }

    /// Saves to the work's own file, if it has one. In a browser a map's is in the collection.
    pub fn save(&mut self, work: Work, workspace: &Workspace) {
        if let Some((mut saving, written)) = workspace.saving(work) {
            let is_new_to_a_browser =
                work == Work::Map && self.platform.page().is_some() && !workspace.is_collected();
            if is_new_to_a_browser
                && let Ok(path) =
                    collection::free_path(&*self.platform, &workspace.document.position().map)
            {
                saving.write_to(path, Over::Nothing);
            } else if let Some(source) = workspace.source_of(work) {
                saving.write_to(source.path.clone(), Over::Version(source.version));
            }
            self.ask(Dialog::Saving(saving, written));
        }
    }

    pub fn save_as(&mut self, work: Work, workspace: &Workspace) {
        self.dialogs.extend(workspace.saving(work).map(|(saving, it)| Dialog::Saving(saving, it)));
    }

    /// Sets out for `next`. [`Flow::advance`] asks about whatever that would end.
    pub fn leave(&mut self, next: Next) {
        self.set_out(Leaving::new(next));
    }

    fn set_out(&mut self, leaving: Leaving) {
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Unsaved(..)));
        self.leaving = Some(leaving);
    }

    /// As [`Flow::leave`]. Returns `false` if it would cut across a dialog that must be finished.
    pub fn quit(&mut self, workspace: &Workspace) -> bool {
        let is_held_up = self.dialogs.last().is_some_and(Dialog::must_finish);
        if is_held_up && Work::ALL.into_iter().any(|work| self.is_unsaved(work, workspace)) {
            return false;
        }
        self.dialogs.retain(|dialog| is_held_up || !matches!(dialog, Dialog::Saving(..)));
        self.leave(Next::Quit);
        true
    }

    fn is_unsaved(&self, work: Work, workspace: &Workspace) -> bool {
        let is_exporting = |it: &Dialog| matches!(it, Dialog::Exporting(it) if it.is_under_way());
        workspace.is_unsaved(work)
            || (work == Work::Export && self.dialogs.iter().any(is_exporting))
    }

    fn is_asking_about_leaving(&self) -> bool {
        matches!(self.dialogs.last(), Some(Dialog::Unsaved(..) | Dialog::Saving(..)))
    }

    /// Whether all that stands before quitting is that writes must end.
    pub fn is_about_to_quit(&self, workspace: &Workspace) -> bool {
        self.leaving.as_ref().is_some_and(|leaving| {
            matches!(leaving.next, Next::Quit)
                && !leaving.at_stake().any(|work| self.is_unsaved(work, workspace))
        })
    }

    /// Asks the next question on the way out. Returns where to go once there is none, and once no
    /// write that could yet fail is under way.
    pub fn advance(&mut self, workspace: &Workspace, is_writing: bool) -> Option<Next> {
        let leaving = self.leaving.as_ref()?;
        if self.is_asking_about_leaving() {
            return None;
        }
        let is_set_aside = |work| {
            work == Work::Map
                && matches!(leaving.next, Next::Listed(..))
                && workspace.document.is_scratch()
        };
        let unsaved = leaving
            .at_stake()
            .find(|&work| self.is_unsaved(work, workspace) && !is_set_aside(work));
        if let Some(work) = unsaved {
            self.ask(Dialog::Unsaved(work, workspace.title_of(work)));
            return None;
        }
        let waits = is_writing && leaving.next.ends(Work::Game) && !leaving.is_hurried;
        if waits { None } else { self.leaving.take().map(|leaving| leaving.next) }
    }

    /// Shows the dialog that is open.
    pub fn show(
        &mut self,
        context: &Context,
        workspace: &mut Workspace,
        preferences: &mut Kept<Preferences>,
        notices: &mut Notices,
    ) {
        let is_about_leaving = self.is_asking_about_leaving();
        let Some(dialog) = self.dialogs.last_mut() else { return };
        let answer = dialog.show(context, &mut self.export);
        if let Answer::Waiting = answer {
            return;
        }
        self.dialogs.pop();
        context.request_repaint();
        match answer {
            Answer::Given(outcome) => {
                self.follow(context, outcome, workspace, preferences, notices)
            }
            Answer::Failed(error) => notices.fail(error),
            Answer::Cancelled if is_about_leaving => self.leaving = None,
            Answer::Cancelled | Answer::Waiting => {}
        }
    }

    /// Says that the way out waits for a write.
    pub fn show_waiting(&mut self, context: &Context) {
        if self.is_asking_about_leaving() {
            return;
        }
        let Some(leaving) = &mut self.leaving else { return };
        let hurry = vec![(tr!("leaving-wait"), false), (tr!("leaving-hurry"), true)];
        match widgets::ask(
            context,
            &tr!("job-heading"),
            &tr!("leaving-writing"),
            hurry,
            &tr!("cancel"),
        ) {
            Answer::Given(is_hurried) => leaving.is_hurried = is_hurried,
            Answer::Cancelled => self.leaving = None,
            Answer::Waiting | Answer::Failed(_) => {}
        }
    }

    fn follow(
        &mut self,
        context: &Context,
        outcome: Outcome,
        workspace: &mut Workspace,
        preferences: &mut Kept<Preferences>,
        notices: &mut Notices,
    ) {
        match outcome {
            Outcome::NewMap(size) => {
                self.leave(Next::Map(
                    Box::new(Document::blank(size)),
                    Vec::new(),
                    Some(Mode::Edit),
                ));
            }
            Outcome::Chosen(path) => self.open(context, &path, workspace),
            Outcome::Opened(content) => self.take_up(content, workspace, notices),
            Outcome::Listed(opened, figures) => self.leave(Next::listed(*opened, figures)),
            Outcome::UnderlayChosen(path) => {
                self.ask(Dialog::opening_photo(context, &self.platform, &path, Purpose::Underlay))
            }
            Outcome::Photo(..) if workspace.is_unsaved(Work::Tracing) => {
                notices.warn(tr!("trace-unfinished"))
            }
            Outcome::Photo(photo, purpose) => {
                let open = &workspace.document.position().map;
                workspace.tracing =
                    Some(Tracing::new(context, &self.platform, *photo, open, purpose));
                notices.clear();
            }
            Outcome::Underlay(picture) => {
                workspace.document.change(|position| position.map.picture = Some(picture));
                workspace.tracing = None;
            }
            Outcome::Imported(file) => self.collect(*file, Arrival::Imported),
            Outcome::Collected(collected, arrival) => {
                if let (Ok(_), Arrival::Traced) = (&*collected, arrival) {
                    workspace.tracing = None;
                }
                self.open_collected(*collected, arrival, notices);
            }
            Outcome::Restore(rescue) => {
                // Any others wait for the next start, as there is room for one map.
                self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Recover(_)));
                self.leave(Next::Rescued(rescue));
            }
            Outcome::ThrowAway(rescue) => rescue.discard(&*self.platform),
            Outcome::Unsaved(work, Choice::Save) => self.save(work, workspace),
            Outcome::Unsaved(work, Choice::GiveUp) => {
                if let Some(leaving) = &mut self.leaving {
                    leaving.settled.push(work);
                }
            }
            Outcome::Saved(written, source) => {
                let path = source.path.clone();
                let work = workspace.mark_saved(written, source);
                notices.clear();
                let is_listed =
                    self.platform.page().is_some() && collection::holds(&*self.platform, &path);
                notices.tell(if is_listed {
                    tr!("browser-saved")
                } else {
                    tr!("saved", file = file_name(&path))
                });
                self.go_on_after_saving(context, work, workspace);
                preferences.change(|preferences| preferences.remember(&path));
            }
            Outcome::Exported(written) => {
                for warning in written.warnings {
                    notices.warn(warning);
                }
                notices.tell(tr!("export-done", file = written.name));
            }
            Outcome::Copied => notices.tell(tr!("exchange-copied")),
            Outcome::Shared(None) => {}
            Outcome::Shared(site) => preferences.change(|preferences| preferences.site = site),
            Outcome::Packed(bytes) => self.ask(Dialog::saving_backup(&self.platform, bytes)),
            Outcome::BackedUp(source) => notices.tell(tr!("saved", file = file_name(&source.path))),
            Outcome::Restored(Restored { maps, games, notes }) => {
                workspace.game.take_in_stored_changes();
                notices.report(notes);
                notices.tell(tr!("backup-restored", maps = maps, games = games));
            }
        }
    }

    fn open_collected(&mut self, collected: Collected, arrival: Arrival, notices: &mut Notices) {
        let next = match collected {
            Ok(opened) => Next::opened_map(opened),
            Err((file, why)) => {
                notices.report(vec![msg!("library-not-added", cause = why.to_string())]);
                Next::unsaved_map(file)
            }
        };
        let settled = match arrival {
            Arrival::Traced => vec![Work::Tracing],
            Arrival::Imported => Vec::new(),
        };
        self.set_out(Leaving { settled, ..Leaving::new(next) });
    }

    /// The file that the user is going to is read again, as it may be the one that was just saved.
    fn go_on_after_saving(&mut self, context: &Context, work: Work, workspace: &mut Workspace) {
        let Some(leaving) = &mut self.leaving else { return };
        let Some(path) = leaving.next.path().map(Path::to_owned) else {
            return leaving.settled.push(work);
        };
        match self.leaving.take().map(|leaving| leaving.next) {
            Some(Next::Listed(.., figures)) => {
                self.ask(Dialog::opening_listed(&self.platform, path, figures))
            }
            _ => self.open(context, &path, workspace),
        }
    }

    fn take_up(&mut self, content: Content, workspace: &mut Workspace, notices: &mut Notices) {
        let squad = match content {
            Content::Map(opened) => return self.leave(Next::opened_map(*opened)),
            Content::Game(opened) => return self.leave(Next::Game(opened)),
            Content::Cards(file) => {
                workspace.mode = Mode::Game;
                return workspace.game.cards.import(file, notices);
            }
            Content::Squads(library) => {
                workspace.mode = Mode::Game;
                return workspace.game.lobby.import(&library, notices);
            }
            Content::Squad(squad) => squad.into(),
            Content::SquadList(list, warning) => {
                notices.warn_of(warning.as_slice(), None);
                Draft::from(&list)
            }
        };
        self.leave(Next::Lobby(Some(squad)));
    }
}
