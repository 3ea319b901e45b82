//! Where things go in a [layered drawing](https://en.wikipedia.org/wiki/Layered_graph_drawing), by the barycentre method.
//!
//! Each edge's label is a box of its own, in a row between two rows of states. Boxes in a row never
//! overlap and edges run only between rows, so nothing can cover a label.

const GAP: f64 = 14.0;
const ROUNDS: usize = 60;
/// After this many rounds the order within each row is fixed, and boxes only slide.
const SORTING_ROUNDS: usize = 16;

pub struct LayoutBox {
    pub row: usize,
    pub width: f64,
    pub above: Vec<usize>,
    pub below: Vec<usize>,
}

/// Each item's centre, with the leftmost edge of any at 0. Items start in the order given.
pub fn centres(items: &[LayoutBox], keeps_order: bool) -> Vec<f64> {
    let mut rows = vec![Vec::new(); items.iter().map(|item| item.row + 1).max().unwrap_or(0)];
    items.iter().enumerate().for_each(|(index, item)| rows[item.row].push(index));
    let mut centres = vec![0.0; items.len()];
    let mut wishes = centres.clone();
    for round in 0..=ROUNDS {
        // Rounds go down and up in turn. The early ones follow the rows just placed; the late ones
        // balance both sides.
        let is_downward = round % 2 == 0;
        let is_sorting = round < SORTING_ROUNDS && !keeps_order;
        for step in 0..rows.len() {
            let row = if is_downward { step } else { rows.len() - 1 - step };
            for &index in &rows[row] {
                let LayoutBox { above, below, .. } = &items[index];
                let behind = if is_downward { above } else { below };
                let ahead = if is_downward { below } else { above };
                let ahead = if is_sorting || round == 0 { &[][..] } else { ahead };
                let mean = |side: &[usize]| side.iter().map(|&other| centres[other]).sum::<f64>() / side.len() as f64;
                wishes[index] = match (behind.is_empty(), ahead.is_empty()) {
                    // The last round straightens each stretch that neither forks nor joins.
                    _ if round == ROUNDS && matches!(above[..], [only] if items[only].below.len() == 1) => mean(above),
                    (false, false) => (mean(behind) + mean(ahead)) / 2.0,
                    (false, true) => mean(behind),
                    (true, false) => mean(ahead),
                    (true, true) => centres[index],
                };
            }
            if !keeps_order && (is_sorting || row % 2 == 1) {
                rows[row].sort_by(|&a, &b| wishes[a].total_cmp(&wishes[b]));
            }
            place_row(&rows[row], items, &wishes, &mut centres);
        }
    }
    let left = items.iter().zip(&centres).map(|(item, centre)| centre - item.width / 2.0).fold(f64::MAX, f64::min);
    centres.iter().map(|centre| centre - left).collect()
}

/// Boxes that stand side by side, and move as one.
struct Run {
    length: usize,
    /// The sum of how far each wishes to be from where tight packing would put it.
    wished_shifts: f64,
}

impl Run {
    fn shift(&self) -> f64 {
        self.wished_shifts / self.length as f64
    }
}

/// Puts each item as near its wish as it can be without overlap: those that would collide are joined in a run, which
/// goes to the mean of their wishes. This is "pool adjacent violators", from
/// [isotonic regression](https://en.wikipedia.org/wiki/Isotonic_regression).
fn place_row(row: &[usize], items: &[LayoutBox], wishes: &[f64], centres: &mut [f64]) {
    let mut runs: Vec<Run> = Vec::new();
    let mut edge = 0.0;
    for &index in row {
        centres[index] = edge + items[index].width / 2.0;
        edge += items[index].width + GAP;
        let mut run = Run { length: 1, wished_shifts: wishes[index] - centres[index] };
        while let Some(earlier) = runs.pop_if(|earlier| earlier.shift() > run.shift()) {
            run.length += earlier.length;
            run.wished_shifts += earlier.wished_shifts;
        }
        runs.push(run);
    }
    let shifts = runs.into_iter().flat_map(|run| std::iter::repeat_n(run.shift(), run.length));
    row.iter().zip(shifts).for_each(|(&index, shift)| centres[index] += shift);
}
