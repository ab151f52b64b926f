#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ViewName {
    #[default]
    Tour,
    Search,
    Compare,
    Count,
    Play,
}

impl ViewName {
    /// In the order of the tabs.
    pub const ALL: [Self; 5] = [Self::Tour, Self::Search, Self::Compare, Self::Count, Self::Play];

    /// The name on the command line, in the stored state and among the texts.
    pub fn key(self) -> &'static str {
        match self {
            Self::Tour => "tour",
            Self::Search => "search",
            Self::Compare => "compare",
            Self::Count => "count",
            Self::Play => "play",
        }
    }

    pub fn shows_searches(self) -> bool {
        matches!(self, Self::Search | Self::Compare)
    }
}
