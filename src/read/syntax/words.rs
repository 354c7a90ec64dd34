//! What the words around a declared name are.

/// Says how a thing is stored or called. Shown before its type.
pub(super) fn is_specifier(word: &str) -> bool {
    is_cuda_qualifier(word)
        || matches!(
            word,
            "static"
                | "extern"
                | "inline"
                | "virtual"
                | "explicit"
                | "friend"
                | "constexpr"
                | "consteval"
                | "constinit"
                | "mutable"
                | "register"
                | "thread_local"
                | "_Thread_local"
                | "__thread"
                | "typedef"
                | "_Noreturn"
                | "__inline"
                | "__inline__"
                | "__forceinline"
                | "__kernel"
                | "export"
                | "alignas"
                | "_Alignas"
                | "[[nodiscard]]"
                | "[[noreturn]]"
        )
}

fn is_cuda_qualifier(word: &str) -> bool {
    matches!(
        word,
        "__global__"
            | "__device__"
            | "__host__"
            | "__shared__"
            | "__constant__"
            | "__managed__"
            | "__forceinline__"
            | "__noinline__"
            | "__launch_bounds__"
            | "__cluster_dims__"
            | "__maxnreg__"
            | "__align__"
    )
}

/// A specifier that may be followed by parentheses of its own.
pub(super) fn takes_arguments(specifier: &str) -> bool {
    matches!(
        specifier,
        "explicit" | "alignas" | "_Alignas" | "__launch_bounds__" | "__cluster_dims__" | "__maxnreg__" | "__align__"
    )
}

/// Part of a type, but never a whole type or a name.
pub(super) fn is_modifier(word: &str) -> bool {
    is_class_key(word)
        || matches!(
            word,
            "const"
                | "volatile"
                | "typename"
                | "restrict"
                | "__restrict"
                | "__restrict__"
                | "__const"
                | "_Atomic"
                | "_Nullable"
                | "_Nonnull"
                | "__grid_constant__"
                | "__global"
                | "__local"
                | "__constant"
                | "__private"
                | "__generic"
                | "__read_only"
                | "__write_only"
                | "__read_write"
        )
}

/// A modifier in OpenCL C, and an ordinary name elsewhere.
pub(super) fn is_opencl_modifier(word: &str) -> bool {
    matches!(
        word,
        "global" | "local" | "constant" | "private" | "generic" | "read_only" | "write_only" | "read_write" | "pipe"
    )
}

pub(super) fn is_class_key(word: &str) -> bool {
    matches!(word, "struct" | "class" | "union" | "enum")
}

/// A type that no program can declare.
pub(super) fn is_builtin(word: &str) -> bool {
    matches!(
        word,
        "void"
            | "bool"
            | "char"
            | "short"
            | "int"
            | "long"
            | "float"
            | "double"
            | "signed"
            | "unsigned"
            | "auto"
            | "_Bool"
            | "_Complex"
            | "__signed__"
            | "__int128"
            | "__int64"
            | "__int32"
            | "__int16"
            | "__int8"
    )
}

/// Makes a type from what follows it in parentheses.
pub(super) fn is_type_operator(word: &str) -> bool {
    matches!(word, "decltype" | "typeof" | "__typeof" | "__typeof__" | "__decltype" | "_Atomic" | "_BitInt")
}

/// May follow a function's parameters.
pub(super) fn is_suffix(word: &str) -> bool {
    matches!(word, "const" | "volatile" | "noexcept" | "throw" | "override" | "final" | "try")
}

/// Speaks only to the compiler, and is followed by parentheses.
pub(in crate::read) fn is_attribute(word: &str) -> bool {
    matches!(
        word,
        "__attribute__"
            | "__attribute"
            | "__declspec"
            | "_Pragma"
            | "__pragma"
            | "asm"
            | "__asm"
            | "__asm__"
            | "__location__"
            | "__builtin_align__"
            | "__nonnull"
    )
}

/// Speaks only to the compiler, and stands alone.
pub(super) fn is_noise(word: &str) -> bool {
    matches!(
        word,
        "__extension__"
            | "__cdecl"
            | "__stdcall"
            | "__fastcall"
            | "__vectorcall"
            | "__thiscall"
            | "_cdecl"
            | "__device_builtin__"
            | "__cudart_builtin__"
            | "__THROW"
            | "__THROWNL"
            | "__wur"
            | "__BEGIN_DECLS"
            | "__END_DECLS"
    )
}

/// Words that mean more to a reader than whatever a header defines them as.
pub(in crate::read) fn is_never_expanded(word: &str) -> bool {
    is_specifier(word)
        || is_modifier(word)
        || is_builtin(word)
        || is_suffix(word)
        || is_attribute(word)
        || is_noise(word)
}

/// Starts something that qualifies or frames a declaration, rather than a type or a value.
pub(in crate::read) fn is_qualifying(word: &str) -> bool {
    is_never_expanded(word) && !is_builtin(word)
        || matches!(
            word,
            "template" | "namespace" | "using" | "requires" | "public" | "protected" | "private" | "static_assert"
        )
}

/// Spelled as macros and compiler extensions are: `API_CALL`, `__cnfn`, `_In_`.
pub(in crate::read) fn is_macro_like(word: &str) -> bool {
    let annotation = word.len() > 2 && word.starts_with('_') && word.ends_with('_');
    word.starts_with("__") || annotation || (word.len() > 1 && !word.bytes().any(|byte| byte.is_ascii_lowercase()))
}

/// Named like a macro that exports or annotates a declaration, rather than like a type.
pub(in crate::read) fn is_decoration(word: &str) -> bool {
    const MARKS: [&str; 17] = [
        "API",
        "EXPORT",
        "IMPORT",
        "EXTERN",
        "PUBLIC",
        "CALL",
        "INLINE",
        "DEPRECATED",
        "ATTR",
        "VISIB",
        "DLL",
        "CONSTEXPR",
        "NODISCARD",
        "NORETURN",
        "UNUSED",
        "AVAILAB",
        "DEVICE__",
    ];
    is_macro_like(word) && (word.ends_with("DECL") || MARKS.iter().any(|mark| word.contains(mark)))
}

/// Whether a macro's name says that it marks what follows as deprecated.
pub(in crate::read) fn names_deprecation(word: &str) -> bool {
    const OTHER_USES: [&str; 10] =
        ["NO", "NOT", "SUPPRESS", "IGNORE", "DISABLE", "ENABLE", "PUSH", "POP", "BEGIN", "END"];
    word.len() >= "DEPRECATED".len()
        && is_macro_like(word)
        && word.split('_').any(|part| part == "DEPRECATED")
        && !word.split('_').any(|part| OTHER_USES.contains(&part))
}
