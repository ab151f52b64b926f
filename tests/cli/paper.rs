//! PDFs, and the size of pictures. PDFs are read back by poppler, as a viewer would read them.

use std::fs::File;
use std::io::BufReader;
use std::process::Command;

use resvg::tiny_skia::Pixmap;

use crate::Folder;

const A4: [u32; 2] = [595, 842];
const A3: [u32; 2] = [842, 1191];
const LETTER: [u32; 2] = [612, 792];

/// Each page with one pixel to the point.
fn pages_in(folder: &Folder) -> Vec<Pixmap> {
    let mut poppler = Command::new("pdftoppm");
    poppler.args(["-png", "-r", "72", "made.pdf", "page"]).current_dir(folder.0.path());
    let output = poppler.output().expect("these tests need pdftoppm, of poppler-utils");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let entries = folder.0.path().read_dir().unwrap();
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "png"));
    files.sort();
    files.iter().map(|file| Pixmap::load_png(file).unwrap()).collect()
}

#[track_caller]
fn pages(arguments: &str) -> Vec<Pixmap> {
    let folder = Folder::new();
    let answer = folder.run(&format!("{arguments} --output made.pdf"));
    assert_eq!(answer.code, 0, "{answer:?}");
    pages_in(&folder)
}

/// Poppler rounds a size up.
#[track_caller]
fn assert_size(page: &Pixmap, size: [u32; 2]) {
    let found = [page.width(), page.height()];
    assert!(found[0].abs_diff(size[0]) <= 1 && found[1].abs_diff(size[1]) <= 1, "{found:?}");
}

/// The white at the left, top, right and bottom.
fn margins(page: &Pixmap) -> [u32; 4] {
    let width = page.width();
    let height = page.height();
    let inked = (0..).zip(page.pixels()).filter(|(_, pixel)| pixel.blue() < 250);
    inked.fold([u32::MAX; 4], |[left, top, right, bottom], (index, _)| {
        let x = index % width;
        let y = index / width;
        [left.min(x), top.min(y), right.min(width - 1 - x), bottom.min(height - 1 - y)]
    })
}

fn is_grey(page: &Pixmap) -> bool {
    page.pixels().iter().all(|pixel| pixel.red() == pixel.green() && pixel.green() == pixel.blue())
}

#[test]
fn a_poster_fills_its_paper_within_the_margins() {
    for (paper, size) in [("a4", A4), ("a3", A3), ("letter", LETTER)] {
        let pages = pages(&format!("solve --paper {paper}"));
        assert_eq!(pages.len(), 1);
        assert_size(&pages[0], size);
        let [left, top, right, bottom] = margins(&pages[0]);
        assert!([left, right].iter().all(|margin| (35..70).contains(margin)), "{left} {right}");
        assert!(top.abs_diff(bottom) < 40, "{top} {bottom}");
    }
}

#[test]
fn the_paper_is_turned_for_a_wide_board() {
    assert_size(&pages("solve --size 5x12 --paper a4")[0], [A4[1], A4[0]]);
    assert_size(&pages("solve --size 12x5 --paper a4")[0], A4);
}

#[test]
fn the_paper_follows_the_region_in_the_order_of_posix() {
    for (settings, size) in [
        ("", A4),
        ("LANG=en_US.UTF-8", LETTER),
        ("LANG=es_MX@modifier", LETTER),
        ("LANG=zh_CN.UTF-8", A4),
        ("LANG=en_US.UTF-8 LC_PAPER=en_GB.UTF-8", A4),
        ("LANG=en_GB.UTF-8 LC_PAPER=en_US.UTF-8", LETTER),
        ("LC_PAPER=en_GB.UTF-8 LC_ALL=en_CA.UTF-8", LETTER),
        ("LC_PAPER=en_US.UTF-8 LC_ALL=C", A4),
        ("LANG=en_US.UTF-8 LC_PAPER= LC_ALL=", LETTER),
        ("LANG=de_DE.UTF-8 LANGUAGE=en_US LC_MESSAGES=en_US.UTF-8", A4),
        ("LANG=en_US.UTF-8 LANGUAGE=en_GB", LETTER),
    ] {
        let folder = Folder::new();
        let mut command = folder.command("solve --size 5 --output made.pdf");
        command.env_remove("LC_ALL").env_remove("LC_PAPER").env_remove("LANG");
        command.envs(settings.split_whitespace().map(|setting| setting.split_once('=').unwrap()));
        assert!(command.output().unwrap().status.success());
        assert!(pages_in(&folder)[0].width().abs_diff(size[0]) <= 1, "{settings}");
    }
}

#[test]
fn the_systems_fonts_are_left_alone_where_the_bundled_ones_will_do() {
    let folder = Folder::new();
    // Fontconfig would complain of this file as it starts.
    folder.write("fonts.conf", "not XML");
    for language in ["en", "zh"] {
        let arguments = format!("puzzle --size 6 --seed 1 --lang {language} --output made.pdf");
        let mut command = folder.command(&arguments);
        let output = command.env("FONTCONFIG_FILE", folder.path("fonts.conf")).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && !said.contains("Fontconfig"), "{output:?}");
    }
}

#[test]
fn sheets_have_their_pages_and_only_greys() {
    for (options, count) in [
        ("--count 5", 2),
        ("--count 5 --answers", 3),
        ("--count 7 --per-page 6", 2),
        ("--count 3 --per-page 1 --answers --lang zh", 4),
    ] {
        let pages = pages(&format!("puzzle --size 6 --seed 1 --paper a4 {options}"));
        assert_eq!(pages.len(), count, "{options}");
        for page in &pages {
            assert!(is_grey(page) && margins(page).iter().all(|&margin| margin >= 34), "{options}");
        }
    }
}

#[test]
fn every_rule_of_a_grid_shows_on_a_coarse_screen() {
    for size in [6, 8, 12] {
        let page =
            pages(&format!("puzzle --size {size} --seed 1 --per-page 4 --paper a4")).remove(0);
        let rows = page.pixels().chunks(page.width() as usize);
        let dark_pixels = rows.map(|row| row.iter().filter(|pixel| pixel.red() < 150).count());
        let is_in_a_rule: Vec<bool> = dark_pixels.map(|dark| dark > 230).collect();
        let rules = is_in_a_rule.windows(2).filter(|pair| !pair[0] && pair[1]).count();
        assert_eq!(rules, size + 1);
    }
}

#[test]
fn chinese_needs_no_font() {
    let folder = Folder::new();
    let [english, chinese] = ["en", "zh"].map(|language| {
        folder.run(&format!("puzzle --size 6 --seed 1 --lang {language} --output made.pdf"));
        pages_in(&folder).remove(0)
    });
    let pdf = std::fs::read(folder.path("made.pdf")).unwrap();
    assert!(english != chinese && !pdf.windows(5).any(|bytes| bytes == b"/Font"));
    assert!(margins(&chinese)[1] < 45, "the title is missing");
}

#[test]
fn a_picture_has_the_width_that_is_asked_for() {
    let folder = Folder::new();
    for (size, width) in [("8", 333), ("5x12", 4000), ("300", 1000)] {
        folder.run(&format!("solve --size {size} --width {width} --output tour.png"));
        assert_eq!(Pixmap::load_png(folder.path("tour.png")).unwrap().width(), width, "{size}");
    }
    folder.run("solve --size 5 --width 321 --output tour.gif");
    let gif = gif::Decoder::new(BufReader::new(File::open(folder.path("tour.gif")).unwrap()));
    assert_eq!(gif.unwrap().width(), 321);
    assert!(folder.run("solve --width 777 --format svg").out.contains(r#" width="777""#));
}

#[test]
fn what_would_fit_is_named_and_does_fit() {
    let folder = Folder::new();
    folder.write("old.pdf", "old");
    folder.assert_refuses("solve --size 2000 --paper a4 --output old.pdf", "too fine for A4");
    folder.assert_refuses("puzzle --size 20 --per-page 6 --paper a4 --output old.pdf", "would fit");
    assert_eq!(folder.read("old.pdf"), "old");

    let refusal = folder.run("solve --size 3x4 --width 60000 --output tour.gif").err;
    let width = refusal.split_once("A width of ").unwrap().1.split(' ').next().unwrap();
    let width: u32 = width.replace(',', "").parse().unwrap();
    folder
        .assert_refuses(&format!("solve --size 3x4 --width {} --output a.gif", width + 100), "fit");
    let fitting = format!("solve --size 3x4 --width {width} --frequency 1 --output tour.gif");
    assert_eq!(folder.run(&fitting).code, 0);
}

#[test]
fn an_option_for_another_format_is_refused() {
    let folder = Folder::new();
    folder.assert_refuses("solve --paper a3", "--paper is for a PDF");
    folder.assert_refuses("puzzle --answers", "--answers is for a PDF");
    folder.assert_refuses("solve --width 500 --output tour.pdf", "A PDF takes --paper");
}

fn ink(page: &Pixmap) -> usize {
    page.pixels().iter().filter(|pixel| pixel.blue() < 128).count()
}

#[test]
fn a_worksheet_is_followed_by_its_key() {
    for options in
        ["--solver backtrack --trace 60", "--solver warnsdorff --closed --trace 30 --lang zh"]
    {
        let pages = pages(&format!("solve --size 6 --paper letter {options}"));
        let [sheet, key] = &pages[..] else { panic!("{} pages", pages.len()) };
        assert!(ink(key) > ink(sheet) + 500, "{} and {}", ink(sheet), ink(key));
        for page in &pages {
            assert!(is_grey(page) && margins(page).iter().all(|&margin| margin >= 34), "{options}");
        }
    }
}

#[test]
fn a_title_of_any_length_keeps_within_the_margins_and_names_the_pdf() {
    let titles = ["(a)_\\_<b>_&_100%".to_owned(), "Week_".repeat(300), "W".repeat(900)];
    for command in ["solve", "solve --solver backtrack --trace 9", "puzzle --seed 1 --answers"] {
        let plain = pages(&format!("{command} --size 6"));
        for title in &titles {
            let folder = Folder::new();
            let answer =
                folder.run(&format!("{command} --size 6 --title {title} --output made.pdf"));
            assert_eq!(answer.code, 0, "{answer:?}");
            let pages = pages_in(&folder);
            assert_eq!(pages.len(), plain.len());
            for (page, untitled) in pages.iter().zip(&plain) {
                assert!(page != untitled, "{command}");
                assert!(margins(page).iter().all(|&margin| margin >= 34), "{command} {title}");
            }
            let facts = Command::new("pdfinfo").arg(folder.path("made.pdf")).output().unwrap();
            let facts = String::from_utf8(facts.stdout).unwrap();
            assert!(facts.contains(title.replace('_', " ").trim()), "{facts}");
        }
    }
}

#[test]
fn a_booklet_shows_the_move_on_its_first_page_and_the_seed_on_all() {
    let pages = pages("puzzle --size 5 --grade easy,medium,hard --count 2 --answers --paper a4");
    let ink_at_right = |page: &Pixmap, rows: std::ops::Range<u32>| {
        let corner = rows.flat_map(|y| (500..560).map(move |x| (x, y)));
        corner.filter(|&(x, y)| page.pixel(x, y).unwrap().blue() < 200).count()
    };
    let has_diagram: Vec<bool> = pages.iter().map(|page| ink_at_right(page, 36..96) > 0).collect();
    assert_eq!(has_diagram, [true, false, false]);
    assert!(pages.iter().all(|page| ink_at_right(page, 794..806) > 50));
}
