use super::{assert_summaries, header, text_of, warnings};

const KERNEL: &str = "/**
 * DOC: a.h - Kilns.
 */

/**
 * enum kiln_state - what a kiln is doing
 * @KILN_COLD: nothing
 * @KILN_HOT:\tfiring, or
 *\t\tcooling
 */
enum kiln_state { KILN_COLD, KILN_HOT };

/**
 * struct kiln - an oven for clay
 * @state: see &enum kiln_state
 * @cond: how worn it is
 * @size.width: from wall to wall
 */
struct kiln {
\tenum kiln_state state;
\tint cond;
\tstruct { int width; } size;
\t/** @name: painted on the door */
\tconst char *name;
\t/* private: for the driver */
\tint secret;
};

/**
 * kiln_fire() - heat a kiln
 * @kiln: a &struct kiln
 * @file: the log
 * @cond: when to stop
 *
 * Leaves @kiln in %KILN_HOT, and writes to @file.
 *
 * Context: May sleep.
 * Return: %0, or %-EBUSY.
 */
int kiln_fire(struct kiln *kiln, int file, int cond);

/**
 * kiln_count - count the kilns
 *
 * Return: how many.
 */
int kiln_count(void);

/**
 * kiln_fire() - cool a kiln
 * @kiln: which
 */
int kiln_cool(struct kiln *kiln);
";

#[test]
fn kernel_doc_is_sorted_into_parts() {
    let project = header("", KERNEL);
    let expected = [
        ("a.h", "Kilns."),
        ("kiln_state", "what a kiln is doing"),
        ("KILN_HOT", "firing, or cooling"),
        ("kiln", "an oven for clay"),
        ("kiln::state", "see enum kiln_state"),
        ("kiln::size.width", "from wall to wall"),
        ("kiln::cond", "how worn it is"),
        ("kiln::name", "painted on the door"),
        ("kiln::secret", "-"),
        ("kiln_fire", "heat a kiln"),
        ("kiln_count", "count the kilns"),
        ("kiln_cool", "cool a kiln"),
    ];
    assert_summaries(&project, &expected);
    project.build().prints("0 warnings");
    let page = project.page("ref/kiln_fire.html");
    page.shows("Leaves kiln in KILN_HOT, and writes to file.").shows("0, or -EBUSY.").shows("when to stop");
    assert_eq!(page.texts("main dt"), ["kiln", "file", "cond", "Context"]);
    assert!(page.texts("main dd a[href^='kiln.html']") == ["struct kiln"]);
    assert!(!text_of(&project, "kiln_count").contains("Return:"));
}

const GTK_HEADER: &str = "typedef struct _PotKiln PotKiln;
struct _PotKiln {
  /*< private >*/
  int secret;
  /*< public >*/
  int heat;
};
PotKiln *pot_kiln_new (const char *name, int *size);
/*< private >*/
void pot_kiln_stop (PotKiln *kiln);
";

const GTK_SOURCE: &str = "/**
 * SECTION:pot-kiln
 * @short_description: Ovens for clay
 * @title: Kilns
 *
 * Kilns fire pots.
 */

/**
 * PotKiln:
 * @heat: in degrees
 *
 * An oven.
 */

static void class_init (void)
{
  /**
   * PotKiln::cooled-down:
   * @kiln: the sender
   *
   * Sent once it is safe to open.
   */
  g_signal_new (\"cooled-down\");
}

/**
 * pot_kiln_new: (constructor)
 * @name: (nullable): a name, or %NULL
 * @size: (out): its size
 *
 * Makes a #PotKiln. See [method@Pot.Kiln.stop] and #PotKiln::cooled-down.
 *
 * |[<!-- language=\"C\" -->
 * pot_kiln_new (NULL, &size);
 * ]|
 *
 * Returns: (transfer full): the kiln
 * Since: 2.4
 * Deprecated: 3.0: Buy one.
 */
PotKiln *
pot_kiln_new (const char *name, int *size)
{
}
";

#[test]
fn gtk_doc_finds_its_subjects_from_the_source_file() {
    let project = header("", GTK_HEADER).file("ref/a.c", GTK_SOURCE);
    let expected = [
        ("Kilns", "Ovens for clay"),
        ("PotKiln", "An oven."),
        ("pot_kiln_new", "Makes a PotKiln. See Pot.Kiln.stop and PotKiln::cooled-down."),
        ("pot_kiln_stop", ""),
        ("class_init", "-"),
    ];
    assert_summaries(&project, &expected);
    let model = project.model().to_string();
    assert!(model.contains("in degrees") && !model.contains("secret"));
    project.build().prints("0 warnings");
    let page = project.page("ref/pot_kiln_new.html");
    page.shows("(nullable) a name, or NULL").shows("(transfer full) the kiln").shows("Since 3.0: Buy one.");
    page.shows("Since: 2.4").shows("pot_kiln_new (NULL, &size);");
    assert!(page.texts("main a[href^='pot_kiln_stop.html']") == ["Pot.Kiln.stop"]);
    assert!(model.contains("Signal cooled-down") && model.contains("Sent once it is safe to open."));
    project.page("ref/groups/pot-kiln.html").shows("Kilns fire pots.").shows("pot_kiln_new");
}

#[test]
fn doxygens_comments_that_look_alike_stay_doxygens() {
    let project = header(
        "",
        "/**\n * Note:\n * Slow.\n */\nint a();\n/**\n * macOS:\n * Fast.\n */\nint b();\n\
         /**\n * @brief: Waits.\n * @internal: Not yet.\n */\nint c();\nclass D { /* private: */ public: int e; };",
    );
    assert_summaries(&project, &[("a", "Note: Slow."), ("b", "macOS: Fast."), ("c", "Waits."), ("D::e", "")]);
    assert!(warnings(&project).is_empty());
    assert!(!project.model().to_string().contains("Not yet"));
}

#[test]
fn a_stale_argument_is_reported_at_its_line() {
    let project = header("", "/**\n * kiln_fire() - heat it\n * @hours: how long\n */\nint kiln_fire(int minutes);");
    project.run(&["check"]).says("`kiln_fire` has no parameter `hours`").says("a.h:3");
}
