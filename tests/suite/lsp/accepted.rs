//! The constants that come first in a call, and after a field's `=`.

use crate::harness::Project;
use crate::harness::editor::Editor;

/// Each case is some code with a cursor, and the constants that are put first there, in their order.
#[track_caller]
fn check(editor: &mut Editor, file: &str, cases: &[(&str, &str)]) {
    let mut faults = Vec::new();
    for (code, wanted) in cases {
        let items = editor.completions(file, &format!("void f() {{ {code}"));
        let first = items.iter().filter(|item| item["sortText"].as_str().unwrap().starts_with('0'));
        let found = first.map(|item| item["label"].as_str().unwrap()).collect::<Vec<_>>().join(" ");
        if found != *wanted {
            faults.push(format!("{code}\n  wanted: {wanted}\n   found: {found}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_built_in_reference_knows_its_own() {
    let project = Project::empty();
    let mut editor = project.editor();
    let orders =
        "memory_order_relaxed memory_order_acquire memory_order_release memory_order_acq_rel memory_order_seq_cst";
    let scopes = "memory_scope_work_item memory_scope_sub_group memory_scope_work_group memory_scope_device \
                  memory_scope_all_svm_devices memory_scope_all_devices";
    let kernel = [
        ("barrier(‸", "CLK_LOCAL_MEM_FENCE CLK_GLOBAL_MEM_FENCE"),
        ("work_group_barrier(‸", "CLK_LOCAL_MEM_FENCE CLK_GLOBAL_MEM_FENCE CLK_IMAGE_MEM_FENCE"),
        ("work_group_barrier(0, ‸", scopes),
        ("atomic_exchange_explicit(p, 1, ‸", orders),
        ("atomic_load_explicit(p, order, ‸", scopes),
        ("atomic_load_explicit(‸", ""),
        ("sin(‸", ""),
    ];
    check(&mut editor, "k.cl", &kernel);
    let kinds =
        "cudaMemcpyHostToHost cudaMemcpyHostToDevice cudaMemcpyDeviceToHost cudaMemcpyDeviceToDevice cudaMemcpyDefault";
    let host = [
        ("cudaMemcpy(a, b, n, ‸", kinds),
        ("cudaMemcpy(a, b, ‸", ""),
        ("cudaStreamCreateWithFlags(&s, ‸", "cudaStreamDefault cudaStreamNonBlocking"),
        ("cudaSetDeviceFlags(Spin‸", "cudaDeviceScheduleSpin"),
        ("cudaEventCreateWithFlags(&e, ‸", "cudaEventDefault cudaEventBlockingSync cudaEventDisableTiming"),
    ];
    check(&mut editor, "h.cu", &host);
}

const TYPES: &str = r"
/// How threads cross.
typedef enum weave_tag {
    WEAVE_OLD, ///< \deprecated Use another.
    WEAVE_PLAIN,
    WEAVE_SATIN,
    WEAVE_SECRET, ///< \private
    WEAVE_MAX_ENUM = 0x7FFFFFFF
} weave_t;
/// The same.
typedef const weave_t fixed_weave;
/// Where one is put.
typedef weave_t *weave_out;
/// Two names for each other.
typedef circle_b circle_a;
/// Two names for each other.
typedef circle_a circle_b;
/// What to do to the cloth.
enum FinishFlagBits { FINISH_WASH = 1, FINISH_PRESS = 2 };
/// Any of them.
typedef unsigned FinishFlags;
/// Yes or no.
typedef int loom_bool;
/// Yes.
#define LOOM_TRUE 1
/// No.
#define LOOM_FALSE 0
/// Sets it all.
void loom_set(weave_t a, const enum weave_tag b, fixed_weave c, const weave_t &d, FinishFlags e, loom_bool f);
/// Gets it all.
void loom_get(weave_t *a, weave_t &b, weave_out c, weave_t d[2], circle_a e);
/// A plan.
struct loom_plan {
    weave_t weave; ///< The weave.
    weave_t *found; ///< Receives one.
    int finish; ///< A combination of #FinishFlagBits.
    int weaves; ///< The number of #weave_t values.
};
/// A mill.
namespace mill {
/// How fast.
enum class Pace { Slow, Fast };
/// Which way.
enum Twist { twist_s, twist_z };
/// Spins at a pace.
void spin_yarn(Pace pace);
/// Spins one way.
void spin_yarn(Twist twist, int turns);
/// Spins anything.
template <typename Pace> void spin_any(Pace pace);
}
";

#[test]
fn a_parameter_or_field_of_an_enums_type_takes_its_constants() {
    let project = Project::new().file("ref/loom.hpp", TYPES);
    let (weaves, finishes) = ("WEAVE_PLAIN WEAVE_SATIN WEAVE_OLD", "FINISH_WASH FINISH_PRESS");
    let cases = [
        ("loom_set(‸", weaves),
        ("loom_set(a, ‸", weaves),
        ("loom_set(a, b, ‸", weaves),
        ("loom_set(a, b, c, ‸", weaves),
        ("loom_set(a, b, c, d, FINISH_WASH | ‸", finishes),
        ("loom_set(a, b, c, d, e, ‸", "LOOM_TRUE LOOM_FALSE"),
        ("loom_set(a, b, c, d, e, f, ‸", ""),
        ("loom_get(‸", ""),
        ("loom_get(a, ‸", ""),
        ("loom_get(a, b, ‸", ""),
        ("loom_get(a, b, c, ‸", ""),
        ("loom_get(a, b, c, d, ‸", ""),
        ("loom_plan p; p.weave = ‸", weaves),
        ("loom_plan p; p.found = ‸", ""),
        ("loom_plan p; p.finish = ‸", finishes),
        ("loom_plan p; p.weaves = ‸", ""),
        ("mill::spin_yarn(‸", "mill::Pace::Slow mill::Pace::Fast mill::twist_s mill::twist_z"),
        ("mill::spin_yarn(a, ‸", ""),
        ("mill::spin_any(‸", ""),
    ];
    check(&mut project.editor(), "h.cpp", &cases);
}

const COMMENTS: &str = r"
/// \defgroup shafts Shafts
/// @{
/// The front one.
#define SHAFT_FRONT 0
/// The back one.
#define SHAFT_BACK 1
/// @}

/// Lifts a shaft.
/// \param shaft The [shaft](@ref shafts) to lift.
/// \param height Must be less than `LOOM_MOST`, and at most `LOOM_MOST` - 1.
/// \param speed `SPEED_LOW` for fine yarn, or `SPEED_HIGH` for coarse. It is ignored on a `SHAFT_BACK`.
void loom_lift(int shaft, int height, int speed);

/// Opens a loom.
///
/// Valid flags include:
/// - ::OPEN_QUIET: No bell rings, even at ::SPEED_HIGH.
/// - ::OPEN_SHARED: Others may weave too.
///
/// \param size Its width. See #LOOM_MOST.
/// \param flags How to open it.
void loom_open(int size, unsigned flags = 0);

/// Sets an option.
///
/// The option must be one of @ref OPTION_SPEED or @ref OPTION_SHAFT.
///
/// If the option is `OPTION_SPEED`, the value must be one of the following:
/// - `SPEED_LOW` is gentle.
/// - `SPEED_HIGH` is not.
///
/// \param option What to set.
/// \param value Its new state.
void loom_option(int option, int value);

/// Rests.
void loom_rest(int minutes = LOOM_MOST);
";

#[test]
fn a_comment_offers_the_constants_that_it_lists_and_not_those_that_it_names() {
    let macros = ["LOOM_MOST", "SPEED_LOW", "SPEED_HIGH", "OPEN_QUIET", "OPEN_SHARED", "OPTION_SPEED", "OPTION_SHAFT"];
    let macros = macros.map(|name| format!("/// A number.\n#define {name} 1\n")).concat();
    let project = Project::new().file("ref/loom.hpp", macros + COMMENTS);
    let cases = [
        ("loom_lift(‸", "SHAFT_FRONT SHAFT_BACK"),
        ("loom_lift(a, ‸", ""),
        ("loom_lift(a, b, ‸", "SPEED_LOW SPEED_HIGH"),
        ("loom_open(‸", ""),
        ("loom_open(a, ‸", "OPEN_QUIET OPEN_SHARED"),
        ("loom_option(‸", "OPTION_SPEED OPTION_SHAFT"),
        ("loom_option(a, ‸", "SPEED_LOW SPEED_HIGH"),
        ("loom_rest(‸", "LOOM_MOST"),
    ];
    check(&mut project.editor(), "h.cpp", &cases);
}

/// A page on one function. Each parameter is its type, its name and its text. `[A]` is a constant, and `{a}` a parameter.
fn refpage(name: &str, parameters: &[(&str, &str, &str)], description: &str) -> String {
    let declared = parameters.iter().map(|(of_type, name, _)| format!("<paramdef>{of_type} {{{name}}}</paramdef>"));
    let entries = parameters.iter().map(|(_, name, text)| entry(&format!("{{{name}}}"), text));
    let page = format!(
        "<refentry><refnamediv><refname>{name}</refname><refpurpose>Does its work.</refpurpose></refnamediv>\
         <refsynopsisdiv><funcsynopsis><funcprototype><funcdef>int <function>{name}</function></funcdef>{}\
         </funcprototype></funcsynopsis></refsynopsisdiv>\
         <refsect1><title>Parameters</title><variablelist>{}</variablelist></refsect1>\
         <refsect1><title>Description</title>{description}</refsect1>\
         <refsect1><title>Errors</title><para><errorname>QX_INVALID_VALUE</errorname> if any is [QX_JUTE].</para>\
         </refsect1></refentry>",
        declared.collect::<String>(),
        entries.collect::<String>(),
    );
    let marks = [("[", "<constant>"), ("]", "</constant>"), ("{", "<parameter>"), ("}", "</parameter>")];
    marks.iter().fold(page, |page, (mark, tag)| page.replace(mark, tag))
}

fn entry(term: &str, text: &str) -> String {
    format!("<varlistentry><term>{term}</term><listitem><para>{text}</para></listitem></varlistentry>")
}

fn pages(settings: &str) -> Project {
    let yarn = ("QXenum", "yarn", "What to bind. Must be [QX_SILK] or [QX_WOOL].");
    let length = ("int", "length", "Must not be more than [QX_MAX_LENGTH].");
    let lock = [("qx_lock_flags", "flags", "How to lock."), ("qx_bool", "wait", "Whether to wait.")];
    let settings_list = [
        entry("[QX_TENSION]", "How tight it is: either [QX_SLACK] or [QX_TAUT]. See also [QX_MAX_LENGTH]."),
        entry("[QX_PICKS]", "A number of picks, up to [QX_MAX_LENGTH]."),
    ];
    let tuning = format!(
        "<para>{{pname}} can be one of the following:</para><variablelist>{}</variablelist>",
        settings_list.concat()
    );
    let tune = [("QXenum", "pname", "What to set."), ("int", "param", "Its new state.")];
    let ask = [("QXenum *", "yarn", "Receives [QX_SILK] or [QX_WOOL]."), ("qx_lock_flags", "held", "The locks.")];
    Project::with_keys(settings)
        .file("ref/qxBind.xml", refpage("qxBind", &[yarn, length], "<para>Binds it.</para>"))
        .file("ref/qxCut.xml", refpage("qxCut", &[("QXenum", "yarn", "What to cut.")], "<para>Cuts it.</para>"))
        .file("ref/qxLock.xml", refpage("qxLock", &lock, "<para>[QX_LOCK_FAIR_EXT] takes turns.</para>"))
        .file("ref/qxTune.xml", refpage("qxTune", &tune, &tuning))
        .file("ref/qxAsk.xml", refpage("qxAsk", &ask, "<para>The {held} argument must not be [QX_LOCK_WRITE].</para>"))
}

#[test]
fn refpages_without_a_registry_offer_what_they_list() {
    let project = pages("");
    let cases = [
        ("qxBind(‸", "QX_SILK QX_WOOL"),
        ("qxBind(a, ‸", ""),
        ("qxCut(‸", ""),
        ("qxTune(‸", "QX_TENSION QX_PICKS"),
        ("qxTune(a, ‸", "QX_SLACK QX_TAUT"),
        ("qxAsk(‸", ""),
    ];
    check(&mut project.editor(), "h.c", &cases);
}

const REGISTRY: &str = r#"<registry>
<types><type>typedef unsigned <name>qx_lock_flags</name>;</type><type>typedef unsigned <name>qx_bool</name>;</type>
  <type>typedef unsigned <name>QXenum</name>;</type></types>
<enums name="ErrorCodes"><enum name="QX_INVALID_VALUE" value="-1"/></enums>
<enums name="qx_bool"><enum name="QX_FALSE" value="0"/><enum name="QX_TRUE" value="1"/><enum name="QX_BLOCK" value="QX_TRUE"/></enums>
<enums name="qx_lock_flags">
  <enum name="QX_LOCK_FAIR_EXT" bitpos="0"/><enum name="QX_LOCK_READ" bitpos="1"/><enum name="QX_LOCK_WRITE" bitpos="2"/>
</enums>
<enums>
  <enum name="QX_WOOL" value="1" group="Yarn"/><enum name="QX_SILK" value="2" group="Yarn"/>
  <enum name="QX_JUTE" value="3" group="Yarn"/><enum name="QX_MAX_LENGTH" value="9"/>
</enums>
<commands>
  <command><proto>int <name>qxBind</name></proto><param group="Yarn"><ptype>QXenum</ptype> <name>y</name></param>
    <param>int <name>length</name></param></command>
  <command><proto>int <name>qxCut</name></proto><param group="Yarn"><ptype>QXenum</ptype> <name>y</name></param></command>
  <command><proto>int <name>qxLock</name></proto><param><type>qx_lock_flags</type> <name>flags</name></param>
    <param><type>qx_bool</type> <name>wait</name></param></command>
  <command><proto>int <name>qxAsk</name></proto><param group="Yarn"><ptype>QXenum</ptype> *<name>y</name></param>
    <param><type>qx_lock_flags</type> <name>held</name></param></command>
</commands>
<feature api="qx" number="1.0"><require>
  <enum name="QX_INVALID_VALUE"/><enum name="QX_FALSE"/><enum name="QX_TRUE"/><enum name="QX_BLOCK"/>
  <enum name="QX_LOCK_READ"/><enum name="QX_LOCK_WRITE"/><enum name="QX_WOOL"/><enum name="QX_SILK"/><enum name="QX_JUTE"/>
  <enum name="QX_MAX_LENGTH"/><command name="qxBind"/><command name="qxCut"/><command name="qxLock"/><command name="qxAsk"/>
</require></feature>
<extensions><extension name="QX_EXT_fair" supported="qx"><require><enum name="QX_LOCK_FAIR_EXT"/></require></extension></extensions>
</registry>"#;

#[test]
fn a_registrys_group_fills_in_what_a_page_leaves_open_and_is_kept_in_the_cache() {
    let project = pages("[[registry]]\nsource = 'ref'\npath = 'qx.xml'").file("qx.xml", REGISTRY);
    let cases = [
        ("qxBind(‸", "QX_SILK QX_WOOL"),
        ("qxBind(a, ‸", ""),
        ("qxCut(‸", "QX_WOOL QX_SILK QX_JUTE"),
        ("qxLock(‸", "QX_LOCK_READ QX_LOCK_WRITE QX_LOCK_FAIR_EXT"),
        ("qxLock(a, ‸", "QX_FALSE QX_TRUE QX_BLOCK"),
        ("qxAsk(‸", ""),
        ("qxAsk(a, ‸", "QX_LOCK_READ QX_LOCK_FAIR_EXT"),
    ];
    check(&mut project.editor(), "h.c", &cases);
    project.run(&["search", "qxBind"]).exits(0);
    check(&mut project.editor(), "h.c", &cases);
}

const VULKAN_REGISTRY: &str = r#"<registry>
<types>
  <type name="uint32_t"/><type name="uint64_t"/>
  <type category="basetype">typedef <type>uint32_t</type> <name>VkBool32</name>;</type>
  <type category="basetype">typedef <type>uint64_t</type> <name>VkFlags64</name>;</type>
  <type category="bitmask" bitvalues="VkDyeFlagBits2">typedef <type>VkFlags64</type> <name>VkDyeFlags2</name>;</type>
  <type category="bitmask" name="VkDyeFlags2KHR" alias="VkDyeFlags2"/>
  <type category="enum" name="VkDyeFlagBits2"/><type category="enum" name="VkStructureType"/>
  <type category="handle"><type>VK_DEFINE_HANDLE</type>(<name>VkVat</name>)</type>
  <type category="struct" name="VkDyeInfo">
    <member values="VK_STRUCTURE_TYPE_DYE_INFO"><type>VkStructureType</type> <name>sType</name></member>
    <member><type>VkDyeFlags2KHR</type> <name>dyes</name></member>
    <member><type>VkBool32</type> <name>rinse</name></member>
    <member><type>VkDyeFlags2</type>* <name>pUsed</name></member>
  </type>
</types>
<enums name="API Constants" type="constants">
  <enum type="uint32_t" value="1" name="VK_TRUE"/><enum type="uint32_t" value="0" name="VK_FALSE"/>
</enums>
<enums name="VkStructureType" type="enum">
  <enum value="0" name="VK_STRUCTURE_TYPE_VAT_INFO"/><enum value="1" name="VK_STRUCTURE_TYPE_DYE_INFO"/>
</enums>
<enums name="VkDyeFlagBits2" type="bitmask" bitwidth="64">
  <enum bitpos="1" name="VK_DYE_2_WOAD_BIT"/><enum bitpos="40" name="VK_DYE_2_MADDER_BIT"/>
</enums>
<commands>
  <command><proto><type>void</type> <name>vkDye</name></proto><param><type>VkVat</type> <name>vat</name></param>
    <param><type>VkDyeFlags2</type> <name>dyes</name></param><param><type>VkBool32</type> <name>rinse</name></param>
    <param>const <type>VkDyeInfo</type>* <name>pInfo</name></param></command>
  <command name="vkDyeKHR" alias="vkDye"/>
</commands>
<feature api="vulkan" name="VK_VERSION_1_0" number="1.0">
  <require><command name="vkDye"/><enum name="VK_TRUE"/><enum name="VK_FALSE"/><type name="VkDyeFlagBits2"/></require>
</feature>
<extensions><extension name="VK_KHR_dye" number="1" type="device" supported="vulkan"><require>
  <enum extends="VkDyeFlagBits2" name="VK_DYE_2_WOAD_BIT_KHR" alias="VK_DYE_2_WOAD_BIT"/>
  <enum extends="VkDyeFlagBits2" bitpos="0" name="VK_DYE_2_WELD_BIT_KHR"/><command name="vkDyeKHR"/>
</require></extension></extensions>
</registry>"#;

#[test]
fn vulkans_parameters_and_members_take_their_types_values_with_the_core_first_and_aliases_last() {
    let refpage = |(name, kind)| {
        format!(
            "[open,refpage='{name}',desc='A part of dyeing',type='{kind}']\n--\nIt is defined as:\n\n\
             include::{{generated}}/api/{kind}/{name}.adoc[]\n--\n\n"
        )
    };
    let names = [("vkDye", "protos"), ("VkDyeInfo", "structs"), ("VkDyeFlagBits2", "enums"), ("VkDyeFlags2", "flags")];
    let project = Project::with_keys("format = 'asciidoc'\ndialect = 'vulkan'")
        .file("ref/xml/vk.xml", VULKAN_REGISTRY)
        .file("ref/vkspec.adoc", "= Dyeing\n\n== Vats\n\n".to_owned() + &names.map(refpage).concat());
    let dyes = "VK_DYE_2_WOAD_BIT VK_DYE_2_MADDER_BIT VK_DYE_2_WELD_BIT_KHR VK_DYE_2_WOAD_BIT_KHR";
    let cases = [
        ("vkDye(‸", ""),
        ("vkDye(v, ‸", dyes),
        ("vkDyeKHR(v, ‸", dyes),
        ("vkDye(v, 0, ‸", "VK_TRUE VK_FALSE"),
        ("vkDyeKHR(v, 0, ‸", "VK_TRUE VK_FALSE"),
        ("vkDye(v, 0, 0, ‸", ""),
        ("VkDyeInfo info; info.sType = ‸", "VK_STRUCTURE_TYPE_DYE_INFO"),
        ("VkDyeInfo info; info.dyes = ‸", dyes),
        ("VkDyeInfo info; info.rinse = ‸", "VK_TRUE VK_FALSE"),
        ("VkDyeInfo info; info.pUsed = ‸", ""),
    ];
    check(&mut project.editor(), "h.c", &cases);
}
