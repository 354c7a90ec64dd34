/// What one stroke can lift.
#define PUMP_MAX_LITRES 40

namespace pump {

/// Lets water go one way.
struct Valve {
    /// Lets it through, for pump_prime().
    void open();
};

}

/// Fills the pipe with water.
/// \param valve An open pump::Valve.
/// \param litres No more than #PUMP_MAX_LITRES.
void pump_prime(pump::Valve* valve, int litres);
