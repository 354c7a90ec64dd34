/// Starts the old one.
int pump_crank(void);
