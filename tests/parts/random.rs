//! A seed draws the same on every computer.

use fastrand::Rng;
use knights_tour::solve::PortableRng;

/// Stored tours were made with fastrand's own methods, on 64-bit computers.
#[cfg(target_pointer_width = "64")]
#[test]
fn the_draws_are_those_of_fastrand_on_64_bits() {
    for seed in 0..100 {
        let mut ours = Rng::with_seed(seed);
        let mut theirs = Rng::with_seed(seed);
        let length = seed as usize % 20;
        let mut permuted: Vec<usize> = (0..length).collect();
        let mut shuffled = permuted.clone();
        ours.permute(&mut permuted);
        theirs.shuffle(&mut shuffled);
        assert_eq!(permuted, shuffled);
        assert_eq!(ours.pick(0..length), theirs.choice(0..length));
        assert_eq!(ours.index_below(length + 1), theirs.usize(..=length));
    }
}

#[test]
fn a_place_is_drawn_from_64_bits_whatever_the_pointer_width() {
    let mut ours = Rng::with_seed(1);
    let mut wide = Rng::with_seed(1);
    for length in 1..100 {
        assert_eq!(ours.index_below(length) as u64, wide.u64(..length as u64));
    }
}
