//! The user's region, which every system keeps apart from the language of its texts.

/// A code such as `US`, from the first of POSIX's variables that is set. `LANGUAGE` chooses only the
/// language of messages, and so has no say.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn for_paper() -> Option<String> {
    let mut values = ["LC_ALL", "LC_PAPER", "LANG"].into_iter().filter_map(std::env::var_os);
    let locale = values.find(|value| !value.is_empty())?;
    // The form is `language_REGION.encoding@modifier`.
    let name = locale.to_str()?.split(['.', '@']).next()?;
    let (_language, region) = name.rsplit_once(['_', '-'])?;
    Some(region.to_owned())
}

/// A code such as `US`, from "Country or region" in the settings.
#[cfg(windows)]
pub fn for_paper() -> Option<String> {
    use windows::System::UserProfile::GlobalizationPreferences;

    Some(GlobalizationPreferences::HomeGeographicRegion().ok()?.to_string_lossy())
}

/// A code such as `US`, from "Region" in the settings.
#[cfg(target_os = "macos")]
#[expect(deprecated, reason = "older versions of macOS lack its successor, `regionCode`")]
pub fn for_paper() -> Option<String> {
    Some(objc2_foundation::NSLocale::currentLocale().countryCode()?.to_string())
}
