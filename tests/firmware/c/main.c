/* Cortex-M0 firmware that checks all ten generated headers, as C and as C++. */

extern int n, count; /* The headers must not shadow these. */

#include "all.h"
#include "all.h" /* Again, to try the include guards. */

#define READ_BYTE(address) (*(address))
#include "boards.h"

#if NQUEENS_MIN_SIZE != 1 || NQUEENS_MAX_SIZE != 9 || NQUEENS_COUNT_UP_TO_SYMMETRY_8 != 12
#error "the constants must work in the preprocessor"
#endif
#define N 8
#if NQUEENS_COUNT(N) != 92 || NQUEENS_COUNT(2) != 0
#error "NQUEENS_COUNT must work in the preprocessor"
#endif
typedef char sized_by_a_count[NQUEENS_COUNT(N) == 92 ? 1 : -1];

enum { SYS_WRITE0 = 0x04, SYS_EXIT_EXTENDED = 0x20, APPLICATION_EXIT = 0x20026, UNTOUCHED = 777 };

/* OEIS A000170. */
static const uint32_t published[] = {1, 0, 0, 2, 10, 4, 40, 92, 352};
static const int32_t invalid[] = {0, 10, -1, 264, 65544, INT32_MIN, INT32_MAX};

static void semihost(uint32_t operation, const void *argument)
{
    __asm__ volatile("mov r0, %0; mov r1, %1; bkpt 0xAB"
                     :
                     : "r"(operation), "r"(argument)
                     : "r0", "r1", "memory");
}

static void finish(const char *message, uint32_t status)
{
    const uint32_t reason[] = {APPLICATION_EXIT, status};
    semihost(SYS_WRITE0, message);
    semihost(SYS_EXIT_EXTENDED, reason);
}

/* `volatile` hides the size from the optimiser. */
static void check(volatile int32_t size, bool valid, uint32_t expected)
{
    uint32_t found = UNTOUCHED;
    if (nqueens_count(size, &found) != valid || found != expected) {
        finish("FAIL: nqueens_count\n", 1);
    }
}

/* The names that the linker script wants, unmangled in C++ too. */
void reset(void) __asm__("reset");
void fault(void) __asm__("fault");

void reset(void)
{
    for (int32_t size = 1; size <= 9; size++) {
        check(size, true, published[size - 1]);
    }
    for (uint32_t i = 0; i < sizeof invalid / sizeof *invalid; i++) {
        check(invalid[i], false, UNTOUCHED);
    }
    if (!all_boards_are_right()) {
        finish("FAIL: boards\n", 1);
    }
    finish("PASS\n", 0);
}

void fault(void)
{
    finish("FAIL: fault\n", 1);
}
