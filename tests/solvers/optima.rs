//! Every goal under every kind of condition, held to plain enumeration.

use std::collections::BTreeMap;

use fastrand::Rng;
use knights_tour::board::Question;
use knights_tour::solve::{BestPathTask, Limits, Proof};
use knights_tour::tour::Path;
use knights_tour::{Goal, Outcome, Size, Symmetry};

use crate::best::figures;
use crate::referee::{Case, Place, places, square};
use crate::symmetric::{images, reverses, symmetric_board};

/// A question with a goal, in the referee's terms.
#[derive(Debug)]
struct Asked {
    case: Case,
    start: Option<Place>,
    symmetry: Option<Symmetry>,
    goal: Goal,
}

impl Asked {
    fn task(&self) -> BestPathTask {
        let mut question = Question::from(self.case.puzzle());
        question.start = self.start.map(square);
        question.conditions = question.conditions.with_symmetry(self.symmetry);
        BestPathTask::new(question, self.goal).unwrap()
    }

    /// Whether `path` is measured with the move back to its start.
    fn closes(&self, path: &[Place]) -> bool {
        self.case.is_move(path[0], path[path.len() - 1])
            && (path.len() > 2 || self.case.places().len() == 2)
            && (self.case.closed || self.goal.needs_tour())
    }

    /// The figure of `path`, with a sign that makes less the better.
    fn cost(&self, path: &[Place]) -> i64 {
        match self.goal {
            Goal::Crossings => figures(path, self.closes(path))[0] as i64,
            Goal::Turns => figures(path, self.closes(path))[1] as i64,
            _ => -(path.len() as i64),
        }
    }

    fn is_met_by(&self, path: &[Place]) -> bool {
        let has_symmetry = |symmetry| reverses(path, &images(&self.case, symmetry)).is_some();
        self.case.end.is_none_or(|end| end == path[path.len() - 1])
            && (!self.goal.needs_tour() || path.len() == self.case.places().len())
            && (!self.case.closed || self.closes(path))
            && (self.goal != Goal::Uncrossed || figures(path, self.closes(path))[0] == 0)
            && self.symmetry.is_none_or(has_symmetry)
    }

    fn every_answer(&self) -> Vec<Vec<Place>> {
        let all = self.case.places();
        let starts = match self.start {
            Some(start) => vec![start],
            None => all.clone(),
        };
        let mut unfinished: Vec<_> = starts.into_iter().map(|start| vec![start]).collect();
        let mut answers = Vec::new();
        while let Some(path) = unfinished.pop() {
            for &next in &all {
                if self.case.is_move(path[path.len() - 1], next) && !path.contains(&next) {
                    unfinished.push([&path[..], &[next]].concat());
                }
            }
            if self.is_met_by(&path) {
                answers.push(path);
            }
        }
        answers
    }
}

/// A board made of the squares of a random walk, so that it has a tour. Now and then it has two more.
fn walked_board(rng: &mut Rng) -> Case {
    let shapes = [
        (4, 5, (1, 2)),
        (4, 5, (1, 2)),
        (5, 5, (1, 2)),
        (4, 4, (0, 1)),
        (6, 6, (1, 3)),
        (7, 7, (2, 3)),
        (5, 5, (1, 1)),
    ];
    let (rows, cols, leaper) = rng.choice(shapes).unwrap();
    let mut case = Case { leaper, ..Case::rectangle(rows, cols, (0, 0), rng.u8(..3) == 0) };
    let mut free = case.places();
    rng.shuffle(&mut free);
    let wants_loop = rng.bool();
    let mut walk = vec![free.remove(0)];
    let length = rng.usize(4..=12);
    while walk.len() < 14
        && let Some(place) = free.iter().position(|&next| case.is_move(walk[walk.len() - 1], next))
    {
        walk.push(free.remove(place));
        if walk.len() >= length && (!wants_loop || case.is_move(walk[0], walk[walk.len() - 1])) {
            break;
        }
    }
    if rng.u8(..4) == 0 || walk.len() == 1 {
        walk.extend(free.drain(..2));
    }
    rng.shuffle(&mut walk);
    case.holes = free.into_iter().collect();
    case.start = walk[0];
    case.end = (rng.u8(..3) == 0).then_some(walk[1]);
    case
}

fn draw(rng: &mut Rng, goal: Goal) -> Asked {
    let any_symmetry = rng.choice(Symmetry::ALL);
    let is_symmetric = goal.needs_tour() && rng.u8(..3) == 0;
    let symmetry = if is_symmetric { any_symmetry } else { None };
    let case = match symmetry {
        None => walked_board(rng),
        Some(symmetry) => std::iter::repeat_with(|| symmetric_board(rng, symmetry))
            .find(|case| (3..=16).contains(&case.places().len()))
            .unwrap(),
    };
    Asked { start: rng.bool().then_some(case.start), case, symmetry, goal }
}

#[test]
fn small_boards_are_settled_and_proved_means_that_nothing_is_better() {
    let mut rng = Rng::with_seed(27);
    let mut seen = BTreeMap::<String, u32>::new();
    let mut count = |kind: String| *seen.entry(kind).or_default() += 1;
    for (seed, goal) in (0..3000).zip(Goal::ALL.into_iter().cycle()) {
        let asked = draw(&mut rng, goal);
        let task = asked.task();
        let answers = asked.every_answer();
        let solution = task.run(seed, None, &Limits::default().for_reports(100_000));
        let Outcome::Found(path) = &solution.outcome else {
            assert!(matches!(solution.outcome, Outcome::Impossible(_)), "{asked:?}");
            assert!(answers.is_empty(), "{asked:?}");
            count(format!("{goal:?} impossible"));
            continue;
        };
        assert!(answers.contains(&places(path)), "{asked:?}");

        let least = answers.iter().map(|path| asked.cost(path)).min().unwrap();
        let closed = answers.iter().filter(|path| asked.closes(path));
        let least_closed = closed.map(|path| asked.cost(path)).min();
        assert_eq!(asked.cost(&places(path)), least_closed.unwrap_or(least), "{asked:?}");

        let proof_for = |path: &[Place]| match asked.cost(path) {
            cost if cost == least => Proof::Complete,
            cost if asked.closes(path) && Some(cost) == least_closed => Proof::AmongClosedTours,
            _ => Proof::None,
        };
        let proof = solution.record.unwrap().proof;
        assert_eq!(proof, proof_for(&places(path)), "{asked:?}");

        // The window judges a path that is opened in the same way.
        let other = rng.choice(&answers).unwrap();
        let size = Size::new(asked.case.rows, asked.case.cols).unwrap();
        let opened = Path::from_squares(size, other.iter().copied().map(square)).into();
        let judged = task.judge(&opened, &Limits::default()).unwrap().proof;
        assert_eq!(judged, proof_for(other), "{other:?} for {asked:?}");

        let ends = [asked.start.is_some(), asked.case.end.is_some(), asked.case.closed];
        count(format!("{goal:?} {ends:?}"));
        count(format!("{:?}", asked.symmetry));
        count(format!("{:?}", asked.case.leaper));
        count(format!("found {proof:?}"));
        count(format!("judged {judged:?}"));
    }
    // Each goal in nine ways, four kinds of symmetry, five pieces, two proofs found and three judged.
    assert_eq!(seen.len(), 4 * 9 + 4 + 5 + 2 + 3, "{seen:#?}");
    assert!(seen.values().all(|&count| count >= 3), "{seen:#?}");
}
