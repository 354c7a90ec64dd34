/// Linear algebra.
namespace lin {

/// Blends two vectors.
Vec mix(Vec from, Vec to, double share);

/// A vector.
struct Vec {
    /// Orders by length.
    bool operator<(const Vec &other) const;
    /// Makes it one long.
    void shorten();
};

/// A vector, made anew.
Vec VEC(double all);

}
