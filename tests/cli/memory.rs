//! Commands under `ulimit`.

use std::process::Command;

use crate::{Answer, Folder};

fn under(limit: &str, folder: &Folder, arguments: &str) -> Answer {
    let script = format!("ulimit {limit}; exec \"$0\" {arguments} --lang en");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_knights-tour")]).current_dir(folder.0.path());
    // Each thread takes from the limit, so their number must not depend on the computer.
    let output = shell.env("RAYON_NUM_THREADS", "2").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let code = output.status.code().unwrap_or_else(|| panic!("{arguments}: {output:?}"));
    Answer { code, out: text(output.stdout), err: text(output.stderr) }
}

#[test]
fn a_picture_too_large_for_the_memory_is_refused_with_a_width_that_fits() {
    for (limit, options, width) in [
        ("-v 200000", "--output a.png", 10_000),
        ("-d 50000", "--output a.png", 10_000),
        ("-d 50000", "--output a.png --size 1000000", 4000),
        ("-d 50000", "--output a.gif --size 3x4 --speed 100", 3000),
    ] {
        let folder = Folder::new();
        let refusal = under(limit, &folder, &format!("solve {options} --width {width}"));
        let names_limit = refusal.err.contains(&format!("ulimit {}", &limit[..2]));
        assert!(refusal.code == 2 && names_limit, "{refusal:?}");
        assert_eq!(folder.0.path().read_dir().unwrap().count(), 0);

        let fitting = refusal.err.split_once("A width of ").unwrap().1.split(' ').next().unwrap();
        let answer = under(limit, &folder, &format!("solve {options} --width {fitting}"));
        assert_eq!(answer.code, 0, "{options} at {fitting}: {answer:?}");
    }
}

#[test]
fn a_picture_without_a_width_is_refused_too() {
    for options in ["--size 120 --output a.png", "--size 500 --output a.svg"] {
        let refusal = under("-d 50000", &Folder::new(), &format!("solve {options}"));
        assert!(refusal.code == 2 && refusal.err.contains("This picture needs"), "{refusal:?}");
    }
}

#[test]
fn a_count_uses_what_the_limit_on_data_leaves_and_names_it() {
    let folder = Folder::new();
    let answer = under("-d 100000", &folder, "count --size 8 --closed");
    assert!(answer.code == 3 && answer.out.contains("left under ulimit -d"), "{answer:?}");
    let had = answer.out.split_once("more than the ").unwrap().1.split(' ').next().unwrap();
    assert!((70..=92).contains(&had.parse::<u32>().unwrap()), "{answer:?}");
}
