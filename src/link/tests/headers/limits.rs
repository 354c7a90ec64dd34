//! Each bound that costs some content says so.

use super::*;

#[test]
fn each_bound_warns_when_it_is_passed_and_not_before() {
    type Case = (usize, usize, fn(usize) -> String);
    let cases: [Case; 11] = [
        (100, 400, |n| {
            format!("/// @hideinitializer\n#define M() {}\nstruct s {{\n#if X\nM()\n#endif\n}};", "int f();".repeat(n))
        }),
        (20, 70, |n| format!("#if {}1{}\n#endif", "(".repeat(n), ")".repeat(n))),
        (1000, 3000, |n| format!("#if {}1\n#endif", "1+".repeat(n))),
        (6, 7, |n| (0..n).map(|n| format!("#ifdef A{n}\n")).collect::<String>() + "int a;"),
        (100, 130, |n| format!("const int a[] = {{{}}};", "1,".repeat(n))),
        (32, 33, |n| (1..=n).map(|n| format!("struct s{n} : s{} {{}};", n - 1)).collect::<String>() + "struct s0 {};"),
        (100, 150, |n| format!("/** **{}end** */ int a;", "word ".repeat(n))),
        (100, 150, |n| format!("/** `{}end` */ int a;", "word ".repeat(n))),
        (100, 150, |n| format!("/** [{}end](https://example.org) */ int a;", "word ".repeat(n))),
        (12, 13, |n| {
            format!("/** A.\n{} */ int a;", (0..n).map(|n| format!(" * {}- b\n", "  ".repeat(n))).collect::<String>())
        }),
        (39, 40, |n| format!("{}// Copyright 2020 A\nint a;", "\n".repeat(n))),
    ];
    for (within, beyond, text) in cases {
        let codes = |size| header(&text(size)).diagnostics.iter().map(|met| met.code).collect::<Vec<_>>();
        assert_eq!((codes(within), codes(beyond)), (vec![], vec!["limit"]), "{}", text(2));
    }
}
