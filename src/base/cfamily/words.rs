//! The words that each language reserves.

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
        match self {
            Self::C => c(word),
            Self::Cpp => c(word).or_else(|| cpp(word)),
            Self::Cuda => c(word).or_else(|| cpp(word)).or_else(|| cuda(word)),
            Self::OpenCl => c(word).or_else(|| opencl(word)),
            Self::Glsl => glsl(word),
        }
    }
}

/// What all five languages have.
fn shared(word: &str) -> Option<Word> {
    Some(match word {
        "break" | "case" | "const" | "continue" | "default" | "do" | "else" | "for" | "if" | "return" | "struct"
        | "switch" | "volatile" | "while" | "restrict" => Word::Keyword,
        "void" | "bool" | "int" | "float" | "double" => Word::Type,
        "true" | "false" => Word::Literal,
        _ => return None,
    })
}

fn c(word: &str) -> Option<Word> {
    Some(match word {
        "auto" | "enum" | "extern" | "goto" | "inline" | "register" | "sizeof" | "static" | "typedef" | "union"
        | "alignas" | "alignof" | "constexpr" | "static_assert" | "thread_local" | "typeof" | "asm" | "_Alignas"
        | "_Alignof" | "_Atomic" | "_Generic" | "_Noreturn" | "_Static_assert" | "_Thread_local" | "__asm__"
        | "__attribute__" | "__declspec" | "__extension__" | "__inline" | "__inline__" | "__restrict"
        | "__restrict__" | "__typeof__" | "__volatile__" => Word::Keyword,
        "char" | "short" | "long" | "signed" | "unsigned" | "_Bool" | "_Complex" | "_Float16" | "__int128"
        | "size_t" | "ssize_t" | "ptrdiff_t" | "intptr_t" | "uintptr_t" | "intmax_t" | "uintmax_t" | "wchar_t"
        | "char8_t" | "char16_t" | "char32_t" | "int8_t" | "int16_t" | "int32_t" | "int64_t" | "uint8_t"
        | "uint16_t" | "uint32_t" | "uint64_t" => Word::Type,
        "NULL" | "nullptr" => Word::Literal,
        _ => return shared(word),
    })
}

fn cpp(word: &str) -> Option<Word> {
    match word {
        "catch" | "class" | "co_await" | "co_return" | "co_yield" | "concept" | "const_cast" | "consteval"
        | "constinit" | "decltype" | "delete" | "dynamic_cast" | "explicit" | "export" | "final" | "friend"
        | "mutable" | "namespace" | "new" | "noexcept" | "operator" | "override" | "private" | "protected"
        | "public" | "reinterpret_cast" | "requires" | "static_cast" | "template" | "this" | "throw" | "try"
        | "typeid" | "typename" | "using" | "virtual" => Some(Word::Keyword),
        _ => None,
    }
}

fn cuda(word: &str) -> Option<Word> {
    match word {
        "__global__" | "__device__" | "__host__" | "__shared__" | "__constant__" | "__managed__"
        | "__grid_constant__" | "__forceinline__" | "__noinline__" | "__launch_bounds__" | "__cluster_dims__"
        | "__align__" => Some(Word::Keyword),
        "dim3" | "half" | "half2" | "__half" | "__half2" | "__nv_bfloat16" | "__nv_bfloat162" => Some(Word::Type),
        _ => {
            let element = word.strip_suffix(['1', '2', '3', '4'])?;
            (is_vector_element(element) || matches!(element, "longlong" | "ulonglong")).then_some(Word::Type)
        }
    }
}

fn is_vector_element(word: &str) -> bool {
    matches!(word, "char" | "uchar" | "short" | "ushort" | "int" | "uint" | "long" | "ulong" | "float" | "double")
}

fn opencl(word: &str) -> Option<Word> {
    let is_qualifier = matches!(
        word.strip_prefix("__").unwrap_or(word),
        "kernel" | "global" | "local" | "constant" | "private" | "generic" | "read_only" | "write_only" | "read_write"
    );
    if is_qualifier || word == "pipe" {
        return Some(Word::Keyword);
    }
    let element = ["16", "2", "3", "4", "8", "n"].iter().find_map(|width| word.strip_suffix(width)).unwrap_or(word);
    let is_image = ["image1d", "image2d", "image3d"].iter().any(|it| word.starts_with(it)) && word.ends_with("_t");
    let is_atomic = word.strip_prefix("atomic_").is_some_and(|of| is_vector_element(of) || of == "flag");
    let is_opaque = matches!(word, "sampler_t" | "event_t" | "queue_t" | "ndrange_t" | "clk_event_t" | "reserve_id_t");
    (is_vector_element(element) || element == "half" || is_image || is_atomic || is_opaque).then_some(Word::Type)
}

fn glsl(word: &str) -> Option<Word> {
    match word {
        "attribute" | "buffer" | "centroid" | "coherent" | "discard" | "flat" | "highp" | "in" | "inout"
        | "invariant" | "layout" | "lowp" | "mediump" | "noperspective" | "out" | "patch" | "precise" | "precision"
        | "readonly" | "sample" | "shared" | "smooth" | "subroutine" | "uniform" | "varying" | "writeonly" => {
            Some(Word::Keyword)
        }
        "uint" | "atomic_uint" => Some(Word::Type),
        _ if is_glsl_shape(word) || word.strip_prefix(['b', 'd', 'g', 'i', 'u']).is_some_and(is_glsl_shape) => {
            Some(Word::Type)
        }
        _ => shared(word),
    }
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
