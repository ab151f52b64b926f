//! The window, driven with made-up time and judged by what it paints.

mod animation;
mod best;
mod calm;
mod camera;
mod controls;
mod counting;
mod driver;
mod editing;
mod exporting;
mod file_jobs;
mod files;
mod hopping;
mod keeping;
mod looks;
mod marking;
mod pictures;
mod playing;
mod puzzles;
mod readable;
mod recursion;
mod searching;
mod storing;
mod surprises;
mod symmetry;
mod typing;
mod way_back;
