//! What a rule answers with.

use super::task::Task;
use super::{Action, Event, Reaction};

/// What takes a task's place: facts, then further tasks in the order in which they are done.
#[derive(Debug, Default)]
pub struct Sequel {
    pub events: Vec<Event>,
    pub tasks: Vec<Task>,
    /// A task further down the agenda, by its place, and what becomes of it.
    pub altered: Option<(usize, Option<Task>)>,
}

impl Sequel {
    pub fn event(self, event: Event) -> Self {
        self.events([event])
    }

    pub fn events(mut self, events: impl IntoIterator<Item = Event>) -> Self {
        self.events.extend(events);
        self
    }

    pub fn then(self, task: Task) -> Self {
        self.then_all([task])
    }

    pub fn then_all(mut self, tasks: impl IntoIterator<Item = Task>) -> Self {
        self.tasks.extend(tasks);
        self
    }

    /// Offers each action in its turn.
    pub fn offering(self, actions: impl IntoIterator<Item = Action>) -> Self {
        self.then_all(actions.into_iter().map(|it| Task::React(Reaction::Offer(vec![it]))))
    }

    /// Offers at most one of the actions.
    pub fn offering_one_of(self, actions: Vec<Action>) -> Self {
        if actions.is_empty() { self } else { self.then(Task::React(Reaction::Offer(actions))) }
    }

    pub fn altering(self, place: usize, task: Option<Task>) -> Self {
        Self { altered: Some((place, task)), ..self }
    }
}

impl From<Event> for Sequel {
    fn from(event: Event) -> Self {
        Self::default().event(event)
    }
}

impl From<Task> for Sequel {
    fn from(task: Task) -> Self {
        Self::default().then(task)
    }
}
