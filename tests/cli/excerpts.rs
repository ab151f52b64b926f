//! `--steps` and `--step-at` on a path that is shorter than its board.

use crate::Folder;

/// The longest path on 4×4 has 15 squares.
const SHORT: &str = "solve --size 4 --best length";

#[test]
fn steps_past_the_end_are_refused_with_the_length() {
    let folder = Folder::new();
    folder.write("old.txt", "old");
    for format in ["moves", "coords", "json", "moves --output old.txt"] {
        for steps in ["16..16", "10..16"] {
            let arguments = format!("{SHORT} --steps {steps} --format {format}");
            folder.assert_refuses(&arguments, "ends at step 15");
        }
    }
    assert_eq!(folder.read("old.txt"), "old");
    let last = folder.run(&format!("{SHORT} --steps 14..15"));
    assert_eq!((last.code, last.out.split(' ').count()), (0, 2));
}

#[test]
fn a_square_that_is_left_out_has_step_0_and_a_remark() {
    // No move reaches the middle of 3×3.
    let answer = Folder::new().run("solve --size 3 --best length --step-at b2");
    assert_eq!((answer.code, answer.out.as_str()), (0, "0\n"));
    assert!(answer.err.contains("ends at step 8, and leaves out b2"), "{answer:?}");
}
