/* `run` compiles this with good and bad values of N, and with the counts alone. */

#include "counts.h"

#ifdef IN_AN_IF
#if NQUEENS_COUNT(N) > 0
#endif
#else
int solutions(void)
{
    return NQUEENS_COUNT(N);
}
#endif
