use std::collections::BTreeMap;

use eframe::{App, Storage};
use knights_tour::Size;

use crate::driver::Window;

#[derive(Default)]
pub struct Disk(BTreeMap<String, String>);

impl Disk {
    fn holding(settings: &str) -> Self {
        Self([("settings".into(), settings.into())].into())
    }

    pub fn saved_by(window: &mut Window) -> Self {
        let mut disk = Self::default();
        window.0.state_mut().save(&mut disk);
        disk
    }
}

impl Storage for Disk {
    fn get_string(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set_string(&mut self, key: &str, value: String) {
        self.0.insert(key.into(), value);
    }

    fn remove_string(&mut self, key: &str) {
        self.0.remove(key);
    }

    fn flush(&mut self) {}
}

fn readings(window: &Window) -> (Size, [f64; 3]) {
    (window.size(), ["Delay", "Frequency", "Speed"].map(|slider| window.reading(slider)))
}

#[test]
fn settings_survive_a_restart_and_options_win() {
    let mut window = Window::open("--size 6x9 --frequency 4");
    window.slide("Delay", 300.0);
    let disk = Disk::saved_by(&mut window);
    assert_eq!(
        readings(&Window::restore("", Some(&disk))),
        (Size::new(6, 9).unwrap(), [300.0, 4.0, 1.0])
    );
    let overruled = Window::restore("--size 5 --delay 7", Some(&disk));
    assert_eq!(readings(&overruled), (Size::new(5, 5).unwrap(), [7.0, 4.0, 1.0]));
}

#[test]
fn damaged_settings_fall_back_to_the_defaults() {
    for damaged in
        ["", "(rows: ", "(rows: 0, cols: 9, preferences: (timing: (delay_ms: 0, speed: NaN)))"]
    {
        let window = Window::restore("", Some(&Disk::holding(damaged)));
        assert_eq!(readings(&window), (Size::default(), [50.0, 2.0, 1.0]), "{damaged}");
    }
}

/// Every release must pass this with the text as it is.
#[test]
fn settings_of_version_1_open_whole() {
    let saved = "(version:1,rows:5,cols:6,holes:[(4,5)],leaper:(1,2),end:Some((4,0)),closed:false,solver:warnsdorff,\
        move_order:None,preferences:(timing:(delay_ms:80,frequency:3,speed:2.0),play:(coach:false,counts:true),\
        language:Some(English)),game:[(0,0),(2,1)],is_playing:true)";
    let window = Window::restore("", Some(&Disk::holding(saved)));
    assert_eq!(readings(&window), (Size::new(5, 6).unwrap(), [80.0, 3.0, 2.0]));
    assert_eq!(
        (window.holes(), window.field("End square"), window.look("b3").0),
        (1, "a1".into(), Some(2))
    );
    assert!(!window.has("Hint"));
}
