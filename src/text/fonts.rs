//! The fonts that ship with the program: between them they draw every message.

use super::Language;

pub(crate) static REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub(crate) static BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-Bold.otf");
/// Two more weights with only the digits, to tell the user's digits and solved ones from clues.
#[cfg(feature = "gui")]
pub(crate) static MEDIUM_DIGITS: &[u8] = include_bytes!("../../assets/fonts/Inter-Medium-digits.otf");
#[cfg(feature = "gui")]
pub(crate) static LIGHT_DIGITS: &[u8] = include_bytes!("../../assets/fonts/Inter-Light-digits.otf");

static SIMPLIFIED: &[u8] = include_bytes!("../../assets/fonts/NotoSansSC-Regular.otf");
static TRADITIONAL: &[u8] = include_bytes!("../../assets/fonts/NotoSansTC-Regular.otf");

/// The two Chinese fonts, first the one whose letter forms suit `language`.
pub(crate) fn chinese(language: Language) -> [&'static [u8]; 2] {
    match language {
        Language::TraditionalChinese => [TRADITIONAL, SIMPLIFIED],
        _ => [SIMPLIFIED, TRADITIONAL],
    }
}

/// Bold Chinese, with only the characters of our own messages in `language`.
#[cfg(feature = "gui")]
pub(crate) fn bold_chinese(language: Language) -> &'static [u8] {
    match language {
        Language::TraditionalChinese => include_bytes!("../../assets/fonts/NotoSansTC-Bold.otf"),
        _ => include_bytes!("../../assets/fonts/NotoSansSC-Bold.otf"),
    }
}
