//! Two windows' changes to one list.

/// `theirs`, without what `mine` took out of `base`, and after it what `mine` added.
pub fn merged_list<T: Clone + PartialEq>(base: &[T], mine: &[T], theirs: &[T]) -> Vec<T> {
    let removed: Vec<&T> = base.iter().filter(|item| !mine.contains(item)).collect();
    let kept = theirs.iter().filter(|item| !removed.contains(item));
    let added = mine.iter().filter(|item| !base.contains(item) && !theirs.contains(item));
    kept.chain(added).cloned().collect()
}

/// The same for a list in which an item may stand more than once.
pub fn merged_with_repeats<T: Clone + PartialEq>(base: &[T], mine: &[T], theirs: &[T]) -> Vec<T> {
    let [base, mine, theirs] = [base, mine, theirs].map(numbered);
    merged_list(&base, &mine, &theirs).into_iter().map(|(_, item)| item.clone()).collect()
}

/// Each item, after the number of its equals that come before it.
fn numbered<T: PartialEq>(list: &[T]) -> Vec<(usize, &T)> {
    let equals = |place: usize| list[..place].iter().filter(|it| **it == list[place]).count();
    (0..list.len()).map(equals).zip(list).collect()
}
