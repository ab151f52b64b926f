//! Small parts, each by itself. They stand here, so that the library is not compiled a second time.

mod bitboard;
mod board_files;
mod clock;
mod examples;
mod lettering;
mod memory;
mod notation;
mod numbers;
mod palette;
mod random;
mod transport;
mod worker;
