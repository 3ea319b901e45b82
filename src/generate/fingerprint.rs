//! A number that is the same for any two graphs of one shape, whatever their states are called.
//!
//! It is the [Weisfeiler-Leman](https://en.wikipedia.org/wiki/Weisfeiler_Leman_graph_isomorphism_test) hash: each
//! node's colour takes in its neighbours' colours, a few times over. Two different graphs can get the same number,
//! which only costs the set a puzzle.

use crate::puzzle::mix;
use crate::search::Graph;

const ROUNDS: usize = 5;

pub fn fingerprint(graph: &Graph) -> u64 {
    // A sum does not depend on the order of its terms.
    let sum = |colours: &mut dyn Iterator<Item = u64>| colours.fold(0, u64::wrapping_add);
    let mut colours = vec![1; graph.nodes.len()];
    for _ in 0..ROUNDS {
        let recolour = |(node, &own): (&crate::search::Node, &u64)| {
            mix(mix(1, own), sum(&mut node.next.iter().map(|&next| colours[next])))
        };
        colours = graph.nodes.iter().zip(&colours).map(recolour).collect();
    }
    sum(&mut colours.into_iter())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Arena;
    use crate::search::{GraphOptions, Solver};

    #[test]
    fn names_and_order_do_not_count_but_shape_does() {
        let arena = Arena::new();
        let of = |name| {
            let puzzle = crate::file::built_in(&arena, name).unwrap();
            let options = GraphOptions { tree: false, refused: false, max_edges: 1000 };
            fingerprint(&Solver::new(&puzzle).unwrap().unmarked_graph(options).unwrap())
        };
        assert_eq!(of("wolf-goat-cabbage"), of("boatman"));
        assert_eq!(of("couples"), of("actors"));
        assert_ne!(of("couples"), of("missionaries"));
    }
}
