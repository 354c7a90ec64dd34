//! `check --undocumented` and `--min-documented`.

use serde_json::json;

use crate::harness::Project;

const HEADER: &str = "\
/// A kiln.
struct Kiln {
    /// Fires it.
    /// @param hours How long.
    virtual void fire(int hours, int cone);
    /// Loads it.
    /// @param pots How many.
    void load(int pots);
    void load(long count);

    void vent(int width);
    Kiln(const Kiln &other) = delete;
protected:
    int bricks;
private:
    int soot;
};
/// A quick one.
struct Raku : Kiln {
    void fire(int hours, int cone) override;
};
namespace detail { void helper(); }
/// A state.
enum State { COLD /**< Safe. */, HOT };
";

fn project() -> Project {
    Project::new().file("ref/kiln.h", HEADER)
}

#[test]
fn each_gap_has_its_line_and_a_borrowed_comment_counts() {
    let run = project().run(&["check", "--undocumented", "--strict"]).exits(0);
    let wanted = "ref/kiln.h:5: parameter `cone` of `Kiln::fire` is undocumented\n\
                  ref/kiln.h:11: function `Kiln::vent` is undocumented\n\
                  ref/kiln.h:24: constant `HOT` is undocumented\n\
                  76.47% documented: 8 of 10 public names, 5 of 7 parameters\n";
    assert!(run.stdout.replace('\\', "/").starts_with(wanted), "{}", run.stdout);
    assert!(!project().run(&["check"]).exits(0).stdout.contains("documented"));
}

#[test]
fn the_threshold_sets_the_exit_status() {
    let project = project();
    project.run(&["check", "--min-documented", "76.47"]).exits(0).prints("`HOT`");
    project.run(&["check", "--min-documented", "77%"]).exits(1).says("76.47% is documented");
    project.run(&["check", "--min-documented", "101"]).exits(2).says("from 0 to 100");
    let prose = Project::new().file("ref/a.md", "# A\n");
    prose.run(&["check", "--min-documented", "50"]).exits(1).says("no public name");
}

#[test]
fn json_has_the_figures_only_on_request() {
    let project = project();
    assert!(project.run(&["check", "--json"]).json().get("coverage").is_none());
    let found = project.run(&["check", "--json", "--min-documented", "90"]).exits(1).json();
    assert_eq!((&found["errors"], &found["coverage"]["percent"]), (&json!(1), &json!(76.47)));
    assert_eq!(found["coverage"]["parameters"], json!({"documented": 5, "total": 7}));
    let gap = &found["coverage"]["undocumented"][0];
    assert_eq!([&gap["name"], &gap["parameter"], &gap["line"]], [&json!("Kiln::fire"), &json!("cone"), &json!(5)]);
}
