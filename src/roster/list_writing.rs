//! A squad as a list, which a [`SquadList`](super::SquadList) reads back.

use super::list_line::LONGEST_LINE;
use super::names::Names;
use super::{Card, Library, Squad};
use crate::text::tr;

impl Squad {
    /// As players write it.
    pub fn to_list(&self) -> String {
        self.list_naming(|card, _| card.name.clone())
    }

    /// With all that it takes to read it back as the same squad, given these cards.
    pub fn to_exact_list(&self, library: &Library) -> String {
        let names = Names::new(library);
        // The total also shows that the leading numbers are costs, and not counts.
        let total = tr!("squads-list-total", points = self.points());
        format!("{}{total}\n", self.list_naming(|card, count| names.exact_name(card, count)))
    }

    fn list_naming(&self, name: impl Fn(&Card, usize) -> String) -> String {
        let title = self.name.replace(char::is_control, " ");
        let title = &title[..title.floor_char_boundary(LONGEST_LINE - "----".len())];
        let title = (!title.is_empty()).then(|| format!("--{title}--\n"));
        let lines = self.tally().into_iter().map(|(card, count)| match count {
            1 => format!("{} {}\n", card.cost, name(card, count)),
            _ => format!("{} {} x{count}\n", usize::from(card.cost) * count, name(card, count)),
        });
        title.into_iter().chain(lines).collect()
    }
}
