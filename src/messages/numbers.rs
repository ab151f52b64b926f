//! Numbers and spans of time as people read them.

/// A whole number with its thousands set apart: `30,587,979`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A number with its noun, from the `one` and `other` texts under `key`.
pub fn counted(key: &str, count: u64) -> String {
    let form = if count == 1 { "one" } else { "other" };
    t!(format!("{key}.{form}"), n = grouped(count)).into()
}

/// A measure with as many decimals as are worth reading: `0.025`, `0.64`, `12.8`, `1,250`.
pub fn decimal(value: f64) -> String {
    let places = match value {
        100.0.. => return grouped(value.round() as u64),
        1.0.. => 1,
        0.1.. => 2,
        _ => 4,
    };
    format!("{value:.places$}").trim_end_matches('0').trim_end_matches('.').into()
}

/// A round number for an axis: `20k`, `1.5M`.
pub fn abridged(number: u64) -> String {
    let units = [(1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")];
    let number = number as f64;
    match units.into_iter().find(|&(unit, _)| number >= unit) {
        Some((unit, prefix)) => format!("{}{prefix}", number / unit),
        None => number.to_string(),
    }
}

/// A span of time in the largest unit that gives at least 2.
pub fn duration(seconds: f64) -> String {
    const UNITS: [(&str, f64); 4] = [
        ("time.years", 31_557_600.0),
        ("time.days", 86_400.0),
        ("time.hours", 3600.0),
        ("time.minutes", 60.0),
    ];
    match UNITS.into_iter().find(|(_, unit)| seconds >= 2.0 * unit) {
        Some((key, unit)) => t!(key, n = decimal(seconds / unit)).into(),
        None => t!("time.seconds", n = format!("{seconds:.1}")).into(),
    }
}
