//! Controls that cannot always be used, and then say why.

use egui::{Response, Ui};

/// Whether a control can be used, or else the sentence that says why not.
pub type Usable = Result<(), String>;

/// `why_not` is the key of the sentence for when the condition does not hold.
pub fn require(condition: bool, why_not: &str) -> Usable {
    if condition { Ok(()) } else { Err(t!(why_not).into()) }
}

/// Adds a control. One that cannot be used is greyed, and has the reason as its tip.
pub fn if_usable(
    ui: &mut Ui,
    usable: &Usable,
    control: impl FnOnce(&mut Ui) -> Response,
) -> Response {
    let response = ui.add_enabled_ui(usable.is_ok(), control).inner;
    let Err(why_not) = usable else { return response };
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(why_not.as_str()));
    response.on_disabled_hover_text(why_not)
}
