//! The table of engines: no engine and no question passes over a condition.

use std::collections::BTreeMap;

use fastrand::Rng;
use knights_tour::board::{Leap, Need, Question, Symmetry};
use knights_tour::solve::engines::{AnnealInput, Budget, Ending};
use knights_tour::solve::{
    Amount, Asker, Counting, Engine, Limits, Method, OrderedTours, Precision, Refusal, Solver,
    Task, Unanswered, count, sample,
};
use knights_tour::{Goal, Outcome, Puzzle};

use crate::referee::{Case, Place, place, places, square};
use crate::symmetric::{images, reverses, symmetric_board};

/// A puzzle, and all its tours as plain enumeration finds them.
#[derive(Debug)]
struct Trial {
    puzzle: Puzzle,
    order: Vec<Leap>,
    tours: Vec<Vec<Place>>,
}

impl Trial {
    fn new(case: &Case, symmetry: Option<Symmetry>) -> Self {
        let mut tours = case.every_tour(&case.moves());
        let mut puzzle = case.puzzle();
        if let Some(symmetry) = symmetry {
            let images = images(case, symmetry);
            tours.retain(|tour| reverses(tour, &images).is_some());
            puzzle = puzzle.symmetric(symmetry).unwrap();
        }
        let order = case.moves().into_iter().map(|(down, right)| Leap { down, right }).collect();
        Self { puzzle, order, tours }
    }

    fn giving(self, step: u64, place: Place) -> Self {
        let tours =
            self.tours.into_iter().filter(|tour| tour[step as usize - 1] == place).collect();
        Self { puzzle: self.puzzle.giving([(step, square(place))]).unwrap(), tours, ..self }
    }

    /// A trial with the `need`, and the same without it. A new need stops the build here.
    fn pair(need: Need, rng: &mut Rng) -> [Self; 2] {
        let symmetry = rng.choice(Symmetry::ALL).unwrap();
        let (rows, cols) = rng.choice([(3, 4), (3, 7), (4, 5)]).unwrap();
        let plain = Case::rectangle(rows, cols, (0, rng.u32(..2)), false);
        let mut shaped = || {
            let mut boards = std::iter::repeat_with(|| symmetric_board(rng, symmetry));
            boards.find(Case::has_tour).unwrap()
        };
        let ((with, symmetry), without) = match need {
            Need::Givens => {
                let trial = Self::new(&plain, None);
                let step = rng.usize(2..10);
                let place = rng.choice(&trial.tours).map_or((1, 2), |tour| tour[step - 1]);
                return [trial.giving(step as u64, place), Self::new(&plain, None)];
            }
            Need::Symmetry => {
                let case = shaped();
                ((case.clone(), Some(symmetry)), case)
            }
            Need::End => {
                ((Case { end: Some((rows - 1, rng.u32(..cols))), ..plain.clone() }, None), plain)
            }
            Need::Closed if cols == 4 => ((Case { closed: true, ..plain.clone() }, None), plain),
            Need::Closed => {
                let case = shaped();
                ((case.clone(), None), Case { closed: false, ..case })
            }
            Need::Piece => {
                let small = Case::rectangle(3, 4, plain.start, false);
                ((Case { leaper: (0, 1), ..small.clone() }, None), small)
            }
            Need::Holes => {
                ((Case { holes: [(1, rng.u32(..cols))].into(), ..plain.clone() }, None), plain)
            }
        };
        [Self::new(&with, symmetry), Self::new(&without, None)]
    }

    #[track_caller]
    fn assert_answered(&self, tour: Option<Vec<Place>>) {
        match tour {
            Some(tour) => assert!(self.tours.contains(&tour), "{tour:?} for {self:?}"),
            None => assert!(self.tours.is_empty(), "no tour for {self:?}"),
        }
    }

    #[track_caller]
    fn assert_counted(&self, amount: Option<Amount>) {
        let count = self.tours.len() as f64;
        let is_near = |amount: Amount| match amount.estimate() {
            Some(estimate) => {
                let error = (10_f64.powf(estimate.log10()) / count - 1.0).abs();
                error < 4.0 * estimate.margin + 0.01
            }
            None => amount == Amount::Exact(self.tours.len().into()),
        };
        assert!(amount.clone().map_or(count == 0.0, is_near), "{amount:?} for {self:?}");
    }

    /// Asks an engine every question that it has a function for.
    fn ask_engine(&self, engine: Engine) {
        let puzzle = &self.puzzle;
        let row = engine.capabilities();
        let limits = &Limits::default();
        let question = &Question::from(puzzle.clone());
        if let Some(solve) = row.solve {
            let search = solve(puzzle, &Method::default(), limits);
            assert_ne!(search.ending, Ending::Unfinished, "{engine:?} on {self:?}");
            if search.ending == Ending::Found {
                self.assert_answered(Some(places(&search.walk.unwrap())));
            } else {
                self.assert_answered(None);
            }
        }
        if let Some(count) = row.count {
            self.assert_counted(Some(Amount::Exact(count(question, limits).unwrap())));
        }
        if let Some(estimate) = row.estimate {
            let mut estimator = estimate(question, Rng::with_seed(1));
            self.assert_counted((0..3).filter_map(|_| estimator.improve(limits).unwrap()).last());
        }
        if let Some(list) = row.list {
            let mut walk = list(puzzle, &self.order);
            let mut listed = Vec::new();
            while walk.advance() {
                if let Some(tour) = walk.tour() {
                    listed.push(places(&tour));
                }
            }
            assert_eq!(listed, self.tours, "{self:?}");
        }
        if let Some((improve, first)) = row.improve.zip(self.tours.first()) {
            let paths = vec![first.iter().copied().map(square).collect()];
            let question = question.clone();
            let goal = Goal::Crossings;
            let input =
                AnnealInput { question, goal, seed: 0, paths, bound: 0, budget: Budget::Quick };
            let path = improve(&input, &limits.for_reports(20)).unwrap_or(input.paths[0].clone());
            self.assert_answered(Some(path.into_iter().map(place).collect()));
        }
        if let Some(sample) = row.sample {
            let mut drawn = None;
            sample(puzzle, 1, 0, limits, &mut |tour| {
                drawn = Some(places(&tour));
                Ok(())
            })
            .unwrap();
            self.assert_answered(drawn);
        }
    }

    /// Asks every question as the program does, and returns the refusals.
    fn ask_questions(&self) -> Vec<Unanswered> {
        let puzzle = &self.puzzle;
        let limits = &Limits::default();
        let question = Question::from(puzzle.clone());
        let solved = Solver::ALL.map(|solver| {
            let task = Task::new(puzzle.clone(), Method { solver, ..Method::default() })?;
            match task.run(limits).outcome {
                Outcome::Found(tour) => self.assert_answered(Some(places(&tour))),
                Outcome::Impossible(_) => self.assert_answered(None),
                other => panic!("{other:?} for {self:?}"),
            }
            Ok(())
        });
        let counted = count(&question, limits)
            .map(|(total, _)| self.assert_counted(Some(Amount::Exact(total))));
        let precision = Precision::Estimate { seed: 1, goal: 0.1 };
        let (counts, estimated) = Counting { question, precision, by_start: false }.collect(limits);
        let estimated = estimated.map(|()| self.assert_counted(counts.total));
        let listed =
            OrderedTours::new(puzzle, &self.order).map_err(Unanswered::from).map(|mut tours| {
                let tours = std::iter::from_fn(|| tours.next(limits).unwrap());
                let listed: Vec<_> = tours.map(|tour| places(&tour)).collect();
                assert_eq!(listed, self.tours, "{self:?}");
            });
        let sampled = sample(puzzle, 2, 0, limits, &mut |tour| {
            self.assert_answered(Some(places(&tour)));
            Ok(())
        });
        solved
            .into_iter()
            .chain([counted, estimated, listed, sampled])
            .filter_map(Result::err)
            .collect()
    }
}

#[test]
fn every_engine_and_question_meets_each_condition_or_refuses_it_by_name() {
    let mut rng = Rng::with_seed(1);
    let mut telling = BTreeMap::new();
    for need in Need::ALL.into_iter().cycle().take(30 * Need::ALL.len()) {
        let [trial, without] = Trial::pair(need, &mut rng);
        let conditions = Question::from(trial.puzzle.clone()).conditions;
        let needs: Vec<Need> = conditions.needs().collect();
        let is_named = |refusal: &Refusal| match refusal {
            Refusal::Unmet { need, .. } => needs.contains(need),
            _ => false,
        };
        assert!(needs.contains(&need));
        for engine in Engine::ALL {
            match engine.admits(Asker::Count, &conditions) {
                Ok(()) => trial.ask_engine(engine),
                Err(refusal) => assert!(is_named(&refusal), "{refusal:?} for {trial:?}"),
            }
        }
        for unanswered in trial.ask_questions() {
            assert!(
                matches!(&unanswered, Unanswered::Refused(refusal) if is_named(refusal)),
                "{unanswered:?} for {trial:?}"
            );
        }
        let cases = telling.entry(need.key()).or_insert(0);
        if trial.tours != without.tours {
            *cases += 1;
        }
    }
    // Only where a condition changes the answer could an engine be caught passing over it.
    assert!(telling.values().all(|&cases| cases >= 8), "{telling:?}");
}
