//! A printed sheet is known by its seed, so a seed must go on setting the same puzzle.

use knights_tour::board::Conditions;
use knights_tour::board::notation::square_name;
use knights_tour::solve::Limits;
use knights_tour::solve::puzzles::Setter;
use knights_tour::{Board, Grade, Size};

/// The grade, the board's side, the seed, and each given number with its square.
const PRINTED: [(Grade, u32, u64, &str); 12] = [
    (Grade::Easy, 6, 1, "1f1 4f2 8f4 10c5 11a6 16c3 17b1 21f5 23b3 27f3 28d2 36a1"),
    (
        Grade::Easy,
        8,
        0,
        "1h5 4d6 7a8 8c7 10b8 18f2 20g3 21e2 23h3 29d3 33d5 37h7 38f8 41g6 42h8 48d8 \
         51b5 54a1 55c2 57b1 59a4 64h6",
    ),
    (
        Grade::Easy,
        8,
        7,
        "1a8 4b2 7g2 10h2 11f1 15c4 21h7 23h3 25e2 28c1 31c2 34b8 35d7 42g3 44f4 46f6 \
         52g7 54h4 57f7 58e5 60h6 64a7",
    ),
    (Grade::Medium, 6, 1, "1c6 9d3 10c1 17e2 20a3 22d6 23b5 26e3 30f6 32b6 36f2"),
    (
        Grade::Medium,
        8,
        0,
        "1h3 6h8 9b7 12b8 14b4 21e6 22f8 26f4 38h2 42a3 44b6 47d5 49d1 50b2 54c1 60a5 \
         61b3 63c2 64e1",
    ),
    (
        Grade::Medium,
        8,
        7,
        "1h8 8c6 12f1 13e3 17c5 19c1 22h3 26h5 29f6 32e6 36b1 37a3 40d5 49h6 52f5 55f4 \
         57e1 61a5 64a8",
    ),
    (Grade::Hard, 6, 1, "1e6 10e1 19f5 22f4 24b2 26f2 33b1 36d6"),
    (Grade::Hard, 8, 0, "1a1 4b7 7c7 10c4 18h1 21e1 24g6 29f6 35b2 42h7 49g7 52g8 54c8 59e5 64b1"),
    (
        Grade::Hard,
        8,
        7,
        "1d1 4c5 8d4 9c2 16h6 19f5 25f3 30g3 33c4 36a7 44d2 48c3 51e2 54g5 58b8 64a1",
    ),
    (Grade::Fiendish, 6, 1, "1b6 8c6 13d2 17a1 24e6 33f4 36e4"),
    (Grade::Fiendish, 8, 0, "1h6 4f3 10h5 21f2 27a3 32e6 40d7 44e4 45f6 53g5 57c3 60c6 64g8"),
    (
        Grade::Fiendish,
        8,
        7,
        "1e4 8f8 15e2 25g4 29a6 32a5 33b7 40b6 42c3 47b1 50h2 51f3 54b2 57d5 60h4 64a1",
    ),
];

#[test]
fn a_seed_sets_the_puzzle_that_it_always_has() {
    let limits = &Limits::default();
    for (grade, side, seed, printed) in PRINTED {
        let size = Size::new(side, side).unwrap();
        let setter =
            Setter::new(&Conditions::from(Board::new(size)).into(), grade, limits).unwrap();
        let givens = setter.set(seed, limits).unwrap().conditions.givens;
        let named = |(number, square)| format!("{number}{}", square_name(square, size));
        let givens: Vec<String> = givens.iter().map(named).collect();
        assert_eq!(givens.join(" "), printed, "{grade:?}, seed {seed}");
    }
}
