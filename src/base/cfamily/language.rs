//! The languages, and how each colours a word. Their vector and image types are too many for the table of keywords.

use super::keywords::{Familiarity, KeywordClass, ROWS, rows_of};

/// A language that the lexer reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Language {
    C,
    Cpp,
    /// Also HIP.
    Cuda,
    OpenCl,
    Glsl,
}

/// What a reserved word is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    /// Also qualifiers: `const`, `__global__`, `uniform`.
    Keyword,
    /// A built-in type, or a standard name for one: `int`, `size_t`, `float4`.
    Type,
    /// `true`, `nullptr` and the like.
    Literal,
}

impl From<KeywordClass> for Word {
    fn from(class: KeywordClass) -> Self {
        match class {
            KeywordClass::BasicType | KeywordClass::StandardType => Self::Type,
            KeywordClass::Literal => Self::Literal,
            _ => Self::Keyword,
        }
    }
}

impl Language {
    /// The language with this name or file extension, in any letter case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        const NAMES: [(Language, &[&str]); 5] = [
            (Language::C, &["c"]),
            (
                Language::Cpp,
                &["cpp", "c++", "cc", "cxx", "h", "hh", "hpp", "hxx", "h++", "inl", "ipp", "tpp", "tcc", "txx"],
            ),
            (Language::Cuda, &["cuda", "cu", "cuh", "hip"]),
            (Language::OpenCl, &["opencl", "opencl-c", "cl", "clh", "clcpp"]),
            (Language::Glsl, &["glsl", "essl", "vert", "frag", "geom", "comp", "tesc", "tese"]),
        ];
        let has_name = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        NAMES.iter().find(|(_, names)| has_name(names)).map(|&(language, _)| language)
    }

    /// What `word` is in this language, or `None` for an ordinary identifier.
    pub(crate) fn classify(self, word: &str) -> Option<Word> {
        if let Some(row) = rows_of(word).iter().find(|row| row.languages.contains(&self)) {
            return Some(row.class.into());
        }
        let is_type = match self {
            Self::C | Self::Cpp => false,
            Self::Cuda => is_cuda_type(word),
            Self::OpenCl => is_opencl_type(word),
            Self::Glsl => {
                is_glsl_shape(word) || word.strip_prefix(['b', 'd', 'g', 'i', 'u']).is_some_and(is_glsl_shape)
            }
        };
        is_type.then_some(Word::Type)
    }

    /// The keywords that an editor's list of this language has. One may come twice.
    pub(crate) fn common_keywords(self) -> impl Iterator<Item = (&'static str, Word)> {
        let rows =
            ROWS.iter().filter(move |row| row.familiarity <= Familiarity::Common && row.languages.contains(&self));
        rows.flat_map(|row| row.words.split(' ').map(|word| (word, row.class.into())))
    }
}

fn is_cuda_type(word: &str) -> bool {
    word.strip_suffix(['1', '2', '3', '4'])
        .is_some_and(|element| is_vector_element(element) || matches!(element, "longlong" | "ulonglong"))
}

fn is_vector_element(word: &str) -> bool {
    matches!(word, "char" | "uchar" | "short" | "ushort" | "int" | "uint" | "long" | "ulong" | "float" | "double")
}

fn is_opencl_type(word: &str) -> bool {
    let element = ["16", "2", "3", "4", "8", "n"].iter().find_map(|width| word.strip_suffix(width)).unwrap_or(word);
    let is_image = ["image1d", "image2d", "image3d"].iter().any(|it| word.starts_with(it)) && word.ends_with("_t");
    let is_atomic = word.strip_prefix("atomic_").is_some_and(is_vector_element);
    is_vector_element(element) || element == "half" || is_image || is_atomic
}

/// A vector, matrix, sampler or image type, without the letter for its element type.
fn is_glsl_shape(word: &str) -> bool {
    if let Some(size) = word.strip_prefix("vec").or_else(|| word.strip_prefix("mat")) {
        return matches!(size.as_bytes(), [b'2'..=b'4'] | [b'2'..=b'4', b'x', b'2'..=b'4']);
    }
    let shape = word.strip_prefix("sampler").or_else(|| word.strip_prefix("image"));
    shape.is_some_and(|shape| ["1D", "2D", "3D", "Cube", "Buffer"].iter().any(|start| shape.starts_with(start)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_reserved_only_in_its_own_languages() {
        assert_eq!(Language::OpenCl.classify("global"), Some(Word::Keyword));
        assert_eq!(Language::Cuda.classify("global"), None);
        assert_eq!(Language::Cuda.classify("class"), Some(Word::Keyword));
        assert_eq!(Language::C.classify("class"), None);
    }

    #[test]
    fn vector_types_have_only_their_real_widths() {
        assert_eq!(Language::OpenCl.classify("uchar16"), Some(Word::Type));
        assert_eq!(Language::OpenCl.classify("float5"), None);
        assert_eq!(Language::Cuda.classify("float8"), None);
        assert_eq!(Language::Glsl.classify("dmat2x3"), Some(Word::Type));
        assert_eq!(Language::Glsl.classify("imageLoad"), None);
    }

    #[test]
    fn a_language_is_found_by_name_or_extension() {
        assert_eq!(Language::named("CUH"), Some(Language::Cuda));
        assert_eq!(Language::named("python"), None);
    }
}
