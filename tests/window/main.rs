//! The window, driven with made-up time and judged by what it paints.

mod animation;
mod camera;
mod controls;
mod driver;
mod editing;
mod file_jobs;
mod files;
mod keeping;
mod playing;
mod searching;
mod storing;
