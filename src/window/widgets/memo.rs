//! An answer that is kept for as long as its question stays the same.

pub struct Memo<Question, Answer>(Option<(Question, Answer)>);

impl<Question, Answer> Default for Memo<Question, Answer> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Question: PartialEq, Answer> Memo<Question, Answer> {
    pub fn get(&mut self, question: Question, answer: impl FnOnce() -> Answer) -> &mut Answer {
        self.0.take_if(|(asked, _)| *asked != question);
        &mut self.0.get_or_insert_with(|| (question, answer())).1
    }
}
