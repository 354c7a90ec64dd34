//! Sites that are built from headers.

use crate::harness::Project;

const RING: &str = r#"/** @file
 * Ring buffers. */
#include "ring_config.h"

/** @defgroup rings Rings
 * Queues of a fixed size.
 * @{ */

/** A queue. */
struct ring { int size; /**< Slots. */ };

/** Adds a sample, as ring_pop() undoes.
 * @param queue Where to.
 * @return \f$n + 1\f$
 * @internal Not locked yet.
 */
RING_API(int) ring_push(struct ring *queue);

/** Takes a sample. See @ref rings. */
int ring_pop(struct ring *queue);
/** @} */
"#;

const CONFIG: &str = "#define RING_API(type) extern type\n";

fn rings(keys: &str) -> Project {
    Project::with_keys(keys).file("ref/ring.h", RING).file("ref/ring_config.h", CONFIG)
}

#[test]
fn headers_are_detected_and_become_linked_pages() {
    let project = rings("listings = true");
    project.build().prints("0 warnings");
    let push = project.page("ref/ring_push.html");
    push.shows("extern int ring_push(struct ring *queue)").shows("Where to.");
    assert_eq!(push.texts("main math").len(), 1);
    let links = push.attributes("main a", "href");
    for expected in ["ring_pop.html", "ring.html", "groups/rings.html", "source/ring.h.html#L17"] {
        assert!(links.iter().any(|link| link.starts_with(expected)), "{expected} is not in {links:?}");
    }
    project.page("ref/ring_pop.html").shows("See Rings.");
    project.page("ref/groups/rings.html").shows("Queues of a fixed size.").shows("Takes a sample.");
    project.page("ref/files/ring.h.html").shows("Ring buffers.").shows("ring_config.h").shows("A queue.");
}

#[test]
fn a_listing_has_every_lines_anchor_and_no_documentation() {
    let project = rings("listings = true");
    project.build();
    let listing = project.page("ref/source/ring.h.html");
    assert_eq!(listing.attributes(".lines > *", "id").len(), RING.lines().count());
    assert!(!listing.shows("RING_API(int) ring_push").texts("main").concat().contains("Not locked"));
}

#[test]
fn listings_are_off_unless_asked_for() {
    let project = rings("");
    project.build();
    assert!(!project.path("public/ref/source").exists());
    project.page("ref/ring_push.html").shows("Declared at line 17 of ring.h");
}

#[test]
fn locations_can_be_turned_off() {
    let project = rings("locations = false");
    project.build();
    let text = project.page("ref/ring_push.html").shows("ring_push").texts("main").concat();
    assert!(!text.contains("ring.h"), "{text}");
}

#[test]
fn include_folders_give_macros_but_no_pages() {
    let project =
        Project::with_keys("include = ['other']").file("ref/ring.h", RING).file("other/ring_config.h", CONFIG);
    project.build();
    project.page("ref/ring_push.html").shows("extern int ring_push");
    assert!(!project.path("public/ref/files/ring_config.h.html").exists());
}

#[test]
fn excluded_headers_and_aliases_are_honoured() {
    let project = Project::with_keys("exclude = ['detail']\naliases = { locks = '@warning Takes the lock.' }")
        .file("ref/a.h", "/** Waits.\n * @locks */\nvoid wait(void);")
        .file("ref/detail/b.h", "void spin(void);");
    project.build().prints("0 warnings");
    project.page("ref/wait.html").shows("Takes the lock.");
    assert!(!project.path("public/ref/spin.html").exists());
}

#[test]
fn a_stale_comment_fails_a_strict_check() {
    let project = Project::new().file("ref/a.h", "/** Waits.\n * @param millis How long. */\nvoid wait(int seconds);");
    project.run(&["check", "--strict"]).exits(1).says("`wait` has no parameter `millis`").says("a.h:2");
}

#[test]
fn hundreds_of_overloads_fold() {
    let overloads: String = (0..300).map(|number| format!("t{number} mix(t{number} a);\n")).collect();
    let project = Project::new().file("ref/a.h", format!("/** Blends. */\n{overloads}"));
    project.build();
    let page = project.page("ref/mix.html");
    assert_eq!((page.texts(".signature").len(), page.texts(".signatures > .signature").len()), (300, 6));
}

#[test]
fn a_header_saved_on_windows_reads_the_same() {
    let utf16 = "\u{feff}/// Größe.\r\nint size(void);\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let project = Project::new().file("ref/My Ring.HPP", utf16.collect::<Vec<_>>());
    project.build();
    project.page("ref/size.html").shows("Größe.");
}
