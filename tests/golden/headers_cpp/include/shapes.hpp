/// \file
/// \brief Flat shapes.
#pragma once

/// \mainpage Geo
/// Start with geo::Circle, and \ref measures "measure" it.

/// \defgroup measures Measures
/// \brief Sizes of shapes.

/// Everything in the library.
namespace geo {

/// What lengths are counted in.
enum class Unit : char {
    Metre = 1, ///< The default.
    Foot       ///< For old plans.
};

/// Anything with an outline.
class Shape {
public:
    virtual ~Shape();

    /// The space inside.
    /// \return Square \ref Unit "units".
    virtual double area() const = 0;

protected:
    /// Forgets what was measured.
    void invalidate() noexcept;

private:
    /// Never shown.
    double cached_;
};

/// A round Shape.
/// \tparam T The type of the radius.
template <typename T = double>
class Circle : public Shape {
public:
    /// What radius() gives.
    using Length = T;

    /// Makes one around the origin.
    /// \throws std::domain_error If \p radius is negative.
    explicit Circle(T radius);

    /// \copydoc Shape::area
    double area() const override;

    /// \name Size
    /// \{

    /// Reads the radius.
    Length radius() const;
    /// Sets the radius.
    void radius(Length value);

    /// \}

    /// Compares radii.
    friend bool operator<(const Circle& a, const Circle& b);
};

/// Shapes with depth.
namespace solid {

/// A circle that was spun.
struct Ball final : Circle<float> {
    static constexpr int dimensions = 3; ///< One more than a Circle has.
};

} // namespace solid

/// The length of an outline.
/// \ingroup measures
/// \param shape What to walk around.
/// \param unit What to count in.
/// \pre \p shape is closed.
/// \sa Shape::area()
double perimeter(const Shape& shape, Unit unit = Unit::Metre);

/// The length of a circle's outline, which is exact.
/// \ingroup measures
/// \note Quicker than the other overload.
template <typename T>
T perimeter(const Circle<T>& circle);

} // namespace geo
