//! How long a round of cooling is, and how hot, for each goal and size. The figures were found by
//! trial.

use fastrand::Rng;

use super::climate::{Climate, UNIT};
use super::graph::AnnealGraph;
use super::pattern::Pattern;
use super::worm::Prices;
use crate::board::{Board, Leaper};
use crate::solve::engines::{Budget, Goal};

/// The steps for each vertex with [`Budget::Quick`].
const QUICK_STEPS_FOR_A_VERTEX: f64 = 500.0;

/// The most steps with [`Budget::Quick`], however large the board is.
const MOST_QUICK_STEPS: f64 = 200_000.0;

/// The most steps with [`Budget::Usual`], however large the board is. They take some seconds.
const MOST_STEPS: f64 = 7e7;

/// A round that begins afresh spends this part melting, which frees it from the last pattern.
const MELTING_PART: f64 = 0.03;

/// The temperature while melting, which is above that at which any goal's pattern forms.
const MELTING_TEMPERATURE: f64 = 1.0;

/// From this part of a round on, the worm's ends are pulled together harder, so that they close more
/// often and the last gains are kept.
const END_OF_A_ROUND: f64 = 0.9;

/// A weave is favoured for this part of a round. By then it has formed.
const WEAVING_PART: f64 = 0.5;

/// On more vertices than this, a round costs so much that it has fewer walkers, and the search for
/// few turns needs a weave.
const MOST_ON_A_SMALL_BOARD: usize = 1200;

/// On more vertices, an uncrossed path that is cooled as a whole keeps a crossing here and there.
const MOST_TO_UNCROSS_AT_ONCE: f64 = 700.0;

/// On more vertices, the walkers do not find the stripes of a tour with few crossings by themselves.
const MOST_WITHOUT_STRIPES: f64 = 700.0;

/// On more vertices, the walkers do not find the herringbone of an uncrossed path by themselves.
const MOST_WITHOUT_HERRINGBONE: f64 = 160.0;

/// A step takes longer than a knight's if more moves than this can cross one.
const CROSSINGS_AT_USUAL_SPEED: f64 = 36.0;

/// Nearly every step of a longest path reverses some of it, which takes twice as long on this many
/// vertices as on a few.
const VERTICES_AT_HALF_SPEED: f64 = 2500.0;

/// What a round cools.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    WholeBoard,
    /// A patch of a path that has been cooled as a whole.
    Mending,
    /// A patch of a path that grows by patches alone.
    Growing,
}

/// The figures for the rounds on one board, or on its patches. Where a method takes a `part`, that is
/// how much of the round is done, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Schedule {
    goal: Goal,
    scope: Scope,
    /// The number of vertices of the board, or of the patch.
    pub vertices: usize,
    /// How many moves an edge stands for, which makes every change that much larger.
    images: i32,
    /// How many times as many vertices the piece needs as a knight, to have the same freedom. It
    /// grows with the square of the leap.
    size_factor: f64,
    /// How many times as long a step takes as a knight's on a small board.
    pub slowness: f64,
}

impl Schedule {
    /// The schedule for the whole board.
    pub fn new(goal: Goal, graph: &AnnealGraph, leaper: Leaper) -> Self {
        let vertices = graph.vertices.len();
        let squared_leap = |leaper: Leaper| {
            let short = f64::from(leaper.short);
            let long = f64::from(leaper.long);
            short * short + long * long
        };
        let slowness = match goal {
            Goal::Crossings | Goal::Uncrossed => {
                (graph.crossings.most_per_move() as f64 / CROSSINGS_AT_USUAL_SPEED).max(1.0)
            }
            Goal::Turns => 1.0,
            Goal::Length => 1.0 + vertices as f64 / VERTICES_AT_HALF_SPEED,
        };
        Self {
            goal,
            scope: Scope::WholeBoard,
            vertices,
            images: graph.images,
            size_factor: (squared_leap(leaper) / squared_leap(Leaper::KNIGHT)).max(1.0),
            slowness,
        }
    }

    /// The steps that all walkers together may make on the board.
    pub fn most_steps(&self, budget: Budget) -> f64 {
        let vertices = self.vertices as f64;
        let steps_per_vertex = match self.goal {
            Goal::Crossings | Goal::Turns => 80_000.0,
            Goal::Length => 20_000.0,
            // The longest paths are rare, and quickly grow rarer with the size of the board.
            Goal::Uncrossed => 40.0 * vertices * vertices,
        };
        let steps = match budget {
            Budget::Quick => (QUICK_STEPS_FOR_A_VERTEX * vertices).min(MOST_QUICK_STEPS),
            Budget::Usual => (steps_per_vertex * vertices).min(MOST_STEPS / f64::from(self.images)),
            Budget::Unlimited => f64::INFINITY,
        };
        steps / self.slowness
    }

    /// The schedule for the board's patches. `None` on a board that is hardly larger than a patch.
    pub fn for_a_patch(self) -> Option<Self> {
        // Both counts of vertices are for a knight. A patch has about the most vertices that one
        // short round gets right.
        let (patch_vertices, most_without_patches) = match self.goal {
            Goal::Crossings | Goal::Turns => (500.0, 700.0),
            Goal::Length => (300.0, 700.0),
            Goal::Uncrossed => (160.0, 200.0),
        };
        if !self.exceeds(most_without_patches) {
            return None;
        }
        let scope = if self.grows_by_patches() { Scope::Growing } else { Scope::Mending };
        let vertices = (patch_vertices * self.size_factor) as usize;
        Some(Self { scope, vertices, ..self })
    }

    /// Whether the board is never cooled as a whole, and its path grows one patch at a time.
    pub fn grows_by_patches(&self) -> bool {
        self.goal == Goal::Uncrossed && self.exceeds(MOST_TO_UNCROSS_AT_ONCE)
    }

    /// Draws the pattern that the next round favours.
    pub fn pattern(&self, graph: &AnnealGraph, board: &Board, rng: &mut Rng) -> Pattern {
        match self.goal {
            Goal::Turns if self.has_weave() => Pattern::weave(graph, board, rng),
            Goal::Crossings if self.exceeds(MOST_WITHOUT_STRIPES) => {
                Pattern::stripes(graph, board, rng)
            }
            Goal::Uncrossed if self.exceeds(MOST_WITHOUT_HERRINGBONE) => {
                Pattern::herringbone(graph, board, rng)
            }
            _ => Pattern::none(graph),
        }
    }

    /// How many walkers make a round.
    pub fn walkers(&self) -> usize {
        match self.scope {
            Scope::WholeBoard if self.vertices <= MOST_ON_A_SMALL_BOARD => 8,
            Scope::WholeBoard | Scope::Mending => 4,
            Scope::Growing => 2,
        }
    }

    /// The steps of all walkers together in the first round of the board, or in any of a patch.
    pub fn steps_in_a_round(&self) -> f64 {
        let vertices = self.vertices as f64;
        let steps_per_vertex = match (self.goal, self.scope) {
            // With a weave, no time goes to finding a pattern.
            (Goal::Turns, Scope::WholeBoard) if self.has_weave() => 0.4 * vertices,
            (Goal::Turns, Scope::WholeBoard) => (0.6 * vertices).max(100.0),
            (Goal::Crossings, Scope::WholeBoard) => (0.8 * vertices).max(200.0),
            (Goal::Crossings | Goal::Turns, _) => 300.0,
            (Goal::Length, Scope::WholeBoard) => 50.0,
            (Goal::Length, _) => 20.0,
            (Goal::Uncrossed, Scope::WholeBoard) => 10.0 * vertices,
            (Goal::Uncrossed, Scope::Mending) => 300.0,
            (Goal::Uncrossed, Scope::Growing) => 150.0,
        };
        self.walkers() as f64 * vertices * steps_per_vertex
    }

    /// The climate when `part` of a round is done. If the round `melts`, it begins hot.
    pub fn climate(&self, part: f64, melts: bool) -> Climate {
        let temperature =
            if melts && part < MELTING_PART { MELTING_TEMPERATURE } else { self.temperature(part) };
        let mut climate = Climate::at(temperature * f64::from(self.images));
        climate.prices = self.prices(part);
        climate.distance_price = self.distance_price(part) * self.images;
        climate.pattern_price = self.pattern_price(part) * self.images;
        climate.patience = match (self.goal, self.scope) {
            (Goal::Crossings | Goal::Turns, Scope::WholeBoard) => 10_000,
            (Goal::Length, Scope::WholeBoard) => 3_000,
            _ => 1_000,
        };
        climate
    }

    fn temperature(&self, part: f64) -> f64 {
        match self.goal {
            // The pattern forms just under the first temperature, so most of the time is spent there.
            Goal::Crossings => between(0.66, 0.27, part * part * part),
            Goal::Turns if self.has_weave() => between(0.48, 0.2, part),
            Goal::Turns => between(0.43, 0.22, part),
            Goal::Length => between(0.6, 0.2, part),
            Goal::Uncrossed => between(0.8, 0.5, part),
        }
    }

    fn prices(&self, part: f64) -> Prices {
        match self.goal {
            Goal::Crossings => Prices { crossing: UNIT, ..Prices::default() },
            Goal::Turns => Prices { turn: UNIT, ..Prices::default() },
            Goal::Length => Prices { square: UNIT, ..Prices::default() },
            Goal::Uncrossed => {
                // Crossings are allowed at a price, since they let the path rearrange itself. At a
                // price under that of three squares, the path would fill the board with crossings
                // and never lose them. A round on a patch is wasted if it ends with a crossing, so
                // there the price rises further.
                let final_price = if self.scope == Scope::WholeBoard { 4.0 } else { 7.0 };
                let in_squares = between(3.0, final_price, part * part * part);
                let crossing = (f64::from(UNIT) * in_squares) as i32;
                Prices { square: UNIT, crossing, ..Prices::default() }
            }
        }
    }

    fn distance_price(&self, part: f64) -> i32 {
        let pull = if part < END_OF_A_ROUND { 1 } else { 3 };
        match self.goal {
            Goal::Turns => pull,
            Goal::Crossings | Goal::Length => 2 * pull,
            Goal::Uncrossed => 6,
        }
    }

    /// The price of a move against the pattern. It falls to nothing, so that the edges of the board
    /// can settle freely.
    fn pattern_price(&self, part: f64) -> i32 {
        match (self.goal, self.scope) {
            (Goal::Turns, Scope::WholeBoard) if part < WEAVING_PART => 4,
            (Goal::Turns, _) => 0,
            (_, Scope::Growing) => between(24.0, 0.0, part).round() as i32,
            _ => between(6.0, 0.0, part).round() as i32,
        }
    }

    /// Whether the round favours a weave. A symmetric tour never does, since the images of a weave
    /// would not fit it.
    fn has_weave(&self) -> bool {
        self.goal == Goal::Turns
            && self.scope == Scope::WholeBoard
            && self.vertices > MOST_ON_A_SMALL_BOARD
            && self.images == 1
    }

    /// Whether the board is larger for its piece than one of `vertices` is for a knight.
    fn exceeds(&self, vertices: f64) -> bool {
        self.vertices as f64 > vertices * self.size_factor
    }
}

/// The value that is `part` of the way from `first` to `last`.
fn between(first: f64, last: f64, part: f64) -> f64 {
    first + (last - first) * part
}
