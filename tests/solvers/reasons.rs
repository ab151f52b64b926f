//! Every reason is true and whole, and every expert puzzle is fair.
//!
//! A reason is *true* if each claim holds as it is worded. It is *whole* if its claims rule out every
//! square or number but the ones that it is left with.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use knights_tour::board::notation::square_name;
use knights_tour::board::{Conditions, Numbering, Question};
use knights_tour::messages::deductions::lines;
use knights_tour::solve::Limits;
use knights_tour::solve::puzzles::{
    Answers, BoardClaim, Deduction, Mistake, NewPuzzle, Placed, ReasonPart, Rule, Setter, Thesis,
    assist, deductions,
};
use knights_tour::{Board, Grade, Leaper, Size, Square};

use crate::claim_referee::{Choice, Sheet};

/// Each kind of thesis and claim, and the rarer forms that some take.
const KINDS: &str = "OnlySquare OnlyNumber Suppose Then NoSquare NoNumber OneSquareForTwo So Stuck \
    Found WrongNumber WrongLink Squares Joins ShortGaps InGap CannotReach SameSquare TwoLeft Failed \
    Fewest Searched Stands Ignoring NotInARow missing-end tour-end counted-out wrong-by-a-chain \
    shortest-chain";

/// The wrong entries that are tried on each puzzle.
const MISTAKES: usize = 8;

/// The most steps that follow a supposition in a fair puzzle.
const MOST_STEPS: usize = 3;

#[derive(Default)]
struct Tally {
    reasons: usize,
    kinds: BTreeMap<String, usize>,
}

impl Tally {
    /// Counts a thesis or a claim by the name of its variant.
    fn count_variant(&mut self, value: &impl std::fmt::Debug) {
        self.count(format!("{value:?}").split([' ', '(']).next().unwrap());
    }

    fn count(&mut self, kind: &str) {
        *self.kinds.entry(kind.into()).or_default() += 1;
    }
}

/// A puzzle at some point of its solution.
struct Position<'a> {
    puzzle: &'a NewPuzzle,
    sheet: Sheet,
}

impl Position<'_> {
    /// Checks each part of `reason`, on the board with what the parts before it have supposed.
    fn check(&self, reason: &[ReasonPart], tally: &mut Tally) {
        let size = self.puzzle.conditions.board.size();
        let mut sheet = self.sheet.clone();
        // What the first part leaves, and whether the parts so far have met a dead end.
        let mut first_left = Vec::new();
        let mut is_dead_end = false;
        for (part, line) in reason.iter().zip(lines(reason, size)) {
            assert!(!is_dead_end || matches!(part.thesis, Thesis::So(_)), "{line}");
            assert_names_what_it_marks(part, &line, &sheet, size);
            tally.count_variant(&part.thesis);
            let mut ruled_out = BTreeSet::new();
            for claim in &part.claims {
                tally.count_variant(claim);
                match claim {
                    BoardClaim::CannotReach { distance, .. } if distance.end.square.is_none() => {
                        tally.count("missing-end");
                    }
                    BoardClaim::Joins { tour_ends, .. } if !tour_ends.is_empty() => {
                        tally.count("tour-end");
                    }
                    _ => {}
                }
                ruled_out.extend(sheet.judge(claim));
            }
            let is_left = |choice: &Choice| !ruled_out.contains(choice);
            let for_number = |number| -> Vec<Choice> {
                sheet.empty().into_iter().map(|at| (number, at)).filter(is_left).collect()
            };
            let for_square = |square| -> Vec<Choice> {
                let at = sheet.index(square);
                sheet.missing().into_iter().map(|number| (number, at)).filter(is_left).collect()
            };
            let choices_of = |number, squares: &[Square]| -> Vec<Choice> {
                squares.iter().map(|&square| (number, sheet.index(square))).collect()
            };

            match part.thesis {
                Thesis::OnlySquare(step) => {
                    assert_eq!(for_number(step.number), [sheet.choice(step)], "{line}");
                }
                Thesis::OnlyNumber(step) => {
                    assert_eq!(for_square(step.square), [sheet.choice(step)], "{line}");
                }
                Thesis::Suppose(supposed) => {
                    let both = [for_number(supposed.number), for_square(supposed.square)];
                    let is_about_number = matches!(part.claims[0], BoardClaim::Squares { .. });
                    first_left.clone_from(&both[usize::from(!is_about_number)]);
                    assert!(first_left.len() == 2 && first_left.contains(&sheet.choice(supposed)));
                    if let Some(BoardClaim::TwoLeft(two)) = part.claims.last() {
                        assert!(two[0] != two[1]);
                        assert!(two.iter().all(|&one| first_left.contains(&sheet.choice(one))));
                    }
                    assert!(sheet.has_a_path_through(supposed), "it never fitted: {line}");
                    sheet.write(supposed);
                }
                Thesis::Then(step) => {
                    let both = [for_number(step.number), for_square(step.square)];
                    assert!(both.contains(&vec![sheet.choice(step)]), "{line}");
                    sheet.write(step);
                }
                Thesis::NoSquare(number) => {
                    assert!(sheet.missing().contains(&number));
                    is_dead_end = for_number(number).is_empty();
                }
                Thesis::NoNumber(square) => {
                    assert_eq!(sheet.number_on(square), None);
                    is_dead_end = for_square(square).is_empty();
                }
                Thesis::OneSquareForTwo([one, other], square) => {
                    let needs_square = |number| for_number(number) == choices_of(number, &[square]);
                    is_dead_end = one != other && needs_square(one) && needs_square(other);
                }
                Thesis::So(step) => {
                    let [BoardClaim::Failed(failed)] = part.claims[..] else { panic!("{line}") };
                    assert!(is_dead_end && reason[0].thesis == Thesis::Suppose(failed), "{line}");
                    first_left.retain(|&choice| choice != sheet.choice(failed));
                    assert_eq!(first_left, [sheet.choice(step)], "{line}");
                }
                Thesis::Stuck(number) => {
                    let Some(BoardClaim::Fewest { squares, .. }) = part.claims.last() else {
                        panic!("{line}")
                    };
                    first_left = for_number(number);
                    assert_eq!(first_left, choices_of(number, squares), "{line}");
                }
                Thesis::Found(step) => {
                    let [BoardClaim::Searched { number, squares }] = &part.claims[..] else {
                        panic!("{line}")
                    };
                    assert!(!squares.contains(&self.puzzle.answer.square_at(*number).unwrap()));
                    first_left.retain(|choice| !choices_of(*number, squares).contains(choice));
                    assert_eq!(first_left, [sheet.choice(step)], "{line}");
                }
                Thesis::WrongNumber(entry) if reason.len() > 1 => {
                    tally.count("wrong-by-a-chain");
                    sheet.write(entry);
                }
                Thesis::WrongNumber(entry) => assert!(!is_left(&sheet.choice(entry)), "{line}"),
                Thesis::WrongLink(link) => {
                    let [on_one, on_other] = link.map(|square| match sheet.number_on(square) {
                        Some(number) => vec![number],
                        None => for_square(square).iter().map(|choice| choice.0).collect(),
                    });
                    let mut beside = on_one.iter().flat_map(|&n| sheet.beside(n)).flatten();
                    assert!(beside.all(|number| !on_other.contains(&number)), "{line}");
                }
            }
        }
        let supposes = reason.len() > 1 && !matches!(reason[0].thesis, Thesis::Stuck(_));
        assert_eq!(is_dead_end, supposes, "{:?}", lines(reason, size));
        tally.reasons += 1;
    }

    fn check_step(&self, step: &Deduction, tally: &mut Tally) {
        assert_eq!(self.puzzle.answer.square_at(step.number), Some(step.square));
        self.check(&step.reason, tally);
        let (Thesis::OnlySquare(shown)
        | Thesis::OnlyNumber(shown)
        | Thesis::So(shown)
        | Thesis::Found(shown)) = step.reason.last().unwrap().thesis
        else {
            panic!("{step:?}")
        };
        assert_eq!((shown.number, shown.square), (step.number, step.square));

        assert_eq!(step.chain.is_empty(), step.rule != Rule::Suppose);
        if step.rule == Rule::Suppose && step.reason.len() == 1 {
            tally.count("counted-out");
            return;
        }
        let supposed = step.reason.iter().filter_map(|part| match part.thesis {
            Thesis::Suppose(placed) | Thesis::Then(placed) => Some(placed),
            _ => None,
        });
        assert!(supposed.eq(step.chain.iter().copied()));
        if let steps @ 1..=MOST_STEPS = step.chain.len().saturating_sub(1) {
            assert!(!self.sheet.has_a_chain_of(steps - 1), "there is a shorter chain: {step:?}");
            tally.count("shortest-chain");
        }
    }

    /// Makes a wrong link, or one or two wrong entries, and checks what is said against the first.
    fn check_mistake(
        &self,
        question: &Question,
        right: &Numbering,
        rng: &mut Rng,
        tally: &mut Tally,
    ) {
        let answer = &self.puzzle.answer;
        let mut empty: Vec<Square> =
            answer.squares().filter(|&square| self.sheet.number_on(square).is_none()).collect();
        rng.shuffle(&mut empty);
        let mut wrong = Vec::new();
        let mut links = Vec::new();
        if rng.u8(..4) == 0 {
            links.push([empty[0], rng.choice(self.sheet.neighbours_of(empty[0])).unwrap()]);
        } else {
            for &square in empty.iter().take(rng.usize(1..=2)) {
                // A number of the right colour is the harder to refute.
                let later = answer.step_at(square).unwrap() + 2 * rng.u64(1..4);
                wrong.push(((later - 1) % answer.len() + 1, square));
            }
        }
        let answers = Answers::One(answer.clone(), self.puzzle.grade);
        let written = right.with(wrong);
        let told = assist(question, &answers, &written, &links, &Limits::default()).unwrap();
        let Some(first) = told.refutation.first() else { return };
        assert_eq!(first.thesis, told.mistakes[0].thesis());
        let ignored = match first.claims.first() {
            Some(BoardClaim::Ignoring(entries)) => &entries[..],
            _ => &[],
        };
        let ignored = ignored.iter().map(|entry| Mistake::Number(entry.number, entry.square));
        assert!(ignored.eq(told.mistakes[1..].iter().copied()));
        self.check(&told.refutation, tally);
    }
}

/// Each square that the claims mark is in the `line`, by its name or by its number. Each square that
/// the claims' sentences name is marked.
fn assert_names_what_it_marks(part: &ReasonPart, line: &str, sheet: &Sheet, size: Size) {
    assert!(!line.contains("%{") && !line.contains("claim."), "{line}");
    let words = |text: &'_ str| -> BTreeSet<String> {
        text.split(|c: char| !c.is_ascii_alphanumeric()).map(String::from).collect()
    };
    let in_line = words(line);
    let marked: Vec<Square> = part.claims.iter().flat_map(BoardClaim::squares).collect();
    for &square in &marked {
        let by_number = sheet.number_on(square).is_some_and(|n| in_line.contains(&n.to_string()));
        assert!(by_number || in_line.contains(&square_name(square, size)), "{square:?}: {line}");
    }
    let names: Vec<String> = marked.iter().map(|&square| square_name(square, size)).collect();
    let (_, sentences) = line.split_once('.').unwrap();
    for word in words(sentences) {
        let is_square = matches!(word.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]);
        assert!(!is_square || names.contains(&word), "{word} is not marked: {line}");
    }
}

fn board(rows: u32, cols: u32) -> Board {
    Board::new(Size::new(rows, cols).unwrap())
}

/// Open and closed tours, holes and other pieces, each with its piece's leap.
fn blanks() -> Vec<(Conditions, [u32; 2])> {
    let closed = |board: Board| Conditions::from(board).with_closed(true);
    let wazir = |board: Board| board.with_leaper(Leaper::new(0, 1).unwrap()).unwrap();
    let holed = board(6, 6).with_holes([Square::new(0, 0), Square::new(0, 1)]).unwrap();
    vec![
        (board(5, 5).into(), [1, 2]),
        (board(6, 6).into(), [1, 2]),
        (closed(board(6, 6)), [1, 2]),
        (holed.into(), [1, 2]),
        (wazir(board(6, 6)).into(), [0, 1]),
        (closed(wazir(board(6, 6))), [0, 1]),
        (board(8, 8).into(), [1, 2]),
    ]
}

/// Checks the reason for each step of `puzzle`, and those against some mistakes on the way.
fn check_puzzle(puzzle: &NewPuzzle, leap: [u32; 2], rng: &mut Rng, tally: &mut Tally) {
    let mut question = Question::from(puzzle.conditions.clone());
    // A set puzzle gives both ends of the tour, but a typed one need not.
    let is_as_set = rng.u8(..3) != 0;
    if !is_as_set {
        let end = puzzle.answer.square_at(rng.choice([1, puzzle.answer.len()]).unwrap()).unwrap();
        question.conditions.givens = question.conditions.givens.without(end);
    }
    let conditions = &question.conditions;
    let mut sheet = Sheet::new(puzzle.answer.squares().collect(), leap, conditions.closed);
    for (number, square) in conditions.givens.iter() {
        sheet.write(Placed { number, square });
    }
    let answer = Some(&puzzle.answer).filter(|_| is_as_set);
    let steps = deductions(&question, answer, &Limits::default()).unwrap();

    let mut position = Position { puzzle, sheet };
    let mut right = Numbering::default();
    for step in &steps {
        position.check_step(step, tally);
        if rng.usize(..steps.len()) < MISTAKES {
            position.check_mistake(&question, &right, rng, tally);
        }
        position.sheet.write(Placed { number: step.number, square: step.square });
        right = right.with([(step.number, step.square)]);
    }
    if is_as_set {
        assert!(position.sheet.missing().is_empty());
        if puzzle.grade == Grade::Expert {
            assert_is_fair(&steps);
        }
    }
}

fn assert_is_fair(steps: &[Deduction]) {
    let supposing: Vec<&Deduction> =
        steps.iter().filter(|step| step.rule == Rule::Suppose).collect();
    assert!((1..=4).contains(&supposing.len()), "{} suppositions", supposing.len());
    assert!(supposing.iter().all(|step| step.chain.len() <= 1 + MOST_STEPS), "{supposing:?}");
    assert!(supposing.iter().any(|step| step.reason.len() > 1), "nothing is supposed");
}

fn check_reasons(count: usize, seed: u64) {
    let limits = &Limits::default();
    let mut setters = Vec::new();
    for (conditions, leap) in blanks() {
        for grade in Grade::ALL {
            setters.push((Setter::new(&conditions.clone().into(), grade, limits).unwrap(), leap));
        }
    }
    let mut rng = Rng::with_seed(seed);
    let mut tally = Tally::default();
    while tally.reasons < count {
        for (setter, leap) in &setters {
            let puzzle = setter.set(rng.u64(..), limits).unwrap();
            check_puzzle(&puzzle, *leap, &mut rng, &mut tally);
        }
    }
    println!("{} reasons: {:?}", tally.reasons, tally.kinds);
    let unseen = KINDS.split_whitespace().filter(|kind| !tally.kinds.contains_key(*kind));
    assert_eq!(unseen.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_reason_is_true_and_whole() {
    check_reasons(4_000, 1);
}

#[test]
#[ignore = "it checks 100,000 reasons, to meet the rarest kinds often"]
fn very_many_reasons_are_true_and_whole() {
    check_reasons(100_000, 2);
}
