//! Two windows' changes to one list.

/// `theirs`, without what `mine` took out of `base`, and after it what `mine` added.
pub fn merged_list<T: Clone + PartialEq>(base: &[T], mine: &[T], theirs: &[T]) -> Vec<T> {
    let removed: Vec<&T> = base.iter().filter(|item| !mine.contains(item)).collect();
    let kept = theirs.iter().filter(|item| !removed.contains(item));
    let added = mine.iter().filter(|item| !base.contains(item) && !theirs.contains(item));
    kept.chain(added).cloned().collect()
}
