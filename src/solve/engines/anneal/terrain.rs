//! The graph on which every goal is a cycle.
//!
//! A *site* is a square or, under a symmetry, a square with its images. An open path is closed
//! through one more site, the *hub*, which is joined to each square on which it may begin or end.

use std::collections::{BTreeMap, HashMap};

use arrayvec::ArrayVec;

use super::crossings::{Crossings, MoveId};
use super::order::SiteId;
use crate::board::{Board, Leap, Question, Square};
use crate::solve::engines::symmetric::Folded;

/// Twice the number of its edge, and one more for the way back.
pub type WayId = u32;

pub const NO_WAY: WayId = WayId::MAX;

/// Each site's two ways along it.
pub type Cycle = Vec<[WayId; 2]>;

/// One way for each edge of a cycle.
pub fn ways_along(cycle: &Cycle) -> impl Iterator<Item = WayId> {
    cycle.as_flattened().iter().copied().filter(|&way| way != NO_WAY && way % 2 == 0)
}

#[derive(Clone, Default)]
pub struct Site {
    /// The hub has none.
    pub squares: ArrayVec<Square, 4>,
    pub ways: Vec<WayId>,
    /// Whether a path may not leave it out.
    pub is_required: bool,
}

/// An edge as seen from one of its sites.
#[derive(Clone, Copy)]
pub struct Way {
    pub to: SiteId,
    /// A bit for each leap that it takes from the first square of the site that it leaves.
    pub leaps: u8,
    /// How many moves it stands for, and the first of them.
    pub moves: u8,
    pub first_move: MoveId,
    pub is_fixed: bool,
}

/// What an edge joins, and the moves on the board that it stands for.
pub struct Joint {
    pub sites: [SiteId; 2],
    pub moves: ArrayVec<[Square; 2], 4>,
    /// On a folded board, only a cycle with an odd number of these may unfold into one tour.
    pub is_twisted: bool,
}

pub struct Terrain {
    pub sites: Vec<Site>,
    pub edges: Vec<Joint>,
    pub ways: Vec<Way>,
    pub move_ids: Vec<ArrayVec<MoveId, 4>>,
    pub hub: Option<SiteId>,
    pub needs_twist: bool,
    /// For each set of leaps from a square, whether they make a turn.
    pub is_turn: [bool; 256],
    pub crossings: Crossings,
    site_of: HashMap<Square, SiteId>,
}

impl Terrain {
    /// `squares` has those of each site. An edge may also lead to the site after the last, the hub.
    fn new(board: &Board, squares: Vec<ArrayVec<Square, 4>>, edges: Vec<Joint>) -> Self {
        let (leaps, crossings) = (board.leaper().classic_leaps(), Crossings::new(board));
        let places = squares
            .iter()
            .zip(0..)
            .flat_map(|(squares, site)| squares.iter().map(move |&it| (it, site)));
        let site_of = places.collect();
        let hub = Some(squares.len() as SiteId)
            .filter(|hub| edges.iter().any(|it| it.sites.contains(hub)));
        let mut sites =
            Vec::from_iter(squares.into_iter().map(|squares| Site { squares, ..Site::default() }));
        sites.extend(hub.map(|_| Site { is_required: true, ..Site::default() }));

        let move_ids = Vec::from_iter(
            edges
                .iter()
                .map(|edge| ArrayVec::from_iter(edge.moves.iter().map(|&it| crossings.id(it)))),
        );
        let mut ways = Vec::with_capacity(2 * edges.len());
        for (edge, ids) in edges.iter().zip(&move_ids) {
            let [a, b] = edge.sites;
            for (from, to) in [(a, b), (b, a)] {
                let site = &mut sites[usize::from(from)];
                let is_taken = |leap: Leap| {
                    site.squares.first().is_some_and(|&here| {
                        edge.moves
                            .iter()
                            .any(|it| it.contains(&here) && it.contains(&here.after(leap)))
                    })
                };
                let leaps = leaps
                    .iter()
                    .enumerate()
                    .map(|(bit, &leap)| u8::from(is_taken(leap)) << bit)
                    .sum();
                site.ways.push(ways.len() as WayId);
                let first_move = ids.first().copied().unwrap_or(0);
                ways.push(Way { to, leaps, moves: ids.len() as u8, first_move, is_fixed: false });
            }
        }
        let is_turn = std::array::from_fn(|bits| {
            let taken =
                Vec::from_iter(leaps.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1));
            matches!(taken[..], [(_, a), (_, b)] if (a.down, a.right) != (-b.down, -b.right))
        });
        Self { sites, edges, ways, move_ids, hub, needs_twist: false, is_turn, crossings, site_of }
    }

    /// Without a symmetry. The hub's edges lead to any square, unless both ends are fixed.
    pub fn plain(question: &Question) -> Self {
        let (conditions, board) = (&question.conditions, &question.conditions.board);
        let (squares, leaps) = (Vec::from_iter(board.squares()), board.leaper().classic_leaps());
        let site = |square| squares.binary_search(&square).unwrap_or(0) as SiteId;
        let moves =
            squares.iter().flat_map(|&from| board.reached(from, &leaps).map(move |to| [from, to]));
        let moves = moves.filter(|[from, to]| from < to).map(|ends| (ends.map(site), Some(ends)));

        let ends = question.start.zip(conditions.end);
        let may_be_end = |&&square: &&Square| {
            !conditions.closed && ends.is_none_or(|(a, b)| [a, b].contains(&square))
        };
        let spokes = squares
            .iter()
            .filter(may_be_end)
            .map(|&it| ([site(it), squares.len() as SiteId], None));
        let edges = moves.chain(spokes).map(|(sites, ends)| Joint {
            sites,
            moves: ends.into_iter().collect(),
            is_twisted: false,
        });
        Self::new(
            board,
            squares.iter().map(|&it| [it].into_iter().collect()).collect(),
            edges.collect(),
        )
    }

    pub fn folded(board: &Board, folded: &Folded) -> Self {
        let joint = |edge: u32| {
            let mut moves =
                Vec::from_iter(folded.moves_of(edge).map(|[a, b]| [a.min(b), a.max(b)]));
            moves.dedup();
            let sites = folded.graph.ends(edge).map(|vertex| vertex as SiteId);
            Joint { sites, moves: moves.into_iter().collect(), is_twisted: folded.is_twisted(edge) }
        };
        let mut squares = Vec::<ArrayVec<Square, 4>>::new();
        for square in board.squares() {
            let site = folded.vertex_of(square) as usize;
            squares.resize(squares.len().max(site + 1), ArrayVec::new());
            squares[site].push(square);
        }
        let edges = (0..folded.graph.edge_count() as u32).map(joint).collect();
        Self { needs_twist: !folded.unfolds(false), ..Self::new(board, squares, edges) }
    }

    /// Has every cycle keep the start and the end.
    pub fn keeping_ends(mut self, question: &Question) -> Self {
        let ends = [question.start, question.conditions.end];
        for site in ends.into_iter().flatten().map(|square| self.site_of[&square]) {
            self.sites[usize::from(site)].is_required = true;
        }
        let fixed = match ends {
            [Some(start), Some(end)] if question.conditions.closed => {
                vec![self.way_along([start, end])]
            }
            _ if question.conditions.closed => Vec::new(),
            _ => ends.into_iter().flatten().map(|square| self.way_to_hub(square)).collect(),
        };
        for way in fixed.into_iter().flatten() {
            self.ways[way as usize].is_fixed = true;
            self.ways[way as usize ^ 1].is_fixed = true;
        }
        self
    }

    #[inline]
    pub fn way(&self, way: WayId) -> Way {
        self.ways[way as usize]
    }

    #[inline]
    pub fn site(&self, site: SiteId) -> &Site {
        &self.sites[usize::from(site)]
    }

    /// The ways of the cycle that a path on the board makes, one for each edge.
    pub fn ways_of(&self, path: &[Square], is_closed: bool) -> Vec<WayId> {
        let ends = [path[path.len() - 1], path[0]];
        let moves = path.array_windows().copied().chain(is_closed.then_some(ends));
        // A square that is its own image is where a symmetric tour turns back.
        let at_hub = path.iter().filter(|it| is_closed || ends.contains(it));
        let spokes = at_hub.filter_map(|&square| self.way_to_hub(square));
        let mut is_met = vec![false; self.edges.len()];
        let ways = moves.filter_map(|it| self.way_along(it)).chain(spokes);
        ways.filter(|way| !std::mem::replace(&mut is_met[*way as usize / 2], true)).collect()
    }

    /// Whether the ways meet two at a site, and are enough to have room for a change.
    pub fn is_cycle(&self, ways: &[WayId]) -> bool {
        let mut meeting = vec![0; self.sites.len()];
        ways.iter()
            .flat_map(|&way| [way, way ^ 1])
            .for_each(|way| meeting[usize::from(self.way(way).to)] += 1);
        ways.len() > 2 && meeting.iter().all(|count| [0, 2].contains(count))
    }

    /// The path on the board that a cycle stands for, from the question's start or to its end.
    pub fn path_of(&self, cycle: &Cycle, question: &Question) -> Vec<Square> {
        let mut neighbours = BTreeMap::<Square, Vec<Square>>::new();
        for way in ways_along(cycle) {
            for &[a, b] in &self.edges[way as usize / 2].moves {
                neighbours.entry(a).or_default().push(b);
                neighbours.entry(b).or_default().push(a);
            }
        }
        let (start, end) = (question.start, question.conditions.end);
        let loosest =
            neighbours.iter().min_by_key(|(_, around)| around.len()).map(|(&square, _)| square);
        let behind = end.filter(|_| start.is_some() && question.conditions.closed);
        let first = start.or(end).or(loosest).map(|first| (behind, first));
        let onward = |&(from, here): &(Option<Square>, Square)| {
            Some((Some(here), *neighbours.get(&here)?.iter().find(|&&it| Some(it) != from)?))
        };
        let steps = std::iter::successors(first, onward).take(neighbours.len());
        let mut path = Vec::from_iter(steps.map(|(_, square)| square));
        if start.is_none() && end.is_some() {
            path.reverse();
        }
        path
    }

    fn ways_from(&self, square: Square) -> impl Iterator<Item = (WayId, &Joint)> {
        self.site(self.site_of[&square])
            .ways
            .iter()
            .map(|&way| (way, &self.edges[way as usize / 2]))
    }

    fn way_along(&self, [from, to]: [Square; 2]) -> Option<WayId> {
        let has_move =
            |edge: &Joint| edge.moves.contains(&[from, to]) || edge.moves.contains(&[to, from]);
        self.ways_from(from).find(|(_, edge)| has_move(edge)).map(|(way, _)| way)
    }

    fn way_to_hub(&self, square: Square) -> Option<WayId> {
        self.ways_from(square).find(|(_, edge)| edge.moves.is_empty()).map(|(way, _)| way)
    }
}
