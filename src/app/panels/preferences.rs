use crate::state::{Command, Preferences, State};

/// Lets egui's controls change a copy of the preferences, and turns any change into a command.
pub fn edit_preferences<R>(
    state: &State,
    out: &mut Vec<Command>,
    controls: impl FnOnce(&mut Preferences) -> R,
) -> R {
    let mut preferences = state.preferences();
    let result = controls(&mut preferences);
    if preferences != state.preferences() {
        out.push(Command::SetPreferences(preferences));
    }
    result
}
