//! The fastest depth-first search that we can write for wolf, goat and cabbage alone.
//!
//! States are renumbered so that move order is bit order. A state's untried moves are then one
//! mask, the path is one integer, and only forks go on the stack.

/// Two solutions of eight lines, a blank line, and padding.
pub const ROOM: usize = 212;

const fn is_safe(left: usize) -> bool {
    let unwatched = if left & 8 == 0 { left } else { !left };
    unwatched & 6 != 6 && unwatched & 3 != 3
}

/// Left banks by their new number: the fewer that the man has with him, the earlier.
const BY_RANK: [usize; 16] = [7, 3, 5, 6, 1, 2, 4, 0, 8, 12, 10, 9, 14, 13, 11, 15];

const RANK: [u8; 16] = {
    let mut ranks = [0; 16];
    let mut rank = 0;
    while rank < 16 {
        ranks[BY_RANK[rank]] = rank as u8;
        rank += 1;
    }
    ranks
};

const NEIGHBOURS: [u32; 16] = {
    let mut masks = [0; 16];
    let mut pair = 0;
    while pair < 64 {
        let left = BY_RANK[pair / 4];
        let load = 8 | 8 >> (pair % 4);
        let together = left & load == 0 || left & load == load;
        if together && is_safe(left) && is_safe(left ^ load) {
            masks[pair / 4] |= 1 << RANK[left ^ load];
        }
        pair += 1;
    }
    masks
};

const LINES: [[u8; 16]; 16] = {
    let mut lines = [*b".... <- ....\n   "; 16];
    let mut place = 0;
    while place < 64 {
        let rank = place / 4;
        let who = place % 4;
        let on_left = BY_RANK[rank] & 8 >> who != 0;
        lines[rank][if on_left { who } else { who + 8 }] = b"MWGC"[who];
        if on_left && who == 0 {
            (lines[rank][5], lines[rank][6]) = (b'-', b'>');
        }
        place += 1;
    }
    lines
};

/// The judge's output for two left banks (man 8, wolf 4, goat 2, cabbage 1).
#[inline]
pub fn answer(start: u8, goal: u8, text: &mut [u8; ROOM]) -> &[u8] {
    let start = u32::from(RANK[start as usize & 15]);
    let goal = u32::from(RANK[goal as usize & 15]);
    let mut forks = [(0, 0, 0, 0); 4];
    let mut fork_count = 0;
    let mut path = start;
    let mut depth = 1;
    let mut on_path = 1 << start;
    let mut untried = NEIGHBOURS[start as usize & 15];
    let mut end = 0;
    loop {
        if untried == 0 {
            if fork_count == 0 {
                return if end == 0 { b"None" } else { &text[..end - 1] };
            }
            fork_count -= 1;
            (path, depth, on_path, untried) = forks[fork_count & 3];
        }
        let next = untried.trailing_zeros();
        untried &= untried - 1;
        if untried != 0 {
            forks[fork_count & 3] = (path, depth, on_path, untried);
            fork_count += 1;
        }
        path |= next << (4 * depth);
        depth += 1;
        on_path |= 1 << next;
        untried = NEIGHBOURS[next as usize & 15] & !on_path;
        if next == goal {
            let lines = &mut text[end..][..107];
            for line in 0..8 {
                let text = u128::from_ne_bytes(LINES[(path >> (4 * line)) as usize & 15]); // one move, not two
                lines[13 * line..][..16].copy_from_slice(&text.to_ne_bytes());
            }
            lines[13 * depth] = b'\n';
            end += 13 * depth + 1;
            untried = 0;
        }
    }
}
