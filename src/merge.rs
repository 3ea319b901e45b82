//! Adding up the like items of a list.

use alloc::vec::Vec;

/// Sorts `items` by `key`, and leaves one for each key, with the others added to it.
#[inline]
pub fn merge_by_key<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K, add: impl Fn(&mut T, &T)) {
    // This sort takes one pass over a list that is nearly in order.
    items.sort_by_key(&key);
    items.dedup_by(|later, kept| {
        let is_like = key(later) == key(kept);
        if is_like {
            add(kept, later);
        }
        is_like
    });
}
