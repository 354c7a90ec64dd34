//! Asks compilers whether data/versions.toml is true. Both let some names through early, for the sake of extensions.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use crate::harness::{Project, Run};

fn expanded(pattern: &str) -> Vec<String> {
    let Some((before, rest)) = pattern.split_once('{') else { return vec![pattern.to_owned()] };
    let (choices, after) = rest.split_once('}').unwrap();
    choices.split('|').flat_map(|choice| expanded(&format!("{before}{choice}{after}"))).collect()
}

/// Each name of a language, with the version that it is said to have come in.
fn dated_names(key: &str) -> BTreeMap<String, String> {
    let file: toml::Table = include_str!("../../../data/versions.toml").parse().unwrap();
    let api = file["api"].as_array().unwrap().iter().find(|api| api["key"].as_str() == Some(key)).unwrap();
    let mut dated = BTreeMap::new();
    for list in api["names"].as_array().unwrap() {
        let Some(since) = list.get("since").and_then(toml::Value::as_str) else { continue };
        let names = list["names"].as_array().unwrap().iter().flat_map(|pattern| expanded(pattern.as_str().unwrap()));
        dated.extend(names.map(|name| (name, since.to_owned())));
    }
    dated
}

#[test]
#[ignore = "needs clang"]
fn clang_has_each_name_from_its_version_on() {
    let names = dated_names("opencl-c");
    let uses = names.keys().map(|name| format!("#ifndef {name}\nvoid use_{name}() {{ {name}; }}\n#endif\n"));
    let scratch = Project::empty().file("uses.cl", uses.collect::<String>());
    let runs = |program: &&str| Command::new(program).arg("--version").output().is_ok();
    let clang = ["clang-14", "clang"].into_iter().find(runs).expect("neither clang-14 nor clang is on PATH");
    for version in ["1.2", "2.0", "3.0"] {
        let mut command = Command::new(clang);
        command.args(["-target", "spir64", "-fsyntax-only", "-ferror-limit=0", "-fno-spell-checking"]);
        let errors = Run::of(command.arg(format!("-cl-std=CL{version}")).arg(scratch.path("uses.cl"))).stderr;
        for (name, since) in &names {
            let is_keyword = name.ends_with("read_write") || name.ends_with("depth_t") || name == "__generic";
            let is_missing = errors.contains(&format!("undeclared identifier '{name}'"));
            // What 2.0 added is optional in 3.0.
            let is_optional = version == "3.0" && since == "2.0";
            assert!(is_keyword || is_optional || is_missing == (since.as_str() > version), "{name} in {version}");
        }
    }
}

#[test]
#[ignore = "needs glslang"]
fn glslang_has_each_function_from_its_version_on() {
    let scratch = Project::empty();
    let declared = |version: &str| -> BTreeSet<String> {
        scratch.write("a.frag", format!("#version {version}\nvoid main() {{}}\n"));
        let run = Run::of(Command::new("glslangValidator").arg("--dump-builtin-symbols").arg(scratch.path("a.frag")));
        let of_core = run.stdout.lines().filter(|line| !line.contains('<'));
        of_core.filter_map(|line| Some(line.split_once(':')?.0.to_owned())).collect()
    };
    let desktop = ["110", "120", "130", "150", "330", "400", "410", "420", "430", "440", "450", "460"];
    for (key, versions) in [("glsl", &desktop[..]), ("glsl-es", &["100", "300 es", "310 es", "320 es"])] {
        let (names, newest) = (dated_names(key), declared(versions[versions.len() - 1]));
        assert!(newest.contains("bitCount"));
        for version in versions {
            let own = declared(version);
            for (name, since) in names.iter().filter(|(name, _)| newest.contains(*name)) {
                let is_due = since.replace('.', "").as_str() <= &version[..3];
                let is_early = ["texture", "texelFetch", "image", "fma", "frexp", "ldexp", "Double", "Sample"]
                    .iter()
                    .any(|part| name.contains(part));
                assert!(own.contains(name) == is_due || is_early && !is_due, "{name} in {version}");
            }
        }
    }
}
