/// Linear algebra.
namespace lin {

/// Blends two vectors.
Vec mix(Vec from, Vec to, double share);

/// A vector.
struct Vec {
    /// Orders by length.
    bool operator<(const Vec &other) const;
    /// Spells it out.
    operator std::string() const;
    /// Makes it one long.
    void shorten();
};

/// A square of numbers.
template <int N> struct Grid;

/// The smallest one.
template <> struct Grid<2> {
    /// Mirrors it.
    void flip();
};

/// A vector, made anew.
Vec VEC(double all);

}
