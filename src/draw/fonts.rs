//! The fonts that come with the program.

const SYMBOLS: &[u8] = include_bytes!("../../assets/fonts/NotoSansSymbols2.ttf");

/// Each character comes from the first font that has it: Latin, Chinese, then knight and star.
pub const REGULAR_FONTS: [&[u8]; 3] = [
    include_bytes!("../../assets/fonts/Inter-Regular.otf"),
    include_bytes!("../../assets/fonts/NotoSansSC-Regular.otf"),
    SYMBOLS,
];

/// The bold counterparts of [`REGULAR_FONTS`], in the same order.
pub const BOLD_FONTS: [&[u8]; 3] = [
    include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
    include_bytes!("../../assets/fonts/NotoSansSC-Bold.otf"),
    SYMBOLS,
];
