//! What a language of the C family has that no reference page declares.

use crate::base::cfamily::{Language, Word};
use crate::link::DialectName;
use crate::model::{Enclosure, KeywordList, LINE_END};

const DIRECTIVES: &str = "#define #elif #else #endif #error #if #ifdef #ifndef #include #line #pragma #undef";
const GLSL_DIRECTIVES: &str = "#extension #version";
const OPERATORS: &str = "! % & ( ) * + , - . / : ; < = > ? [ ] ^ | ~";

/// Words that some language reserves. [`Language::classify`] says which.
const CANDIDATES: &str = "\
    attribute auto bool break buffer case catch centroid class coherent const const_cast \
    continue decltype default delete discard do dynamic_cast else enum explicit extern false final flat for friend \
    goto highp if in inline inout invariant layout lowp mediump mutable namespace new noexcept noperspective \
    NULL operator out override patch precise precision private protected public readonly register reinterpret_cast \
    restrict return sample shared signed size_t sizeof smooth static static_cast struct subroutine \
    switch template this throw true try typedef typeid typename uniform union unsigned using varying virtual void \
    volatile while writeonly char short int long float double uint dim3 __attribute__ __restrict__ \
    __global__ __device__ __host__ __shared__ __constant__ __managed__ __forceinline__ __noinline__ __launch_bounds__";
/// Too new to C for OpenCL to have them.
const CPP_WORDS: &str = "alignas alignof asm constexpr nullptr static_assert thread_local";

/// GLSL's types, without the letter for their elements. Its reference has no page on them.
const GLSL_MATRICES: &str = "mat2 mat3 mat4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4";
const GLSL_TEXTURES: &str = "1D 2D 3D Cube 2DRect 1DArray 2DArray CubeArray Buffer 2DMS 2DMSArray";
const GLSL_SHADOWS: &str = "1D 2D Cube 2DRect 1DArray 2DArray CubeArray";

/// A language without a name or words.
pub(super) fn of(language: Language, dialect: Option<&DialectName>) -> KeywordList {
    let split = |text: &str| text.split_whitespace().map(String::from).collect::<Vec<_>>();
    KeywordList {
        extensions: match language {
            Language::OpenCl => split("cl clh"),
            Language::Cuda => split("cu cuh"),
            // Not `c` or `h`: the definition would take those files from Notepad++'s own C++.
            _ => dialect.map(|dialect| dialect.languages.clone()).unwrap_or_default(),
        },
        comments: vec![Enclosure::new("//", Some("\\"), LINE_END), Enclosure::new("/*", None, "*/")],
        delimiters: ["\"", "'"].map(|quote| Enclosure::new(quote, Some("\\"), quote)).into(),
        operators: split(OPERATORS),
        folds: [split("{"), Vec::new(), split("}")],
        ..KeywordList::default()
    }
}

/// The directives and the reserved words.
pub(super) fn reserved(language: Language) -> impl Iterator<Item = (String, Word)> {
    let joined = |heads: &[&str], tails: &str, end: &str| -> Vec<String> {
        heads.iter().flat_map(|head| tails.split(' ').map(move |tail| format!("{head}{tail}{end}"))).collect()
    };
    let (mut directives, mut candidates) = (joined(&[""], DIRECTIVES, ""), joined(&[""], CANDIDATES, ""));
    if matches!(language, Language::Cpp | Language::Cuda) {
        candidates.extend(joined(&[""], CPP_WORDS, ""));
    }
    if language == Language::Glsl {
        candidates.push("atomic_uint".to_owned());
        directives.extend(joined(&[""], GLSL_DIRECTIVES, ""));
        candidates.extend(joined(&["vec", "bvec", "dvec", "ivec", "uvec"], "2 3 4", ""));
        candidates.extend(joined(&["", "d"], GLSL_MATRICES, ""));
        candidates.extend(joined(&["sampler", "isampler", "usampler", "image", "iimage", "uimage"], GLSL_TEXTURES, ""));
        candidates.extend(joined(&["sampler"], GLSL_SHADOWS, "Shadow"));
    }
    let words = candidates.into_iter().filter_map(move |word| language.classify(&word).map(|sort| (word, sort)));
    directives.into_iter().map(|directive| (directive, Word::Keyword)).chain(words)
}
