//! Unicode's mathematical alphabets, which MathML Core has in place of `mathvariant`.

/// Each variant with where its Latin letters, its Greek letters and its digits start. Zero where it has none.
const ALPHABETS: [(&str, u32, u32, u32); 13] = [
    ("bold", 0x1D400, 0x1D6A8, 0x1D7CE),
    ("italic", 0x1D434, 0x1D6E2, 0),
    ("bold-italic", 0x1D468, 0x1D71C, 0x1D7CE),
    ("script", 0x1D49C, 0, 0),
    ("bold-script", 0x1D4D0, 0, 0),
    ("fraktur", 0x1D504, 0, 0),
    ("double-struck", 0x1D538, 0, 0x1D7D8),
    ("bold-fraktur", 0x1D56C, 0, 0),
    ("sans-serif", 0x1D5A0, 0, 0x1D7E2),
    ("bold-sans-serif", 0x1D5D4, 0x1D756, 0x1D7EC),
    ("sans-serif-italic", 0x1D608, 0, 0x1D7E2),
    ("sans-serif-bold-italic", 0x1D63C, 0x1D790, 0x1D7EC),
    ("monospace", 0x1D670, 0, 0x1D7F6),
];

const LATIN: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const GREEK: &str = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡϴΣΤΥΦΧΨΩ∇αβγδεζηθικλμνξοπρςστυφχψω∂ϵϑϰϕϱϖ";
const DIGITS: &str = "0123456789";

/// The letters that were in Unicode before their alphabet, which has holes for them.
const OLDER: [(&str, &str, &str); 4] = [
    ("italic", "h", "ℎ"),
    ("script", "BEFHILMRego", "ℬℰℱℋℐℒℳℛℯℊℴ"),
    ("fraktur", "CHIRZ", "ℭℌℑℜℨ"),
    ("double-struck", "CHNPQRZ", "ℂℍℕℙℚℝℤ"),
];

/// `text` in the alphabet that `variant` names. Other characters stay.
pub(super) fn styled(text: &str, variant: &str) -> String {
    let Some(&(_, latin, greek, digits)) = ALPHABETS.iter().find(|(name, ..)| *name == variant) else {
        return text.to_owned();
    };
    let (_, holes, older) = OLDER.into_iter().find(|(name, ..)| *name == variant).unwrap_or_default();
    let shifted = |c: char| {
        let mut sets = [(LATIN, latin), (DIGITS, digits), (GREEK, greek)].into_iter().filter(|&(_, start)| start > 0);
        sets.find_map(|(set, start)| char::from_u32(start + set.chars().position(|known| known == c)? as u32))
    };
    text.chars()
        .map(|c| holes.find(c).and_then(|at| older.chars().nth(at)).or_else(|| shifted(c)).unwrap_or(c))
        .collect()
}

/// The ordinary letter behind a styled one, which terminals can show and people can search for.
pub(super) fn unstyled(c: char) -> char {
    if c < '\u{1D400}' {
        // The fraktur and double-struck ones mean something of their own, as ℝ does.
        let mut pairs = OLDER[..2].iter().flat_map(|(_, plain, older)| older.chars().zip(plain.chars()));
        return if c < 'ℊ' { c } else { pairs.find(|&(older, _)| older == c).map_or(c, |(_, plain)| plain) };
    }
    let sets =
        ALPHABETS.iter().flat_map(|&(_, latin, greek, digits)| [(LATIN, latin), (GREEK, greek), (DIGITS, digits)]);
    sets.filter_map(|(set, start)| Some((set, u32::from(c).checked_sub(start).filter(|&offset| offset < 64)?)))
        .find_map(|(set, offset)| set.chars().nth(offset as usize))
        .unwrap_or(c)
}
