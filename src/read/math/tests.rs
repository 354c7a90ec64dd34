use proptest::prelude::*;

use super::*;
use crate::base::testing::seeded;

/// The elements of MathML Core that a formula may have.
const CORE: &str = "math mi mn mo mtext mspace mrow mfrac msqrt mroot mstyle merror mpadded mphantom msub msup \
                    msubsup munder mover munderover mmultiscripts mprescripts mtable mtr mtd";

fn rewritten(content: &str) -> Formula {
    from_mathml(&format!("<math>{content}</math>")).unwrap()
}

/// Chromium draws only the elements of Core, and those only with the right number of arguments.
fn assert_drawable(formula: &Formula) {
    let document = xml::parse(&formula.mathml, Path::new("")).unwrap();
    for element in document.top().descendants() {
        assert!(CORE.split(' ').any(|name| name == element.name()), "{}", formula.mathml);
        let count = element.elements().count();
        match element.name() {
            "mfrac" | "mroot" | "msub" | "msup" | "munder" | "mover" => assert_eq!(count, 2, "{}", formula.mathml),
            "msubsup" | "munderover" => assert_eq!(count, 3, "{}", formula.mathml),
            _ => {}
        }
    }
}

#[test]
fn old_mathml_becomes_core_with_a_line_of_text() {
    for (content, text) in [
        ("<msub><mi>R</mi><mi>s</mi></msub><mo>\u{2062}</mo><msub><mi>s</mi><mi>R</mi></msub>", "R_s s_R"),
        ("<mfenced><mi>x</mi><mi>y</mi></mfenced>", "(x, y)"),
        ("<mfenced open='[' close='' separators=';'><mn>0</mn><infinity/></mfenced>", "[0; ∞"),
        ("<msqrt><msup><mi>x</mi><mn>2</mn></msup><mo>-</mo><mn>1</mn></msqrt>", "sqrt(x² − 1)"),
        ("<mfrac><mn>1</mn><mi>a</mi><mo>+</mo><mi>b</mi></mfrac>", "1/(a + b)"),
        ("<msub><mi>x</mi></msub> + 2", "x + 2"),
        ("<ms>on</ms>", "\"on\""),
        ("<apply><times/><apply><plus/><ci>a</ci><cn>1</cn></apply><pi/></apply>", "(a + 1) × π"),
        ("<mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>0</mn></mtd></mtr><mn>2</mn></mtable>", "1, 0; 2"),
    ] {
        let formula = rewritten(content);
        assert_drawable(&formula);
        assert_eq!(formula.text.replace(" + ", "+"), text.replace(" + ", "+"));
    }
}

#[test]
fn a_variant_becomes_its_own_letters_which_the_text_does_without() {
    let formula = rewritten("<mi mathvariant='italic'>ab</mi>");
    assert_eq!((&*formula.mathml, &*formula.text), ("<math><mi>𝑎𝑏</mi></math>", "ab"));
}

#[test]
fn nothing_that_runs_or_loads_survives() {
    let formula = rewritten(
        "<mi href='javascript:a' onclick='a' style='color:red;background:url(a)' mathcolor='\"a'>&lt;</mi><script>a</script>",
    );
    assert_eq!(formula.mathml, "<math><mi style=\"color:red\">&lt;</mi></math>");
}

#[test]
fn tex_is_read_as_people_write_it() {
    for (tex, text) in [
        (r"a \over b", "a/b"),
        (r"\sqrt[3]{x_1}", "cbrt(x₁)"),
        (r"\pmatrix{1 & 0 \cr 0 & 1}", "(1, 0; 0, 1)"),
        (r"\begin{eqnarray*} a &=& b \nonumber \end{eqnarray*}", "a = b"),
        (r"\mbox{if $x$}", "if x"),
        (r"\text{cost \$5}", "cost $5"),
        (r"\textcolor{red} {x}", "x"),
        (r"x \tag*{A}", "x A"),
        (r"\frac{1}{ab} + \frac{1}{f(x)}", "1/(ab) + 1/f(x)"),
        (r"\mathcal{L} \in \mathbb{R}", "L ∈ ℝ"),
    ] {
        let formula = from_tex(tex, true).unwrap();
        assert_drawable(&formula);
        assert_eq!((&*formula.text, formula.display), (text, true));
    }
}

#[test]
fn bad_long_or_deep_tex_is_a_warning() {
    for (tex, cause) in [
        (r"\nosuch".to_owned(), r"`\nosuch`"),
        ("x".repeat(17 << 10), "limit of 16 KiB"),
        ([r"\sqrt{".repeat(2000), "x".into(), "}".repeat(2000)].concat(), "can't read the formula"),
    ] {
        let fault = from_tex(&tex, false).unwrap_err();
        assert!(fault.is_warning() && fault.message.contains(cause) && fault.message.len() < 250, "{fault}");
    }
}

#[test]
fn prices_and_shell_variables_are_no_formulas() {
    for text in ["from $5 to $10", "$HOME/$USER", "${a}:${b}", r"\$x$", "$PATH and $LANG", "$$ and $$"] {
        assert!(find_tex(text).is_none(), "{text}");
    }
    for (text, tex) in [("$5 or $x^2$.", "x^2"), ("the $n$th", "n"), (r"$$ a \over b $$", r"a \over b")] {
        assert_eq!(find_tex(text).map(|found| found.tex), Some(tex));
    }
}

fn mathml() -> impl Strategy<Value = String> {
    let name = "mi|mo|mtext|mfrac|msub|msubsup|munderover|mroot|mfenced|mtable|mtr|mtd|apply|power|semantics|b|img";
    "(x|1|-|\\(|&lt;| ){0,3}".prop_recursive(4, 24, 4, move |inner| {
        (name, prop::collection::vec(inner, 0..4))
            .prop_map(|(name, inner)| format!("<{name}>{}</{name}>", inner.concat()))
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_mathml_becomes_drawable(content in mathml()) {
        assert_drawable(&rewritten(&content));
    }

    #[test]
    fn any_tex_is_drawable_or_refused(tex in r"(\\(frac|text|pmatrix|left|over|begin|é|)|[x1é{}^_&$( ]){0,10}") {
        match from_tex(&tex, false) {
            Ok(formula) => assert_drawable(&formula),
            Err(fault) => prop_assert_eq!(fault.code, "bad-formula"),
        }
    }

    #[test]
    fn a_found_formula_lies_between_its_dollars(text in r"[$xé^\\ 1]{0,16}") {
        if let Some(found) = find_tex(&text) {
            let written = &text[found.range];
            prop_assert!(written.starts_with('$') && written.ends_with('$') && written.contains(found.tex));
        }
    }
}
