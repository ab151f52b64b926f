//! Puzzles of several grades, and their seeds.

use crate::Folder;

#[test]
fn a_booklet_has_the_puzzles_of_each_grade_in_the_order_given() {
    let folder = Folder::new();
    let set = |grades: &str| {
        let answer = folder
            .run(&format!("puzzle --size 5 --seed 3 --count 2 --format json --grade {grades}"));
        assert!(answer.code == 0 && answer.err.is_empty(), "{answer:?}");
        answer.out
    };
    let booklet = set("hard,_easy,medium");
    assert_eq!(booklet.lines().count(), 6);
    assert_eq!(booklet, ["hard", "easy", "medium"].map(set).concat());
}

#[test]
fn without_a_seed_the_puzzles_are_new_and_can_be_had_again() {
    let folder = Folder::new();
    let command = "puzzle --size 6 --grade easy,medium";
    let [first, second, third] = [(); 3].map(|()| folder.run(command));
    assert!(first.out != second.out || first.out != third.out);
    let seed = first.err.split(' ').skip_while(|&word| word != "--seed").nth(1).unwrap();
    assert_eq!(folder.run(&format!("{command} --seed {seed}")).out, first.out);
}

#[test]
fn grades_that_cannot_be_set_are_refused() {
    let folder = Folder::new();
    folder.assert_refuses("puzzle --grade easy,easy", "named twice");
    folder.assert_refuses("puzzle --grade easy,", "--grade");
    folder.assert_refuses("puzzle --grade easy,tough", "tough");
    folder.assert_refuses("puzzle --size 9 --grade easy,fiendish", "up to 64 squares");
    folder.assert_refuses("puzzle --grade easy,hard --format svg", "one puzzle");
}
