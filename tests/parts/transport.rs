use knights_tour::draw::Timing;
use knights_tour::playback::{Extent, Transport};

#[test]
fn loop_begins_again_when_the_end_is_known_only_after_the_last_step() {
    let so_far = Extent { first: 1, last: 3, is_final: false };
    let whole = Extent { is_final: true, ..so_far };
    for (looping, step) in [(true, 1), (false, 3)] {
        let mut transport = Transport::default();
        // Enough to play the steps, and then to rest for exactly as long as Loop does.
        for (extent, frames) in [(so_far, 8), (whole, 9)] {
            (0..frames).for_each(|_| transport.advance(0.25, extent, Timing::default(), looping));
        }
        assert_eq!((transport.step(whole), transport.is_playing(whole)), (step, looping));
    }
}
