//! TeX to MathML through math-core, after respelling what people write and it doesn't know.

use std::sync::LazyLock;

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

const MAX_BYTES: usize = 16 << 10;

/// math-core recurses without a limit, once at most for each command or group. With more than this many, a formula
/// gets a stack of its own.
const MAX_PARTS_ON_THIS_STACK: usize = 32;
const STACK_BYTES_PER_PART: usize = 16 << 10;

/// Commands whose argument goes between two other things.
const WRAPPED: [(&str, &str, &str); 6] = [
    ("pmatrix", r"\begin{pmatrix}", r"\end{pmatrix}"),
    ("matrix", r"\begin{matrix}", r"\end{matrix}"),
    ("cases", r"\begin{cases}", r"\end{cases}"),
    ("eqalign", r"\begin{aligned}", r"\end{aligned}"),
    ("substack", r"\begin{subarray}{c}", r"\end{subarray}"),
    ("vspace", r"\vphantom{\text{", "}}"),
];

/// The error is the cause, in words.
pub(super) fn to_mathml(tex: &str) -> Result<String, String> {
    static CONVERTER: LazyLock<LatexToMathML> =
        LazyLock::new(|| LatexToMathML::new(MathCoreConfig::default()).expect("no macros are defined"));
    if tex.len() > MAX_BYTES {
        return Err("it is over the limit of 16 KiB".into());
    }
    let tex = respelled(tex);
    let convert = || {
        let result = CONVERTER.convert_with_local_state(&tex, MathDisplay::Inline);
        result.map(|result| result.mathml).map_err(|error| error.error_message())
    };
    let parts = tex.matches(['\\', '{', '^', '_']).count();
    if parts <= MAX_PARTS_ON_THIS_STACK {
        return convert();
    }
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(parts * STACK_BYTES_PER_PART).spawn_scoped(scope, convert);
        thread.ok().and_then(|thread| thread.join().ok()).unwrap_or_else(|| Err("it is too large".into()))
    })
}

fn respelled(mut rest: &str) -> String {
    let mut out = String::new();
    // What stands for the closing brace of each open group.
    let mut closers = Vec::new();
    while let Some(at) = rest.find(['\\', '{', '}']) {
        out.push_str(&rest[..at]);
        let mark = rest.as_bytes()[at];
        rest = &rest[at + 1..];
        match mark {
            b'{' => {
                out.push('{');
                closers.push("}");
            }
            b'}' => out.push_str(closers.pop().unwrap_or("}")),
            _ => rest = command(rest, &mut out, &mut closers),
        }
    }
    out + rest
}

/// Writes the command that `text` starts with, and gives what is left.
fn command<'a>(text: &'a str, out: &mut String, closers: &mut Vec<&'static str>) -> &'a str {
    let letters = text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len());
    let (name, rest) = text.split_at(text.ceil_char_boundary(letters.max(1)));
    let wrapper = WRAPPED.iter().find(|(known, ..)| *known == name);
    if let Some(((_, open, close), inside)) = wrapper.zip(rest.trim_start().strip_prefix('{')) {
        out.push_str(open);
        closers.push(close);
        return inside;
    }
    let starred = rest.strip_prefix('*').filter(|_| name == "tag");
    match (name, argument(starred.unwrap_or(rest))) {
        ("text" | "mbox" | "hbox" | "textnormal" | "textrm", Some((words, rest))) => {
            out.push('{');
            let mut previous = ' ';
            let parts = words.split(|c| std::mem::replace(&mut previous, c) != '\\' && c == '$');
            for (at, part) in parts.enumerate().filter(|(_, part)| !part.is_empty()) {
                out.extend([if at % 2 == 0 && !words.contains(r"\rm") { r"\text{" } else { "{" }, part, "}"]);
            }
            out.push('}');
            rest
        }
        ("textcolor", Some((color, rest))) if rest.trim_start().starts_with('{') => {
            out.extend([r"{\color{", color, "}"]);
            closers.push("}");
            &rest.trim_start()[1..]
        }
        ("begin" | "end", Some((environment, rest))) => {
            // None is numbered, as nothing could refer to the number.
            let (environment, columns) = match environment.trim_end_matches('*') {
                "eqnarray" => ("darray", "{rcl}"),
                "align" | "flalign" | "split" => ("aligned", ""),
                "gather" | "multline" | "equation" | "displaymath" | "math" => ("gathered", ""),
                "smallmatrix" => ("matrix", ""),
                _ => (environment, ""),
            };
            out.extend(["\\", name, "{", environment, "}", if name == "begin" { columns } else { "" }]);
            rest
        }
        ("label", Some((_, rest))) => rest,
        ("tag", Some((label, rest))) => {
            let [open, close] = if starred.is_some() { ["", ""] } else { ["(", ")"] };
            out.extend([r"\qquad\text{", open, label, close, "}"]);
            rest
        }
        _ => {
            push_command(name, out);
            rest
        }
    }
}

/// Writes a command as math-core spells it.
fn push_command(name: &str, out: &mut String) {
    match name {
        "hdots" => out.push_str(r" \ldots "),
        "cr" | "newline" => out.push_str(r" \\"),
        "hfill" | "hfil" => out.push_str(r" \quad "),
        "sgn" | "arg" | "arcsinh" | "erf" => out.extend([r" \operatorname{", name, "}"]),
        "ensuremath" | "mathnormal" | "boxed" | "protect" | "relax" | "nolinebreak" | "allowbreak" => out.push(' '),
        "nonumber" | "notag" => {}
        _ => out.extend(["\\", name]),
    }
}

/// The group in braces that `text` starts with, and what follows it.
fn argument(text: &str) -> Option<(&str, &str)> {
    let inside = text.trim_start().strip_prefix('{')?;
    let (mut depth, mut escaped) = (1, false);
    let end = inside.bytes().position(|byte| {
        depth += if escaped { 0 } else { i32::from(byte == b'{') - i32::from(byte == b'}') };
        escaped = !escaped && byte == b'\\';
        depth == 0
    })?;
    Some((&inside[..end], &inside[end + 1..]))
}
