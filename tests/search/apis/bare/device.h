void __syncthreads(void);

/// Counts the cards in this machine.
int cudaCountCards(void);
