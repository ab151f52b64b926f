#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ViewName {
    #[default]
    Tour,
    Search,
    Compare,
    Play,
}

impl ViewName {
    /// In the order of the tabs.
    pub const ALL: [Self; 4] = [Self::Tour, Self::Search, Self::Compare, Self::Play];

    /// The name on the command line, in the stored state and among the texts.
    pub fn key(self) -> &'static str {
        match self {
            Self::Tour => "tour",
            Self::Search => "search",
            Self::Compare => "compare",
            Self::Play => "play",
        }
    }

    pub fn shows_searches(self) -> bool {
        matches!(self, Self::Search | Self::Compare)
    }
}
