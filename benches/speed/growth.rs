//! One page, table, header or overload set at a size that is large already, and at ten times that.

use std::path::Path;

use crate::product::Project;

struct Shape {
    name: &'static str,
    file: &'static str,
    /// The file's text at a size.
    text: fn(usize) -> String,
}

const SIZE: usize = 2000;
const SHAPES: [Shape; 8] = [
    Shape {
        name: "a DocBook page",
        file: "page.xml",
        text: |size| {
            refentry(&lines(size, |n| {
                format!("<refsect2><title>Part</title><para>Sets <constant>CL_PUMP_{n}</constant>.</para></refsect2>")
            }))
        },
    },
    Shape {
        name: "a DocBook table",
        file: "page.xml",
        text: |size| {
            let row =
                |n| format!("<row><entry><constant>CL_PUMP_{n}</constant></entry><entry>Stage {n}.</entry></row>");
            refentry(&format!("<table><tgroup cols='2'><tbody>{}</tbody></tgroup></table>", lines(size, row)))
        },
    },
    Shape {
        name: "a Markdown page",
        file: "page.md",
        text: |size| lines(size, |n| format!("## Part\n\nSee [part {n}](#part), `pump`.\n")),
    },
    Shape {
        name: "a Markdown table",
        file: "page.md",
        text: |size| format!("a | b\n-|-\n{}", lines(size, |n| format!("`p{n}` | Stage {n}."))),
    },
    Shape {
        name: "a header",
        file: "api.h",
        text: |size| lines(size, |n| format!("/** Runs before pump{}(). */\nint pump{n}(int rate);", n / 2)),
    },
    Shape {
        name: "a class",
        file: "api.hpp",
        text: |size| {
            format!(
                "/** A pump. */\nstruct Pump {{\n{}}};",
                lines(size, |n| format!("/** Stage {n}. */\nint run{n}(int rate);"))
            )
        },
    },
    Shape {
        name: "an overload set",
        file: "api.hpp",
        text: |size| lines(size, |n| format!("/** For stage {n}. */\nint pump(stage{n} rate);")),
    },
    Shape {
        name: "an overload set with detached comments",
        file: "api.hpp",
        text: |size| {
            lines(size, |n| format!("int pump(stage{n} rate);"))
                + &lines(size, |n| format!("/** \\fn pump(stage{n})\nFor stage {n}. */"))
        },
    },
];

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

fn refentry(body: &str) -> String {
    format!(
        "<refentry><refnamediv><refname>clPump</refname><refpurpose>Pumps.</refpurpose></refnamediv>\
         <refsect1><title>Description</title>{body}</refsect1></refentry>"
    )
}

pub(crate) fn run(_site: &Path) {
    for Shape { name, file, text } in SHAPES {
        let [small, large] = [SIZE, 10 * SIZE].map(|size| {
            let project = Project::new();
            project.write("site.toml", "[[source]]\nname = 'ref'\npath = 'ref'\n");
            project.write(&format!("ref/{file}"), &text(size));
            project.cold_build(3)
        });
        println!("  {name}: {} ({large})", large.over(&small));
    }
}
