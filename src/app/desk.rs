use super::editor::Editor;
use super::opened::Opened;
use super::settings::Preferences;
use super::setup::Setup;
use crate::playback::Survey;

/// What all views share, and what stays when the view changes.
pub struct Desk {
    pub setup: Setup,
    pub preferences: Preferences,
    pub editor: Editor,
    pub survey: Survey,
    pub opened: Option<Opened>,
}
