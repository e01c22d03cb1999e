//! Undo and redo, by snapshots.

use std::collections::VecDeque;

/// A value with its past and its undone future. The past is bounded, and the oldest steps go.
#[derive(Clone, Debug)]
pub struct History<T> {
    past: VecDeque<T>,
    present: T,
    future: Vec<T>,
    /// About how much memory a value holds.
    bytes_of: fn(&T) -> usize,
}

impl<T: PartialEq> History<T> {
    pub const MOST_STEPS: usize = 1000;
    pub const MOST_BYTES: usize = 128 << 20;

    /// For small values, which only the number of steps bounds.
    pub fn new(present: T) -> Self {
        Self::weighing(present, |_| 0)
    }

    pub const fn weighing(present: T, bytes_of: fn(&T) -> usize) -> Self {
        Self { past: VecDeque::new(), present, future: Vec::new(), bytes_of }
    }

    pub const fn present(&self) -> &T {
        &self.present
    }

    /// Makes `next` the present as one step. A value that changes nothing is no step.
    pub fn push(&mut self, next: T) {
        if next == self.present {
            return;
        }
        self.past.push_back(std::mem::replace(&mut self.present, next));
        self.future.clear();
        let mut bytes = 0;
        let fits = |step: &&T| {
            bytes += (self.bytes_of)(step);
            bytes <= Self::MOST_BYTES
        };
        let kept = self.past.iter().rev().take(Self::MOST_STEPS).take_while(fits).count().max(1);
        self.past.drain(..self.past.len() - kept);
    }

    /// Replaces the latest step, as each further letter of a typed name does, and tells whether
    /// that still leaves a step.
    pub fn amend(&mut self, next: T) -> bool {
        self.undo();
        self.future.clear();
        let differs = next != self.present;
        self.push(next);
        differs
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub const fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(previous) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.present, previous));
        }
    }

    pub fn redo(&mut self) {
        if let Some(next) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.present, next));
        }
    }
}
