//! `refsite lsp`, as editors use it.

mod accepted;
mod completion;
mod hover;
mod lifecycle;
mod locations;
mod signatures;
mod tokens;

use crate::harness::Project;

const HEADER: &str = r"
/// Shapes and their sizes.
namespace geo {
/// How hard to try.
enum class Effort { Quick, Exact };
/// A place.
struct Point {
    /// Along the first axis.
    float across;
    /// The distance from the origin.
    float norm() const;
};
/// Anything with an outline.
class Shape {
public:
    /// The middle of it.
    Point centre() const;
protected:
    /// Marks it as changed.
    void touch();
private:
    /// Nobody is to know.
    int secret_count;
};
/// A closed chain of points.
class Ring : public Shape {
public:
    /// Makes room for some points.
    /// \param room How many will come.
    explicit Ring(int room);
    /// Adds a point at the end.
    /// \param point The new corner.
    /// \param weight How much it pulls.
    void push(Point point, float weight);
};
/// Measures a ring's outline.
float length(const Ring &ring);
/// Measures a ring with care.
/// \param ring The ring to measure.
/// \param effort The care to take.
float length(const Ring &ring, Effort effort);
}
/// Writes a line to the log.
/// \param format As for printf.
void geo_log(const char *format, ...);
/// Forgets all rings.
/// \deprecated Call nothing.
void geo_reset(void);
/// How many rings there are.
extern int count;
";

/// The names of a host API that the built-in reference lacks, and a kernel's function, as Khronos's pages have them.
fn refpage(name: &str) -> String {
    format!(
        "<refentry id='{name}'><refnamediv><refname>{name}</refname><refpurpose>The page of {name}.</refpurpose>\
         </refnamediv><refsynopsisdiv><funcsynopsis><funcprototype><funcdef>cl_int <function>{name}</function></funcdef>\
         <paramdef>int <parameter>first</parameter></paramdef><paramdef>int <parameter>second</parameter></paramdef>\
         </funcprototype></funcsynopsis></refsynopsisdiv></refentry>"
    )
}

/// A team's header, the built-in references and a little of OpenCL's host API.
fn project() -> Project {
    let builtin = |key: &str| format!("[[source]]\nname = '{key}-c'\nbuiltin = '{key}'\ndialect = '{key}'\n");
    let own =
        "[[source]]\nname = 'geo'\npath = 'include'\n[[source]]\nname = 'opencl'\npath = 'man'\ndialect = 'opencl'\n";
    Project::empty()
        .file("site.toml", ["opencl", "cuda", "glsl"].map(builtin).concat() + own)
        .file("include/geo.h", HEADER)
        .file("man/clFinish.xml", refpage("clFinish"))
}
