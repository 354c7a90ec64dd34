//! Target versions: the setting, what is held against a name, and `check --code`.

mod compilers;
mod facts;
mod guards;

use serde_json::json;

use crate::harness::Project;

const KERNEL: &str = "kernel void sum(global uint *x) {\n\tx[0] = ctz(x[1]) + popcount(x[2]);\n}\n";

/// The line and the message of each finding in `code`, as the file `name`. `targets` are separated by commas.
#[track_caller]
fn findings(project: &Project, targets: &str, name: &str, code: &str) -> Vec<(u64, String)> {
    project.write(name, code);
    let mut arguments = vec!["check", "--json", "--code", name];
    arguments.extend(targets.split(',').flat_map(|target| ["--target", target]));
    let report = project.run(&arguments).exits(0).json();
    let found = report["diagnostics"].as_array().unwrap().iter().filter(|found| found["file"] == name);
    let mut found: Vec<_> =
        found.map(|it| (it["line"].as_u64().unwrap(), it["message"].as_str().unwrap().to_owned())).collect();
    found.sort();
    found
}

#[track_caller]
fn messages(project: &Project, targets: &str, name: &str, code: &str) -> Vec<String> {
    findings(project, targets, name, code).into_iter().map(|(_, message)| message).collect()
}

/// Asserts that the lines of `code` with a finding are those that end in `//!`.
#[track_caller]
fn marks(project: &Project, targets: &str, name: &str, code: &str) {
    let found = findings(project, targets, name, code);
    let mut lines: Vec<_> = found.iter().map(|&(line, _)| line).collect();
    lines.dedup();
    let marked: Vec<_> =
        (1..).zip(code.lines()).filter(|(_, text)| text.ends_with("//!")).map(|(line, _)| line).collect();
    assert_eq!(lines, marked, "{found:#?}");
}

/// A site that is quick to read. What refsite knows of languages needs no page.
fn bare() -> Project {
    Project::new().file("ref/index.md", "# Notes\n")
}

#[test]
fn a_substitute_in_a_header_of_the_project_is_not_too_new() {
    let project = bare()
        .file("lib/all.h", "#include \"all.h\"\n#include \"bits.h\"\n#define work_group_barrier barrier\n")
        .file("lib/bits.h", "uint ctz(uint x) { return work_group_all(x); }\n");
    let kernel = "#include \"lib/all.h\"\nkernel void k(global uint *x) {\nx[0] = ctz(x[1]);\nwork_group_barrier(0);\n\
        work_group_all(1); //!\n}\n";
    marks(&project, "opencl=1.2", "k.cl", kernel);
    assert_eq!(findings(&project, "opencl=1.2", "k.cl", &kernel.replace("lib/all", "other")).len(), 3);
    let commented = kernel.replace("#include \"lib/all.h\"", "/*\n#include \"lib/all.h\"\n*/");
    assert_eq!(findings(&project, "opencl=1.2", "k.cl", &commented).len(), 3);
}

#[test]
fn a_file_with_only_targets_checks_kernels_by_the_built_in_reference() {
    let project = Project::empty().file("site.toml", "[targets]\nopencl = \"1.2\"\n").file("k.cl", KERNEL);
    let report = project.run(&["check", "--json", "--strict", "--code", "k.cl"]).exits(1).json();
    let finding = json!({
        "severity": "warning", "code": "too-new", "file": "k.cl", "line": 2, "column": 9, "hint": null,
        "in_preset": false, "message": "`ctz` needs OpenCL C 2.0, but the target is OpenCL C 1.2",
    });
    assert_eq!((&report["diagnostics"], &report["code_files"]), (&json!([finding]), &json!(1)));
    project.run(&["check", "--strict", "--code", "k.cl", "--target", "opencl=2.1"]).exits(0).prints("1 file of code, ");
}

#[test]
fn host_code_does_not_pass_for_lack_of_a_reference() {
    let project = Project::empty().file("site.toml", "targets = { opencl = '1.2', opengl = '3.3' }\n");
    project.write("quiet/k.cl", "kernel void f(global int *x) { x[0] = clz(x[1]); }\n");
    project.write("quiet/own.c", "static void clWait(void) {}\nvoid f() { clWait(); glfwInit(); glXWaitGL(); }\n");
    project.run(&["check", "--strict", "--code", "quiet"]).exits(0);
    project.write("src/a.c", "void f() {\n    clSVMAlloc(0);\n    clFinish(0);\n}\n");
    project.write("src/b.c", "void g() { clFlush(0); glClear(0); }\n");
    let run = project.run(&["check", "--strict", "--code", "src"]).exits(1).says("a.c:2:5");
    let run = run.says("`refsite add opencl`").says("`refsite add opengl`");
    assert_eq!(run.stderr.matches("warning[no-reference]").count(), 2);
    marks(&bare(), "opencl-c=1.2", "a.c", "void f() { clSVMAlloc(0); }\n");
}

#[test]
fn a_folder_is_checked_without_what_is_hidden_or_ignored_and_every_finding_is_shown() {
    let project = bare().file(".gitignore", "build/\n").file("build/k.cl", KERNEL).file(".old/k.cl", KERNEL);
    project.write("src/notes.txt", KERNEL);
    project.write("src/k.cl", format!("\u{feff}{}", KERNEL.repeat(7).replace('\n', "\r\n")));
    let run = project.run(&["check", "--target", "opencl=1.2", "--code"]).exits(0);
    let run = run.prints("1 file of code, ").prints("7 warnings").says("k.cl:20:9");
    assert_eq!(run.stderr.matches("warning[too-new]").count(), 7);
    project.run(&["check", "--target", "opencl=1.2", "--code", "src/notes.txt"]).exits(0).says("warning[no-code]");
    project.run(&["check", "--target", "opencl=1.2", "--code", "missing.cl"]).exits(1).says("can't read missing.cl");
}

#[test]
fn code_and_targets_need_each_other() {
    let project = bare().file("k.cl", KERNEL);
    project.run(&["check", "--code", "k.cl"]).exits(2).says("no target is set").says("--target opencl=1.2");
    project.run(&["check", "--target", "opencl=1.2"]).exits(2).says("--code PATH");
    project.run(&["check", "--code", "k.cl", "--target", "opencl"]).exits(2).says("API=VERSION");
    project.run(&["check", "k.cl", "--target", "opencl=1.2"]).exits(0).says("`ctz` needs");
    project.write("site.toml", format!("targets.opencl = '1.2'\n{}", project.read("site.toml")));
    project.run(&["check", "k.cl"]).says("`refsite check --code k.cl`");
}

#[test]
fn a_wrong_target_gets_its_line_and_the_choices() {
    let project = bare();
    let source = project.read("site.toml");
    for (targets, cause, remedy) in [
        ("opncl = '1.2'", "the target `opncl` is no API", "did you mean `opencl`? the choices are opencl, "),
        ("glsl = 1.10", "needs quotes", "write glsl = \"1.10\""),
        ("opencl = '1.3'", "`1.3` is no version", "the versions of OpenCL are 1.0, 1.1, 1.2, 2.0"),
        ("glsl = '300'", "`300` is no version", "the versions of GLSL are 1.10"),
        ("opengl = '3.3 legacy'", "is no version", "only `core` or `compatibility`"),
        ("cuda = 'latest'", "is no version", "write it in numbers"),
        ("ref = ''", "is no version", "write it in numbers"),
        ("opencl = ['1.2']", "is not one version", "give the oldest"),
        ("opengl = '3.3'\ngl = '4.1'", "another key sets OpenGL 4.1", "keep one"),
    ] {
        project.write("site.toml", format!("[targets]\n{targets}\n{source}"));
        project.run(&["check"]).exits(2).says("site.toml:2:").says(cause).says(remedy);
    }
    project.write("site.toml", format!("{source}\ntargets = {{ opencl = '1.2' }}\n"));
    project.run(&["check"]).exits(2).says("move the line above the first [table]");
    project.write("site.toml", format!("targets = {{ vulkan = '1.3.280' }}\n{source}"));
    project.run(&["check", "--strict"]).exits(1).says("no source of this site is on Vulkan");
}

#[test]
fn init_and_add_keep_the_targets() {
    for targets in ["# Old devices.\n[targets]\nopencl = \"1.2\"\n", "targets = { opencl = \"1.2\" }\n"] {
        for command in [&["init"][..], &["add", "docs"]] {
            let project = Project::empty().file("site.toml", targets).file("docs/index.md", "# Loom\n");
            project.run(command).exits(0);
            let text = project.read("site.toml");
            let site: toml::Table = text.parse().unwrap();
            assert!(text.contains(targets) && text.contains("path = \"docs\""), "{text}");
            assert_eq!(site["targets"].as_table().unwrap().len(), 1);
            assert!(command == ["init"] || text.contains("\nbuiltin = \"opencl\""), "{text}");
            project.run(&["init"]).exits(1).says("exists already");
        }
    }
}

#[test]
fn another_target_keeps_the_cache() {
    let project = bare();
    let source = project.read("site.toml");
    let manifests = ["1.2", "2.0"].map(|version| {
        project.write("site.toml", format!("targets = {{ opencl = '{version}' }}\n{source}"));
        project.run(&["search", "notes"]).exits(0);
        std::fs::read(project.path(".refsite/site.toml/manifest")).unwrap()
    });
    assert_eq!(manifests[0], manifests[1]);
}

#[test]
fn the_editor_gets_the_same_findings_and_its_targets_win() {
    let project = Project::empty().file("site.toml", "targets = { opencl = \"1.2\" }\n");
    let mut editor = project.editor_with(json!({"initializationOptions": {"targets": {"opencl-c": "1.1"}}}));
    let place = editor.open("k.cl", &format!("{KERNEL}#ifdef CL_VERSION_2_0\n{KERNEL}#endif\n"));
    let found: Vec<_> = editor.diagnostics(&place).iter().map(|it| it["message"].clone()).collect();
    let needs = |name, version| format!("`{name}` needs OpenCL C {version}, but the target is OpenCL C 1.1");
    assert_eq!(found, [needs("ctz", "2.0"), needs("popcount", "1.2")]);
}
