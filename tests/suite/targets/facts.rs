//! What registries, pages and comments say of a name's versions.

use super::{marks, messages};
use crate::harness::Project;

const GL: &str = r#"<registry>
<enums><enum name="GL_LOOM_WIDTH" value="1"/></enums>
<commands>
  <command><proto>void <name>glWeave</name></proto></command>
  <command><proto>void <name>glBeginRow</name></proto></command>
  <command><proto>void <name>glWeaveMany</name></proto></command>
  <command><proto>void <name>glDyeYarn</name></proto></command>
  <command><proto>void <name>glDyeYarnEXT</name></proto><alias name="glDyeYarn"/></command>
  <command><proto>void <name>glKnotYarn</name></proto></command>
  <command><proto>void <name>glXMakeLoom</name></proto></command>
</commands>
<feature api="gl" name="GL_VERSION_1_0" number="1.0">
  <require><command name="glWeave"/><command name="glBeginRow"/></require>
</feature>
<feature api="gl" name="GL_VERSION_3_2" number="3.2"><remove profile="core"><command name="glBeginRow"/></remove></feature>
<feature api="gl" name="GL_VERSION_4_3" number="4.3">
  <require><command name="glWeaveMany"/><command name="glDyeYarn"/><enum name="GL_LOOM_WIDTH"/></require>
</feature>
<feature api="gles2" name="GL_ES_VERSION_2_0" number="2.0"><require><command name="glWeave"/></require></feature>
<feature api="gles2" name="GL_ES_VERSION_3_1" number="3.1">
  <require><command name="glWeaveMany"/><command name="glKnotYarn"/></require>
</feature>
<feature api="glx" name="GLX_VERSION_1_0" number="1.0"/>
<feature api="glx" name="GLX_VERSION_1_3" number="1.3"><require><command name="glXMakeLoom"/></require></feature>
<extensions>
  <extension name="GL_ARB_dye" supported="gl"><require><command name="glDyeYarn"/></require></extension>
  <extension name="GL_EXT_dye" supported="gl"><require><command name="glDyeYarnEXT"/></require></extension>
</extensions>
</registry>"#;

fn refpage(name: &str, more: &str) -> String {
    format!(
        "<refentry><refnamediv><refname>{name}</refname><refpurpose>work the loom</refpurpose></refnamediv>\
         <refsynopsisdiv><funcsynopsis><funcprototype><funcdef>void <function>{name}</function></funcdef><void/>\
         </funcprototype></funcsynopsis></refsynopsisdiv>{more}</refentry>"
    )
}

fn source(name: &str, path: &str, more: &str) -> String {
    format!("[[source]]\nname = '{name}'\npath = '{path}'\n{more}\n")
}

fn registry(source: &str, api: &str) -> String {
    format!("[[registry]]\nsource = '{source}'\npath = 'registry.xml'\napi = ['{api}']\n")
}

fn opengl() -> Project {
    let sources = ["desktop", "phones"].map(|name| source(name, "man", "dialect = 'gl'")).concat();
    let registries = [registry("desktop", "gl"), registry("desktop", "glx"), registry("phones", "gles2")].concat();
    let project = Project::empty().file("site.toml", sources + &registries).file("registry.xml", GL);
    project.file("man/glWeave.xml", refpage("glWeave", ""))
}

#[test]
fn a_registry_says_what_is_too_new_and_what_a_profile_lacks() {
    let project = opengl();
    let code =
        "void f() {\nglWeave();\nglBeginRow();\nglWeaveMany();\nglDyeYarn();\nglDyeYarnEXT();\nglXMakeLoom();\n}";
    assert_eq!(
        messages(&project, "gl=3.3", "a.c", code),
        [
            "`glBeginRow` was removed from the core profile in OpenGL 3.2, and the target is OpenGL 3.3; \
             a target of \"3.3 compatibility\" allows it",
            "`glWeaveMany` needs OpenGL 4.3, but the target is OpenGL 3.3",
            "`glDyeYarn` needs OpenGL 4.3 or GL_ARB_dye, but the target is OpenGL 3.3",
        ]
    );
    assert!(messages(&project, "desktop=4.3 compatibility", "a.c", code).is_empty());
    assert_eq!(messages(&project, "glx=1.2", "a.c", code), ["`glXMakeLoom` needs GLX 1.3, but the target is GLX 1.2"]);
}

#[test]
fn opengl_and_es_each_have_their_own_versions() {
    let (project, code) = (opengl(), "void f() {\nglWeaveMany();\nglKnotYarn();\nglDyeYarn();\n}");
    let names = |targets| -> Vec<_> {
        messages(&project, targets, "a.c", code).iter().map(|it| it.split('`').nth(1).unwrap().to_owned()).collect()
    };
    assert_eq!(names("opengl=3.3"), ["glWeaveMany", "glDyeYarn"]);
    assert_eq!(names("phones=3.0"), ["glWeaveMany", "glKnotYarn"]);
    assert_eq!(names("opengl=3.3,opengl-es=3.1"), ["glDyeYarn"]);
}

#[test]
fn host_code_may_test_for_a_version_or_an_extension() {
    let code = "\
#ifndef GL_LOOM_WIDTH
#define GL_LOOM_WIDTH 1
#endif
void f() {
    if (has(\"GL_ARB_dye\")) glDyeYarn(GL_LOOM_WIDTH);
    if (GLAD_GL_VERSION_4_3) { glWeave(); glWeaveMany(); }
    if (GLAD_GL_VERSION_3_0) glWeaveMany(); //!
    if (context.version >= 43) glWeaveMany();
    if (count >= 43) glWeaveMany(); //!
    glWeaveMany = load(\"glWeaveMany\");
    if (glWeaveMany != NULL) glWeaveMany();
#ifdef LOOM_OPENGL_ES
    glWeaveMany();
#endif
#ifdef GL_VERSION_4_3
    glWeaveMany();
#endif
#ifdef glWeaveMany
    glWeaveMany();
#endif
    if (!GLEW_VERSION_4_3) return;
    glWeaveMany();
}
void g() { glWeaveMany(); } //!";
    marks(&opengl(), "opengl=3.3", "a.cpp", code);
    marks(&opengl(), "opengl=3.3", "loader.h", "#define GL_VERSION_4_3 1\n#define weave glWeaveMany\n");
    marks(&opengl(), "opengl=3.3", "platform.h", "#define GL_ARB_knots 1\n#define weave glWeaveMany\n");
    marks(&opengl(), "opengl=3.3", "own.h", "#define VK_ENABLE_BETA_EXTENSIONS 1\n#define weave glWeaveMany //!\n");
}

#[test]
fn a_name_is_deprecated_only_from_its_version_on() {
    let commands = ["clCreateCommandQueue", "clSVMAlloc"]
        .map(|name| format!("<command><proto>int <name>{name}</name></proto></command>"));
    let features = r#"<feature api="opencl" name="CL_VERSION_1_0" number="1.0">
        <require comment="Those deprecated in OpenCL 2.0"><command name="clCreateCommandQueue"/></require></feature>
        <feature api="opencl" name="CL_VERSION_2_0" number="2.0"><require><command name="clSVMAlloc"/></require></feature>"#;
    let project = Project::empty()
        .file("site.toml", source("opencl", "man", "dialect = 'opencl'") + &registry("opencl", "opencl"))
        .file("registry.xml", format!("<registry><commands>{}</commands>{features}</registry>", commands.concat()))
        .file("man/clSVMAlloc.xml", refpage("clSVMAlloc", ""));
    let code = "void f() {\nclCreateCommandQueue();\nclSVMAlloc();\n#if CL_TARGET_OPENCL_VERSION >= 200\nclSVMAlloc();\n#endif\n}";
    assert_eq!(
        messages(&project, "opencl=1.2", "a.c", code),
        ["`clSVMAlloc` needs OpenCL 2.0, but the target is OpenCL 1.2"]
    );
    assert_eq!(
        messages(&project, "opencl=3", "a.c", code),
        ["`clCreateCommandQueue` is deprecated since OpenCL 2.0, and the target is OpenCL 3.0; \
          use `clCreateCommandQueueWithProperties`"]
    );
}

const VERSION_TABLE: &str = "<refsect1 id='versions'><title>Version Support</title><informaltable><tgroup cols='4'><thead>\
    <row><entry/><entry>OpenGL Shading Language Version</entry></row>\
    <row><entry>Name</entry><entry>1.10</entry><entry>1.30</entry><entry>4.00</entry></row></thead><tbody>\
    <row><entry>weaveRows (double)</entry><entry>-</entry><entry>-</entry><entry>✔</entry></row>\
    <row><entry>weaveRows (float)</entry><entry>-</entry><entry>✔</entry><entry>✔</entry></row>\
    </tbody></tgroup></informaltable></refsect1>";

#[test]
fn a_pages_table_counts_from_its_earliest_overload_and_only_for_its_language() {
    let project = Project::with_keys("dialect = 'glsl'").file("ref/weaveRows.xml", refpage("weaveRows", VERSION_TABLE));
    let found = |targets| messages(&project, targets, "a.vert", "void main() { weaveRows(); }");
    assert_eq!(found("glsl=120"), ["`weaveRows` needs GLSL 1.30, but the target is GLSL 1.20"]);
    assert_eq!([found("glsl=130"), found("opengl=3.0"), found("glsl=100")].concat(), [""; 0]);
}

#[test]
fn that_a_set_of_pages_lacks_a_name_is_no_fact() {
    let sources = ["1.0", "2.0"].map(|version| source("loom", version, &format!("version = '{version}'")));
    let project = Project::empty()
        .file("site.toml", sources.concat())
        .file("1.0/loom_old.xml", refpage("loom_old", ""))
        .file("2.0/loom_new.xml", refpage("loom_new", ""));
    for targets in ["loom=1.0", "loom=2.0"] {
        marks(&project, targets, "a.c", "void f() { loom_old(); loom_new(); }");
    }
}

#[test]
fn the_headers_of_a_release_are_all_that_it_has() {
    let sources =
        ["1.0", "2.0"].map(|version| source("loom", version, &format!("version = '{version}'\ntitle = 'Loom'")));
    let project = Project::empty()
        .file("site.toml", sources.concat())
        .file("1.0/loom.h", "/** Old. */ void loom_old(void);\n/** Kept. */ void loom_kept(void);")
        .file("2.0/loom.h", "/** New. */ void loom_new(void);\n/** Kept. @deprecated Slow. */ void loom_kept(void);");
    let found = |targets| messages(&project, targets, "a.c", "void f() {\nloom_old();\nloom_new();\nloom_kept();\n}");
    assert_eq!(found("loom=1"), ["`loom_new` is first declared in Loom 2.0, but the target is Loom 1"]);
    assert_eq!(
        found("loom=2.0"),
        [
            "`loom_old` is last declared in Loom 1.0, and the target is Loom 2.0",
            "`loom_kept` is deprecated in Loom 2.0, and the target is Loom 2.0; Slow",
        ]
    );
    assert!(found("loom=1.5").is_empty());
}

#[test]
fn comments_date_a_teams_own_names() {
    let header = "\
/** A. @since 1.10 */ void loom_late(void);
/** B. @since 2.0 */ void loom_both(int a, int b);
/** B. */ void loom_both(int a);
/** C. @since CUDA 12.0 */ void loom_foreign(void);
/** D. @since 2019 */ void loom_year(void);
/** E. @deprecated Since version 1.10, use loom_late(). */ void loom_dated(void);
/** F. @deprecated It will be removed in 1.2. */ void loom_undated(void);
/** G. @deprecated Deprecated in Loom 1.2; removed in 3.0. */ void loom_early(void);";
    let project = Project::with_keys("title = 'Loom'\ndialect = 'cuda'").file("ref/loom.h", header);
    let code = "void f() {\nloom_late();\nloom_both(1);\nloom_foreign();\nloom_year();\nloom_dated();\nloom_undated();\nloom_early();\n}";
    let found = |targets| messages(&project, targets, "a.cu", code);
    let early = |target| {
        format!(
            "`loom_early` is deprecated since Loom 1.2, and the target is Loom {target}; Deprecated in Loom 1.2; removed in 3.0"
        )
    };
    assert_eq!(found("ref=1.9"), ["`loom_late` needs Loom 1.10, but the target is Loom 1.9", &early("1.9")]);
    assert_eq!(
        found("ref=2.0"),
        [
            "`loom_dated` is deprecated since Loom 1.10, and the target is Loom 2.0; Since version 1.10, use loom_late()",
            "`loom_undated` is deprecated, and the target is Loom 2.0; It will be removed in 1.2",
            &early("2.0"),
        ]
    );
    // The library is written in CUDA, and its versions are not CUDA's.
    assert!(found("cuda=1.0").is_empty());
    marks(&project, "ref=1.0", "ref/loom.h", header);
}

#[test]
fn the_built_in_reference_dates_members_of_families_and_cudas_names() {
    let project = Project::empty();
    marks(
        &project,
        "opencl=1.0",
        "k.cl",
        "void f(global float *p) {\nvload4(0, p);\nvload3(0, p); //!\nbarrier(0);\n}",
    );
    let code = "\
#include <cooperative_groups.h>
namespace cg = cooperative_groups;
__global__ void f() {
    cg::this_thread_block();
    cg::this_cluster(); //!
#if __CUDACC_VER_MAJOR__ >= 12
    cg::this_cluster();
#endif
}
void g() { cudaUnbindTexture(t); }";
    marks(&project, "cuda=11.4", "k.cu", code);
    let found = messages(&project, "cuda=12.0", "k.cu", code);
    assert!(
        matches!(&found[..], [only] if only.starts_with("`cudaUnbindTexture` was removed in CUDA 12.0")),
        "{found:?}"
    );
}

#[test]
fn vulkans_aliases_are_not_too_new_and_its_legacy_is_called_so() {
    let project = Project::empty()
        .file("site.toml", source("qx", "man", "title = 'QX'") + &registry("qx", "qx"))
        .file("registry.xml", include_str!("../../../.ci/fuzz/seeds/registry/looms.xml"))
        .file("man/qxWeave.xml", refpage("qxWeave", ""));
    let code = "void f() {\nqxWeave();\nqxTie();\nqxTieKHR(QX_YARN_FLAX_KHR);\nqxDyeEXT(QX_YARN_FLAX);\n}";
    let found = messages(&project, "qx=1.0", "a.c", code);
    let flax = "`QX_YARN_FLAX` needs QX 1.1 or QX_KHR_knots, but the target is QX 1.0";
    assert_eq!(found[1..], [format!("{flax}; QX_KHR_knots has it as `QX_YARN_FLAX_KHR`")]);
    assert!(found[0].starts_with("`qxTie` needs QX 1.1, but") && found[0].contains(" has it as `qxTie"), "{found:?}");
    assert_eq!(messages(&project, "qx=1.0", "a.c", &format!("use(QX_KHR_KNOTS_EXTENSION_NAME);{code}")), found[..1]);
    assert_eq!(
        messages(&project, "qx=1.1", "a.c", code),
        ["`qxWeave` is legacy since QX 1.1, and the target is QX 1.1; use `qxWeave2`"]
    );
}

#[test]
fn a_page_shows_the_version_that_a_warning_names() {
    Project::empty().run(&["show", "work_group_barrier"]).exits(0).prints("Since 2.0");
    let dated_too_late = refpage("smoothstep", &VERSION_TABLE.replace("weaveRows", "smoothstep"));
    let project = Project::with_keys("dialect = 'glsl'").file("ref/smoothstep.xml", dated_too_late);
    project.run(&["show", "smoothstep"]).exits(0).prints("Since GLSL 1.10");
}

#[test]
fn a_names_version_is_not_put_beside_an_overload_that_has_its_own() {
    let page = r#"<html><head><meta name="generator" content="Asciidoctor 2.0"></head><body class="manpage">
<div id="header"><h1>atomic(3) Manual Page</h1><h2>Name</h2><div class="sectionbody"><p>atomic - Atomics</p></div></div>
<div id="content"><div class="listingblock"><div class="content"><pre class="highlight"><code class="language-opencl_c">// Needs OpenCL C 3.0.
void atomic_flag_clear(__local atomic_flag *flag)

// Needs OpenCL C 2.0.
void atomic_flag_clear(atomic_flag *flag)

// Starts it.
void atomic_init(atomic_int *counter, int start)</code></pre></div></div></div></body></html>"#;
    let project = Project::with_keys("format = 'asciidoctor'\ndialect = 'opencl'").file("ref/atomic.html", page);
    project.build();
    let badges = |name| project.page("ref/atomic.html").texts(&format!("#{name} .badge"));
    assert_eq!([badges("atomic_flag_clear"), badges("atomic_init")], [vec![], vec!["Since 2.0"]]);
}

#[test]
fn what_an_apis_headers_deprecate_with_no_date_counts_from_their_own_version() {
    let header = "/** Which. */\n#define CUDART_VERSION 12040\n/** Gets. */ int cudaMalloc(void);\n\
                  /** Spins. @deprecated */ int cudaSpin(void);";
    let project = Project::with_keys("dialect = 'cuda'").file("ref/runtime.h", header);
    let found = |targets| messages(&project, targets, "a.cu", "void f() { cudaSpin(); }");
    assert_eq!(found("cuda=12.4"), ["`cudaSpin` is deprecated, and the target is CUDA 12.4"]);
    assert!(found("cuda=12.3").is_empty());
}
