//! The one table of the words that the C family reserves. A word has a row for each part that it can play.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Language::{self, C, Cpp, Cuda, Glsl, OpenCl};
use Familiarity::{Common, Elementary, Rare};
use KeywordClass::*;

/// The part that a reserved word plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeywordClass {
    /// Says how a thing is stored or called: `static`, `__global__`.
    Specifier,
    /// A specifier that may have parentheses of its own: `alignas(8)`.
    SpecifierWithArguments,
    /// Part of a type, but never a whole type or a name: `const`.
    Qualifier,
    ClassKey,
    /// A qualifier in OpenCL C, and an ordinary name elsewhere: `global`.
    AddressSpace,
    /// The same, for how an image or a pipe is used: `read_only`.
    ObjectAccess,
    /// Which way a parameter of GLSL is passed.
    Direction,
    /// A type that no program can declare: `int`.
    BasicType,
    /// A type that some header or compiler declares: `size_t`.
    StandardType,
    /// Makes a type from what follows it in parentheses: `decltype`.
    TypeOperator,
    /// May follow a function's parameters: `noexcept`.
    FunctionSuffix,
    /// Speaks only to the compiler, and is followed by parentheses: `__attribute__`.
    Attribute,
    /// Speaks only to the compiler, and stands alone: `__cdecl`.
    Annotation,
    /// Introduces declarations: `template`, `public`.
    Introducer,
    /// An operator in letters: `xor`.
    SpelledOperator,
    Literal,
    /// Statements, expressions and whatever else no declaration is read by.
    Other,
}

/// How well a word is known, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Familiarity {
    /// No reader needs it explained.
    Elementary,
    /// An editor's list of the language has it.
    Common,
    Rare,
}

/// Words that are alike in all respects.
pub(super) struct Row {
    pub(super) familiarity: Familiarity,
    pub(super) class: KeywordClass,
    /// Those that are coloured with it. Declarations are read without knowing their language, and so by every row.
    pub(super) languages: &'static [Language],
    pub(super) words: &'static str,
}

const fn row(
    familiarity: Familiarity,
    class: KeywordClass,
    languages: &'static [Language],
    words: &'static str,
) -> Row {
    Row { familiarity, class, languages, words }
}

const ALL: &[Language] = &[C, Cpp, Cuda, OpenCl, Glsl];
const LIKE_C: &[Language] = &[C, Cpp, Cuda, OpenCl];
const LIKE_CPP: &[Language] = &[Cpp, Cuda];
const NONE: &[Language] = &[];

#[rustfmt::skip]
pub(super) const ROWS: &[Row] = &[
    row(Elementary, Other, ALL, "break case continue default do else for if return switch while"),
    row(Elementary, Other, LIKE_C, "auto goto sizeof"),
    row(Elementary, Specifier, LIKE_C, "extern inline register static typedef"),
    row(Elementary, Qualifier, ALL, "const restrict volatile"),
    row(Elementary, ClassKey, ALL, "struct"),
    row(Elementary, ClassKey, LIKE_C, "enum union"),
    row(Elementary, ClassKey, LIKE_CPP, "class"),
    row(Elementary, BasicType, ALL, "bool double float int void"),
    row(Elementary, BasicType, LIKE_C, "char long short signed unsigned"),
    row(Elementary, Introducer, LIKE_CPP, "namespace private protected public"),
    row(Elementary, Literal, ALL, "false true"),

    row(Common, Qualifier, LIKE_C, "__restrict__"),
    row(Common, StandardType, LIKE_C, "size_t"),
    row(Common, Attribute, LIKE_C, "__attribute__"),
    row(Common, Literal, LIKE_C, "NULL"),
    // Too new to C for OpenCL's editors to list them.
    row(Rare, Other, LIKE_C, "alignas alignof asm constexpr static_assert thread_local"),
    row(Rare, Literal, LIKE_C, "nullptr"),
    row(Rare, Other, LIKE_C, "_Alignof _Generic _Static_assert __volatile__"),
    row(Rare, Specifier, LIKE_C, "_Noreturn _Thread_local __inline __inline__"),
    row(Rare, SpecifierWithArguments, LIKE_C, "_Alignas"),
    row(Rare, Qualifier, LIKE_C, "_Atomic __restrict"),
    row(Rare, BasicType, LIKE_C, "_Bool _Complex __int128"),
    row(Rare, StandardType, LIKE_C, "_Float16 ssize_t ptrdiff_t intptr_t uintptr_t intmax_t uintmax_t wchar_t char8_t \
        char16_t char32_t int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t"),
    row(Rare, TypeOperator, LIKE_C, "_Atomic typeof __typeof__"),
    row(Rare, Attribute, LIKE_C, "__asm__ __declspec"),
    row(Rare, Annotation, LIKE_C, "__extension__"),

    row(Common, Other, LIKE_CPP, "alignof catch const_cast delete dynamic_cast new operator reinterpret_cast \
        static_cast this typeid"),
    row(Common, Specifier, LIKE_CPP, "constexpr friend mutable thread_local virtual"),
    row(Common, SpecifierWithArguments, LIKE_CPP, "alignas explicit"),
    row(Common, Qualifier, LIKE_CPP, "typename"),
    row(Common, TypeOperator, LIKE_CPP, "decltype"),
    row(Common, FunctionSuffix, LIKE_CPP, "const final noexcept override throw try volatile"),
    row(Common, Attribute, LIKE_CPP, "asm"),
    row(Common, Introducer, LIKE_CPP, "static_assert template using"),
    row(Common, Literal, LIKE_CPP, "nullptr"),
    row(Rare, Other, LIKE_CPP, "co_await co_return co_yield concept"),
    row(Rare, Specifier, LIKE_CPP, "consteval constinit export"),
    row(Rare, Introducer, LIKE_CPP, "requires"),

    row(Common, Specifier, &[Cuda], "__constant__ __device__ __forceinline__ __global__ __host__ __managed__ \
        __noinline__ __shared__"),
    row(Common, SpecifierWithArguments, &[Cuda], "__launch_bounds__"),
    row(Common, StandardType, &[Cuda], "dim3"),
    row(Rare, SpecifierWithArguments, &[Cuda], "__align__ __cluster_dims__"),
    row(Rare, Qualifier, &[Cuda], "__grid_constant__"),
    row(Rare, StandardType, &[Cuda], "half half2 __half __half2 __nv_bfloat16 __nv_bfloat162"),

    row(Common, AddressSpace, &[OpenCl], "private"),
    row(Common, StandardType, &[OpenCl, Glsl], "uint"),
    row(Rare, Other, &[OpenCl], "kernel"),
    row(Rare, Specifier, &[OpenCl], "__kernel"),
    row(Rare, Qualifier, &[OpenCl], "__constant __generic __global __local __private __read_only __read_write \
        __write_only"),
    row(Rare, AddressSpace, &[OpenCl], "constant generic global local"),
    row(Rare, ObjectAccess, &[OpenCl], "pipe read_only read_write write_only"),
    row(Rare, StandardType, &[OpenCl], "atomic_flag clk_event_t event_t ndrange_t queue_t reserve_id_t sampler_t"),

    row(Common, Other, &[Glsl], "attribute buffer centroid coherent discard flat highp invariant layout lowp mediump \
        noperspective patch precise precision readonly sample shared smooth subroutine uniform varying writeonly"),
    row(Common, Direction, &[Glsl], "in inout out"),
    row(Common, StandardType, &[Glsl], "atomic_uint"),

    row(Rare, Specifier, NONE, "__forceinline __thread"),
    row(Rare, SpecifierWithArguments, NONE, "__maxnreg__"),
    row(Rare, Qualifier, NONE, "_Nonnull _Nullable __const"),
    row(Rare, BasicType, NONE, "auto __int8 __int16 __int32 __int64 __signed__"),
    row(Rare, TypeOperator, NONE, "_BitInt __decltype __typeof"),
    row(Rare, Attribute, NONE, "_Pragma __asm __attribute __builtin_align__ __location__ __nonnull __pragma"),
    row(Rare, Annotation, NONE, "_cdecl __cdecl __fastcall __stdcall __thiscall __vectorcall __cudart_builtin__ \
        __device_builtin__ __BEGIN_DECLS __END_DECLS __THROW __THROWNL __wur"),
    row(Rare, SpelledOperator, NONE, "and and_eq bitand bitor compl not not_eq or or_eq xor xor_eq"),
];

/// The preprocessor's directives that all the languages have, without their `#`.
pub(crate) const DIRECTIVES: [&str; 12] =
    ["define", "elif", "else", "endif", "error", "if", "ifdef", "ifndef", "include", "line", "pragma", "undef"];

pub(super) fn rows_of(word: &str) -> &'static [&'static Row] {
    static BY_WORD: LazyLock<FxHashMap<&str, Vec<&Row>>> = LazyLock::new(|| {
        let mut by_word = FxHashMap::<_, Vec<_>>::default();
        for row in ROWS {
            for word in row.words.split(' ') {
                by_word.entry(word).or_default().push(row);
            }
        }
        by_word
    });
    BY_WORD.get(word).map_or(&[], Vec::as_slice)
}

/// Whether `word` plays one of these parts in some language.
pub(crate) fn is_keyword(word: &str, classes: &[KeywordClass]) -> bool {
    rows_of(word).iter().any(|row| classes.contains(&row.class))
}

/// Whether `word` is so much a part of C or C++ that no reader needs it explained.
pub(crate) fn is_elementary_keyword(word: &str) -> bool {
    rows_of(word).iter().any(|row| row.familiarity == Elementary)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_has_each_of_its_classes_and_no_other() {
        assert!(is_keyword("const", &[Qualifier]) && is_keyword("const", &[FunctionSuffix]));
        assert!(!is_keyword("const", &[Specifier, BasicType]) && !is_keyword("", &[Other, StandardType]));
    }

    #[test]
    fn no_word_has_two_colours_in_one_language() {
        for row in ROWS {
            for (word, language) in row.words.split(' ').flat_map(|word| row.languages.iter().map(move |it| (word, it)))
            {
                assert_eq!(language.classify(word), Some(row.class.into()), "{word} in {language:?}");
            }
        }
    }
}
