/* An Arduino sketch, in which a comment follows the size. */

#include "counts.h"

#define N 8 // board size
bool seen[NQUEENS_COUNT(N)];
static_assert(sizeof seen == 92, "a line comment");

#define SMALL 6 /* board size */
static_assert(NQUEENS_COUNT(SMALL) == 4, "a block comment");

#if NQUEENS_COUNT(N) != 92 || NQUEENS_COUNT(SMALL) != 4
#error "a comment must work in the preprocessor"
#endif
