//! The languages, and how each colours a word. Their vector and image types are too many for the table of keywords.

use std::sync::LazyLock;

use regex::Regex;

use super::keywords::{Familiarity, KeywordClass, ROWS, rows_of};

const SCALAR: &str = "u?(char|short|int|long)|float|double";
const CUDA_SCALARS: [&str; 12] =
    ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "longlong", "ulonglong", "float", "double"];
static OPENCL_TYPE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!("^(({SCALAR}|half)(2|3|4|8|16|n)?|atomic_({SCALAR})|image[123]d.*_t)$")).unwrap()
});
static GLSL_TYPE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("^[bdgiu]?((vec|mat)[2-4](x[2-4])?$|(sampler|image)([123]D|Cube|Buffer))").unwrap());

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
        if name.bytes().any(|byte| byte.is_ascii_uppercase()) {
            return Self::named(&name.to_ascii_lowercase());
        }
        Some(match name {
            "c" => Self::C,
            "cpp" | "c++" | "cc" | "cxx" | "h" | "hh" | "hpp" | "hxx" | "h++" => Self::Cpp,
            "inl" | "ipp" | "tpp" | "tcc" | "txx" | "cppm" | "ixx" => Self::Cpp,
            "cuda" | "cuda-cpp" | "cu" | "cuh" | "hip" => Self::Cuda,
            "opencl" | "opencl-c" | "cl" | "clh" | "clcpp" => Self::OpenCl,
            "glsl" | "essl" | "vert" | "frag" | "geom" | "comp" | "tesc" | "tese" => Self::Glsl,
            _ => return None,
        })
    }

    /// What `word` is in this language, or `None` for an ordinary identifier.
    pub(crate) fn classify(self, word: &str) -> Option<Word> {
        if let Some(row) = rows_of(word).iter().find(|row| row.languages.contains(&self)) {
            return Some(row.class.into());
        }
        let is_type = match self {
            Self::C | Self::Cpp => false,
            Self::Cuda => word.strip_suffix(['1', '2', '3', '4']).is_some_and(|scalar| CUDA_SCALARS.contains(&scalar)),
            Self::OpenCl => OPENCL_TYPE.is_match(word),
            Self::Glsl => GLSL_TYPE.is_match(word),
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
