//! Code that looks after versions by itself.

use super::{bare, marks, messages};

#[test]
fn only_the_branches_that_the_target_compiles_are_checked() {
    let code = "\
#ifndef KERNEL_VERSION_H
#define KERNEL_VERSION_H
void f(uint x) {
    ctz(x); //!
#ifdef CL_VERSION_2_0
    ctz(x);
#  ifdef FAST
    ctz(x);
#  else
    ctz(x);
#  endif
#else
    ctz(x); //!
#endif
#if __OPENCL_C_VERSION__ < CL_VERSION_2_0
    ctz(x); //!
#elif defined FAST
    ctz(x);
#else
    ctz(x);
#endif
#if 0
    ctz(x);
#elif defined(__OPENCL_C_VERSION__) && \\
      __OPENCL_C_VERSION__ >= 200
    ctz(x);
#elif __OPENCL_C_VERSION__ >= 110
    ctz(x); //!
#endif
#if defined(cl_khr_subgroups) || defined(__opencl_c_pipes)
    ctz(x);
#else
    ctz(x); //!
#endif
#ifdef _MSC_VER
    ctz(x); //!
#else
    ctz(x); //!
#endif
#if MY_CL_VERSION >= 2
    ctz(x);
#else
    ctz(x);
#endif
#if (unfinished
    ctz(x);
#endif
#error ctz(x) is missing
#define LOWEST(x) ctz(x) //!
    // ctz(x)
    printf(\"ctz(x)\");
}
#endif
#endif
#else
";
    marks(&bare(), "opencl=1.2", "k.cl", code);
}

#[test]
fn a_fallback_for_older_versions_may_use_what_is_deprecated() {
    let code = "void f() {\n#ifndef CL_VERSION_2_0\nmem_fence(0);\n#else\nmem_fence(0); //!\n#endif\n}\n";
    marks(&bare(), "opencl=3.0", "k.cl", code);
    assert!(messages(&bare(), "opencl=3.0 compatibility", "k.cl", code).is_empty());
}

#[test]
fn a_comment_silences_its_line_or_the_next() {
    let code = "\
void f(uint x) {
    ctz(x); // refsite: ignore
    ctz(x); //!
    /* Only built for new devices. refsite: ignore */
    ctz(x);
    ctz(x); printf(\"refsite: ignore\"); //!
}";
    marks(&bare(), "opencl=1.2", "k.cl", code);
}

#[test]
fn a_files_own_names_are_not_the_languages() {
    let code = "\
#define work_group_barrier barrier
typedef struct { int to_global; } queue_t;
uint ctz(uint x) { return 0; }
void f(queue_t *q) {
    work_group_barrier(0);
    ctz(q->to_global);
    get_enqueued_local_size(0); //!
}";
    marks(&bare(), "opencl=1.2", "k.cl", code);
}

#[test]
fn an_extension_that_may_have_a_name_excuses_it() {
    let code = "\
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL EXTENSION cl_amd_printf : disable
void f() { printf(\"a\"); } //!
#pragma OPENCL EXTENSION cl_amd_printf : enable
void g() { printf(\"a\"); }";
    marks(&bare(), "opencl=1.1", "k.cl", code);
    let shader = |extension| format!("#version 330\n#extension {extension} : require\nvoid main() {{ bitCount(1); }}");
    assert!(messages(&bare(), "glsl=330", "a.frag", &shader("GL_ARB_gpu_shader5")).is_empty());
    assert_eq!(messages(&bare(), "glsl=330", "a.frag", &shader("GL_GOOGLE_include_directive")).len(), 1);
}

#[test]
fn an_extension_whose_names_are_known_excuses_no_others() {
    let code = "\
#pragma OPENCL EXTENSION cl_amd_printf : enable
void f() { printf(\"a\"); }
void g() { ctz(1); } //!
#pragma OPENCL EXTENSION cl_loom_unheard_of : enable
void h() { ctz(1); }";
    marks(&bare(), "opencl=1.1", "k.cl", code);
    let shader = "#extension GL_EXT_control_flow_attributes : enable\nvoid main() { bitCount(1); } //!";
    marks(&bare(), "opengl=3.3", "a.frag", shader);
}

#[test]
fn a_shaders_own_version_wins() {
    let project = bare();
    let body = "void main() {\n#if __VERSION__ >= 400\nfma(a, b, c);\n#endif\nbitCount(1);\n}\n";
    let found = |targets, first: &str| messages(&project, targets, "a.frag", &format!("{first}\n{body}"));
    assert_eq!(found("opengl=3.2", ""), ["`bitCount` needs GLSL 4.00, but the target is GLSL 1.50 (OpenGL 3.2)"]);
    assert_eq!(
        found("glsl=4.6", "#version 300 es"),
        ["`bitCount` needs GLSL ES 3.10, but the target is GLSL ES 3.00 (by #version)"]
    );
    assert_eq!(found("glsl=310 es", "#version 100").len(), 1);
    for (targets, first) in
        [("glsl=330", "#version 450 core"), ("opencl=1.2", "#version 330"), ("glsl=330", "#version 999")]
    {
        assert!(found(targets, first).is_empty(), "{targets} {first}");
    }
}

#[test]
fn the_old_lookups_are_told_from_vulkans_types() {
    let code = "uniform texture2D plain;\nvoid main() { texture2D(image, at); }\n";
    assert_eq!(
        messages(&bare(), "glsl=450", "a.frag", code),
        ["`texture2D` is deprecated since GLSL 1.30, and the target is GLSL 4.50; use `texture`"]
    );
    assert!(messages(&bare(), "opengl=4.5", "a.frag", code).is_empty());
    assert_eq!(messages(&bare(), "opengl=4.5", "a.frag", &format!("#version 150\n{code}")).len(), 1);
    assert!(messages(&bare(), "glsl=450", "a.frag", &format!("#version 330 compatibility\n{code}")).is_empty());
}

#[test]
fn a_long_file_of_open_brackets_and_marks_is_read_to_its_end() {
    let noise = "if ( if (GLEW_VERSION_4_6) ; /* refsite: ignore */ ".repeat(20_000) + "\n" + &"#if A\n".repeat(20_000);
    marks(&bare(), "opencl=1.2", "k.cl", &format!("{noise};\nctz(1); //!\n"));
}
