/// Why no path at all meets a question, not even one that leaves squares out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPath {
    /// No moves lead from the start to the end.
    EndOutOfReach,
    /// A loop is asked for, and the end is not one move from the start.
    EndFarFromStart,
    /// No loop passes through the squares that are fixed, or there is none at all.
    NoLoop,
    /// There are such paths, but each crosses itself.
    EveryOneCrosses,
}
