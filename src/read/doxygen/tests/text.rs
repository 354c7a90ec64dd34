use super::*;
use crate::model::plain;

/// `~` stands for a no-break space.
const FILE: &str = "\
Rings 1.0
Macros | Enumerations | Functions
ring.h File Reference
Rings of things. More...

#include <stddef.h>
Include dependency graph for ring.h:

Go to the source code of this file.

Macros

#define~\tSWAP(a, b)
~
Enumerations

enum ~\tMode { Low = 1,
High }
~\tSpeeds. More...
~
Functions

int~\tspin (int turns, void(*done)(int))
~\tSpins the ring. More...
~
template<typename T >
T~\tspin (T turns)
~
~\tMAKE_FN (double, halt)
~
Macro Definition Documentation

◆~SWAP
#define SWAP\t(\t~\ta,
~\tb~
)
Value:
do { \\
swap(a, b); } while (0)
swap
void swap(int a, int b)
Definition: util.h:3

Enumeration Type Documentation

◆~Mode
enum Mode
Speeds.

Enumerator
High~\t
Quick.

Function Documentation

◆~spin() [1/2]
int spin\t(\tint~\tturns,
void(*)(int)~\tdone~
)
inlinestatic
Spins the ring.

Parameters
[in]\tturns\tHow often.
Returns
The angle.
Definition at line 12 of file ring.h.

References turns, and Box< A, B >::operator<().

Here is the call graph for this function:

◆~spin() [2/2]
template<typename T >
T spin\t(\tT~\tturns\t)
Any type.

Generated on Mon Jan 1 2024 for Rings by doxygen 1.9.1
";

fn saved(text: &str) -> Reading {
    read(&[("page.txt", &text.replace('~', "\u{a0}"))])
}

#[test]
fn a_saved_page_reads_the_same_with_tabs_with_spaces_and_without_marks() {
    let unmarked: String = FILE.split_inclusive('\n').filter(|line| !line.starts_with('◆')).collect();
    for text in [FILE, &FILE.replace('\t', " "), &FILE.replace('\n', "\r\n"), &unmarked] {
        let reading = saved(text);
        assert_eq!(codes(&reading), [""; 0]);
        let spin = page(&reading, "spin");
        assert_eq!(
            signatures(spin),
            ["int spin(int turns, void (*done)(int))", "template <typename T> T spin(T turns)"]
        );
        assert_eq!(plain(&spin.summary), "Spins the ring.");
        let references = "Parameter`turns`, [Literal`Box<A, B>::operator<()`]";
        assert_shows(spin, &["Emphasis([in])){p(How often.)}", "{p(The angle.)}", references, "p(Any type.)"]);
        assert_shows(page(&reading, "Mode"), &["Literal`Low`)}{p(`1`)}{}", "{p(Quick.)}"]);
        assert_shows(page(&reading, "SWAP"), &["{code:(do { \\\nswap(a, b); } while (0))}"]);
        let file = page(&reading, "files/ring.h");
        assert_eq!(plain(&file.summary), "Rings of things.");
        assert_shows(file, &["<stddef.h>", "(Macro uses){code:(MAKE_FN(double, halt))}"]);
        let all: String = reading.pages.iter().map(|page| outline(&page.body)).collect();
        assert!(["graph", "More...", "Generated", "inlinestatic"].iter().all(|it| !all.contains(it)), "{all}");
    }
}

#[test]
fn a_class_keeps_its_own_members_and_not_the_inherited_ones() {
    let reading = saved(
        "qx::Ring< T > Class Template Referenceabstract\n\nPublic Member Functions\n~\tRing (int n)\n~\tMakes one.\n\
         int~\tsize () const\n- Public Member Functions inherited from Base\nint~\tid ()\n\
         Detailed Description\ntemplate<class T>\nclass qx::Ring< T >\nA ring.\n\n\
         Member Function Documentation\n◆~size()\ntemplate<class T>\nint qx::Ring< T >::size\t(\t)\tconst\nCounts.\n",
    );
    let ring = page(&reading, "qx::Ring");
    assert_eq!(signatures(ring), ["template <class T> class Ring", "Ring(int n)", "int size() const"]);
    assert_shows(ring, &["p(Makes one.)", "p(Counts.)"]);
}

#[test]
fn a_line_that_declares_nothing_is_shown_with_a_warning() {
    let reading = saved("a.h File Reference\nFunctions\n= 3 + (\n");
    assert_eq!((codes(&reading), reading.diagnostics[0].position.as_ref().unwrap().line), (vec!["bad-declaration"], 3));
    assert_shows(page(&reading, "files/a.h"), &["= 3 + ("]);
}

#[test]
fn ordinary_prose_is_not_taken_for_a_page() {
    assert!(!super::super::text::is_doxygen("Quick Reference\n\nFunctions\n\nUser Documentation\n"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_selection_of_lines_is_read(lines in prop::collection::vec(prop::sample::select(FILE.lines().collect::<Vec<_>>()), 0..40)) {
        assert_sound(&saved(&format!("{}\n◆~x\nFunction Documentation\n", lines.join("\n"))));
    }
}
