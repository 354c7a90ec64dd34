//! The built-in GLSL reference, checked against glslang.
//!
//! Names and signatures come from `export json`, as a reader of the site sees them. The examples, and the extension
//! that a page asks for, come from the pages' XML.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::process::Command;

use rayon::prelude::*;
use regex::{Captures, Regex};
use serde_json::Value;

use crate::harness::{Project, Run, in_checkout};

const FOLDER: &str = "reference-xml/glsl";
/// Newer than the glslang of Debian 12. Its page is checked by a glslang that has it.
const ROTATE: &str = "GL_KHR_shader_subgroup_rotate";
/// Each generic type, its scalar, and the prefix of its vectors.
const GENERICS: [(&str, &str, &str); 5] = [
    ("genFType", "float", ""),
    ("genDType", "double", "d"),
    ("genIType", "int", "i"),
    ("genUType", "uint", "u"),
    ("genBType", "bool", "b"),
];

struct Page {
    stem: String,
    /// With its includes in place.
    xml: String,
    symbols: Vec<Value>,
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).unwrap()
}

fn pages() -> Vec<Page> {
    let model = Project::empty().file("site.toml", "[[source]]\nname = 'sl'\nbuiltin = 'glsl'\n").model();
    let read = |name: &str| fs::read_to_string(in_checkout(FOLDER).join(name)).unwrap();
    let include = regex(r#"<xi:include href="([^"]+)"/>"#);
    let page = |page: &Value| {
        let stem = page["url"].as_str().unwrap().trim_start_matches("sl/").trim_end_matches(".html").to_owned();
        let xml = include.replace_all(&read(&format!("{stem}.xml")), |found: &Captures| read(&found[1])).into_owned();
        Page { stem, xml, symbols: page["symbols"].as_array().unwrap().clone() }
    };
    model["pages"].as_array().unwrap().iter().map(page).collect()
}

/// The pages that this glslang can judge.
fn checkable_pages() -> Vec<Page> {
    let mut pages = pages();
    if fault_in(&shader("Compute", "Vulkan", &format!("#extension {ROTATE} : require\nvoid main() {{}}"))).is_some() {
        println!("This glslang lacks {ROTATE}, so its page is not checked.");
        pages.retain(|page| page.extension() != ROTATE);
    }
    pages
}

impl Page {
    /// The one that it says its names need, or nothing.
    fn extension(&self) -> &str {
        let found = regex(r"Needs\s+<code>#extension\s+(\w+)").captures(&self.xml);
        found.map_or("", |found| found.get(1).unwrap().as_str())
    }

    fn names(&self, kind: &str) -> impl Iterator<Item = &str> {
        self.symbols.iter().filter(move |symbol| symbol["kind"] == kind).map(|symbol| symbol["name"].as_str().unwrap())
    }
}

fn shader(stage: &str, api: &str, body: &str) -> String {
    format!("#version 450\n// {stage} shader, for {api}.\n{body}\n")
}

/// Compiles a shader for the stage and the API that its second line names.
fn compile(code: &str, options: &[&str]) -> Run {
    let (stage, api) = code.lines().nth(1).and_then(|line| line.split_once(" shader, for ")).expect("a second line");
    let (scratch, file) = (Project::empty(), format!("shader.{}", stage[3..7].to_lowercase()));
    scratch.write(&file, code);
    let target: &[&str] = if api == "Vulkan." { &["--target-env", "vulkan1.1"] } else { &["-l"] };
    Run::of(Command::new("glslangValidator").args(target).args(options).arg(file).current_dir(scratch.path("")))
}

/// What glslang has against a shader, if anything.
fn fault_in(code: &str) -> Option<String> {
    let run = compile(code, &[]);
    (run.status != Some(0) || run.stdout.contains("WARNING")).then(|| format!("{code}\n{}", run.stdout))
}

/// Every concrete form of a signature, without the names of its parameters.
fn instances(signature: &str) -> Vec<String> {
    let mut text = signature.trim_start_matches("in ").replace("(void)", "()");
    for sign in [',', ')'] {
        let unnamed = |part: &str| match part.strip_suffix(sign).and_then(|part| part.rsplit_once(' ')) {
            Some((before, _)) if !part.ends_with("()") => format!("{before}{sign}"),
            _ => part.to_owned(),
        };
        text = text.split_inclusive(sign).map(unnamed).collect();
    }
    let Some((generic, scalar, prefix)) = GENERICS.into_iter().find(|(generic, ..)| text.contains(generic)) else {
        return vec![text];
    };
    let members = (2..=4).map(|length| format!("{prefix}vec{length}")).chain([scalar.to_owned()]);
    members.map(|member| text.replace(generic, &member)).collect()
}

/// glslang's own table of the functions and variables that the reference covers, with the extension that each needs.
fn declared_by_glslang() -> BTreeMap<String, String> {
    let vector = regex(r"(\d)-component vector of (\w+)");
    let line = regex(r"^(subgroup\w+|subpassLoad|gl_(?:Num)?Subgroup\w+): +([^<(]+)(\(.*\))? *(?:<(\w+),)?");
    // The types and functions of other extensions.
    let is_left_out = regex(r"\d_t\b|f16|(NV|ARB|EXT|QuadAll|QuadAny)\b|in vector\b");
    let parameter_name = regex(r"(\w) \w+([,)])");
    let qualifier = regex(r"\b(global|in|flat|volatile|highp|mediump|lowp) +");
    let mut declared = BTreeMap::new();
    for stage in ["Compute", "Fragment"] {
        let table = compile(&shader(stage, "Vulkan", "void main() {}"), &["--dump-builtin-symbols"]).exits(0);
        // Later versions print it to stderr.
        let table = table.stdout + &table.stderr;
        for entry in table.lines().filter(|entry| entry.starts_with(['s', 'g']) && !is_left_out.is_match(entry)) {
            let entry = vector.replace_all(entry, |found: &Captures| {
                let prefix = GENERICS.iter().find(|(_, scalar, _)| *scalar == &found[2]).map_or("?", |own| own.2);
                format!("{prefix}vec{}", &found[1])
            });
            let entry = qualifier.replace_all(&entry, "").replace("( ", "(").replace(" ,", ",").replace(" )", ")");
            let entry = parameter_name.replace_all(&entry, "$1$2");
            let Some(found) = line.captures(&entry) else { continue };
            let part = |number| found.get(number).map_or("", |part| part.as_str());
            let result = found[2].split(' ').next().unwrap();
            declared.insert(format!("{result} {}{}", &found[1], part(3)), part(4).to_owned());
        }
    }
    declared
}

#[test]
#[ignore = "needs glslang"]
fn the_signatures_and_their_extensions_are_those_of_glslang_and_none_is_missing() {
    let mut documented = BTreeSet::new();
    for page in checkable_pages() {
        let extension = page.extension();
        for signature in page.symbols.iter().flat_map(|symbol| symbol["signatures"].as_array().unwrap()) {
            let forms = instances(signature["text"].as_str().unwrap());
            documented.extend(forms.into_iter().map(|form| (form, extension.to_owned())));
        }
    }
    let declared = BTreeSet::from_iter(declared_by_glslang());
    let (wrong, missing) = (&documented - &declared, &declared - &documented);
    assert!(wrong.is_empty() && missing.is_empty(), "glslang has no {wrong:#?}\nno page has {missing:#?}");
    assert!(documented.len() > 600, "{}", documented.len());
}

#[test]
#[ignore = "needs glslang"]
fn every_example_compiles_without_a_warning() {
    let listings = regex(r#"(?s)<programlisting language="glsl">(.*?)</programlisting>"#);
    let mut examples = Vec::new();
    for page in checkable_pages() {
        assert!(listings.is_match(&page.xml) || page.stem == "index", "{} has no example", page.stem);
        let found = listings.captures_iter(&page.xml);
        examples.extend(found.map(|found| quick_xml::escape::unescape(&found[1]).unwrap().into_owned()));
    }
    let faults: Vec<_> = examples.par_iter().filter_map(|code| fault_in(code)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "needs glslang"]
fn every_type_and_image_format_can_be_declared() {
    let (pages, mut body) = (pages(), String::new());
    for name in pages.iter().flat_map(|page| page.names("type")).filter(|name| !["void", "atomic_uint"].contains(name))
    {
        body += &format!("void take_{name}({name} value);\n");
    }
    let formats = pages.iter().find(|page| page.stem == "imageFormats").unwrap().names("keyword");
    for (number, name) in formats.enumerate() {
        let prefix = ["ui", "i"].into_iter().find(|end| name.ends_with(end)).map_or("", |end| &end[..1]);
        body += &format!("layout(binding = {number}, {name}) uniform {prefix}image2D in_{name};\n");
    }
    assert!(body.contains("(usampler2DMSArray value)") && body.contains("rgb10_a2ui) uniform uimage2D"), "{body}");
    assert_eq!(fault_in(&shader("Fragment", "Vulkan", &format!("{body}void main() {{}}"))), None);
}

#[test]
#[ignore = "needs glslang"]
fn mistakes_are_caught() {
    let declared = declared_by_glslang();
    assert_eq!(declared["uvec4 subgroupBallot(bool)"], "GL_KHR_shader_subgroup_ballot");
    for wrong in ["uint subgroupBallot(bool value)", "genFType subgroupAnd(genFType value)", "in int gl_SubgroupID"] {
        assert!(instances(wrong).iter().all(|form| !declared.contains_key(form)), "{wrong} was accepted");
    }
    for wrong in ["void main() { subgroupBarrier(); }", "uniform float time;\nvoid main() {}"] {
        assert!(fault_in(&shader("Compute", "Vulkan", wrong)).is_some(), "{wrong} was accepted");
    }
}

#[test]
fn generic_types_stand_for_a_scalar_and_its_vectors() {
    let forms = instances("genIType subgroupShuffle(genIType value, uint id)");
    assert_eq!(forms, ["ivec2", "ivec3", "ivec4", "int"].map(|own| format!("{own} subgroupShuffle({own}, uint)")));
    assert_eq!(instances("bool subgroupElect(void)"), ["bool subgroupElect()"]);
}

#[test]
fn it_is_part_of_the_built_in_site() {
    let project = Project::empty();
    project.run(&["show", "subgroupAdd"]).exits(0).prints("GL_KHR_shader_subgroup_arithmetic");
    project.run(&["show", "isampler3D"]).exits(0).prints("A handle for reading a 3D");
}

#[test]
fn the_help_names_glsl_among_the_built_in_references() {
    Project::empty().run(&["--help"]).exits(0).prints("GLSL");
}
