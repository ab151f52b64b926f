//! What the status line says of a game.

use rust_i18n::t;

use super::{PlayView, extent};
use crate::app::desk::Desk;
use crate::app::panels::Status;
use crate::board::notation::square_name;
use crate::messages::{self, grouped};
use crate::playback::Judgement;

impl PlayView {
    pub(super) fn status(&self, desk: &Desk) -> Status {
        let Some(game) = &desk.game else {
            return self.refusal.as_deref().map_or_else(
                || Status::new(t!("play.pick"), t!("play.pick_detail")),
                Status::refused,
            );
        };
        let name = |square| square_name(square, game.walk().size());
        let (here, left) =
            (name(game.head()), game.puzzle().board().square_count() - game.walk().len());
        if self.transport.step(extent(desk)) < game.walk().len() {
            return Status::new(t!("play.finishing"), "");
        }
        if game.is_won() {
            let is_closed = game.walk().closes(game.puzzle().board().leaper());
            return Status::new(
                if is_closed { t!("play.won_closed") } else { t!("play.won") },
                t!("play.won_detail"),
            );
        }
        let headline = match self.slip {
            Some(square) => t!("play.slip", square = name(square), here = here),
            None if left == 0 => t!("play.not_closed", square = here),
            None if game.legal_moves().is_empty() => t!("play.stuck", square = here),
            None => t!("play.turn", square = here, left = messages::counted("count.squares", left)),
        };
        let detail = match (self.coach.judgement(), self.hint(game)) {
            _ if !desk.preferences.play.coach => String::new(),
            (_, Some(square)) => t!("play.hinted", square = name(square)).into(),
            (Judgement::Unknown, _) => t!("play.unknown").into(),
            (Judgement::Winnable(_), _) => t!("play.winnable").into(),
            (Judgement::Lost { proof, .. }, _) if self.is_revealed => proof.explanation(),
            (Judgement::Lost { rescue: Some(0), .. }, _) => t!("play.hopeless").into(),
            (Judgement::Lost { rescue: Some(step), .. }, _) => {
                t!("play.lost_since", step = grouped(*step)).into()
            }
            (Judgement::Lost { .. }, _) => t!("play.lost").into(),
        };
        Status::new(headline, detail)
    }
}
