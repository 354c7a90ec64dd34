//! What a language of the C family has that no reference page declares.

use crate::base::cfamily::{DIRECTIVES, Language, Word};
use crate::link::DialectName;
use crate::model::{Enclosure, KeywordList, LINE_END};

const OPERATORS: &str = "! % & ( ) * + , - . / : ; < = > ? [ ] ^ | ~";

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
    let mut directives = DIRECTIVES.to_vec();
    let mut types = Vec::new();
    if language == Language::Glsl {
        directives.extend(["extension", "version"]);
        types.extend(joined(&["vec", "bvec", "dvec", "ivec", "uvec"], "2 3 4", ""));
        types.extend(joined(&["", "d"], GLSL_MATRICES, ""));
        types.extend(joined(&["sampler", "isampler", "usampler", "image", "iimage", "uimage"], GLSL_TEXTURES, ""));
        types.extend(joined(&["sampler"], GLSL_SHADOWS, "Shadow"));
    }
    let directives = directives.into_iter().map(|name| (format!("#{name}"), Word::Keyword));
    let keywords = language.common_keywords().map(|(word, sort)| (word.to_owned(), sort));
    directives.chain(keywords).chain(types.into_iter().map(|name| (name, Word::Type)))
}
