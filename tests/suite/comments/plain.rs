use super::{assert_summaries, header};

const PLAIN: &str = "// Copyright 2031 The Kiln Makers
int first();

// Heats the kiln,
// slowly.
int heat(int /* degrees */, int minutes);

/* Opens the door. */
int open_door();

// Shelves

int apart();

// ---- Cooling ----
int under_banner();

// int cool(int fast);
int under_code();

// TODO: rename
int under_remark();

/** Locks it. */
// A thought for the maintainers.
int lock();

struct Shelf {
    int width; // In millimetres.
    int depth;
    // How many pots fit.
    int pots;
}; // struct Shelf
int last();

#define KILN_MAX 1300 // In degrees.
";

#[test]
fn plain_comments_count_only_by_their_key() {
    assert_summaries(&header("", PLAIN), &[("heat", ""), ("Shelf::width", "")]);
    let project =
        header("plain_comments = true", PLAIN).file("ref/a.c", "// Helps.\nstatic int helper() { return 1; }");
    let described = [
        ("heat", "Heats the kiln, slowly."),
        ("open_door", "Opens the door."),
        ("lock", "Locks it."),
        ("Shelf::width", "In millimetres."),
        ("Shelf::pots", "How many pots fit."),
        ("KILN_MAX", "In degrees."),
        ("helper", "-"),
    ];
    assert_summaries(&project, &described);
    let bare = ["first", "apart", "under_banner", "under_code", "under_remark", "Shelf", "Shelf::depth", "last"];
    assert_summaries(&project, &bare.map(|name| (name, "")));
}

#[test]
fn banners_count_only_by_their_key() {
    let text = "/**********\n * Heats it.\n **********/\nint heat();";
    assert_summaries(&header("", text), &[("heat", "")]);
    assert_summaries(&header("banner_comments = true", text), &[("heat", "Heats it.")]);
}
