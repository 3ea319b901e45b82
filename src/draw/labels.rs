//! The words in a picture of a graph, chosen once for SVG and DOT.

use super::lettering::{pinned_letters, pinned_words, wrapped};
use super::shorthand::Shorthand;
use super::{Drawing, GREY, INK, PLAN_FILL, PLAN_INK, UNSAFE_INK};
use crate::State;
use crate::search::{Edge, Refusal};
use crate::text::{columns, spoken};

/// If the start takes more columns than this, every state has a line for each place.
const ONE_LINE: usize = 14;
const WIDEST_STATE: usize = 24;
const WIDEST_LOAD: usize = 14;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Ordinary,
    OnPlan,
    Unsafe,
    Repeat,
}

impl Style {
    fn of(refusal: Option<Refusal>, is_on_plan: bool) -> Self {
        match refusal {
            Some(Refusal::Unsafe(_)) => Self::Unsafe,
            Some(Refusal::Repeated) => Self::Repeat,
            None if is_on_plan => Self::OnPlan,
            None => Self::Ordinary,
        }
    }

    pub fn colours(self) -> Palette {
        match self {
            Self::Ordinary => Palette { line: GREY, text: INK, ground: "white" },
            Self::OnPlan => Palette { line: PLAN_INK, text: INK, ground: PLAN_FILL },
            Self::Unsafe => Palette { line: UNSAFE_INK, text: UNSAFE_INK, ground: "white" },
            Self::Repeat => Palette { line: GREY, text: GREY, ground: "white" },
        }
    }
}

pub struct Palette {
    pub line: &'static str,
    pub text: &'static str,
    pub ground: &'static str,
}

/// A state's words, or an edge's.
pub struct Caption {
    pub lines: Vec<String>,
    pub style: Style,
}

pub struct Labeller<'a> {
    pub drawing: Drawing<'a>,
    pub shorthand: Shorthand<'a>,
    is_stacked: bool,
    pin: fn(&str) -> String,
}

impl<'a> Labeller<'a> {
    pub fn new(drawing: &Drawing<'a>) -> Self {
        let roles = drawing.scribe.puzzle().cast.roles();
        let pin = if drawing.scribe.has_letters { pinned_letters } else { pinned_words };
        let mut labeller = Self { drawing: *drawing, shorthand: Shorthand::new(roles), is_stacked: false, pin };
        labeller.is_stacked = columns(&labeller.parts(drawing.graph.nodes[0].state)[0]) > ONE_LINE;
        labeller
    }

    pub fn node(&self, index: usize) -> Caption {
        let node = &self.drawing.graph.nodes[index];
        let parts = self.parts(node.state);
        let lines = parts.iter().flat_map(|part| wrapped(part, WIDEST_STATE)).map(|line| (self.pin)(&spoken(&line)));
        let style = Style::of(node.refusal, self.drawing.shows_plan && node.plan_step.is_some());
        Caption { lines: lines.chain(self.drawing.caption(index)).collect(), style }
    }

    /// The load, after its number if the plan makes this crossing. The states show where it lands.
    pub fn edge(&self, edge: Edge) -> Caption {
        let Drawing { scribe, graph, shows_plan } = self.drawing;
        let crossing = self.drawing.crossing(edge.from, edge.to);
        let step = edge.plan_step.filter(|_| shows_plan);
        let number = step.map(|step| format!("{step}. ")).unwrap_or_default();
        let load = number + &self.shorthand.apply(&scribe.load(crossing.load));
        let lines = wrapped(&load, WIDEST_LOAD).into_iter().map(|line| (self.pin)(&spoken(&line)));
        let style = Style::of(graph.nodes[edge.to].refusal, step.is_some());
        Caption { lines: lines.chain(self.drawing.time(crossing)).collect(), style }
    }

    /// A state as the scribe writes it, in shorthand, and broken between places and between things remembered.
    fn parts(&self, state: State) -> Vec<String> {
        let scribe = self.drawing.scribe;
        let places = if self.is_stacked { scribe.stacked(state.scene()) } else { scribe.placement(state) };
        let remembered = scribe.remembered(state.scene()).map(|item| format!("{{{}}}", self.shorthand.apply(&item)));
        places.lines().map(|line| self.shorthand.apply(line)).chain(remembered).collect()
    }
}
