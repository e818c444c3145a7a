/* Cortex-M0 firmware that checks the generated header, as C and as C++. */

#include "nqueens.h"
#include "nqueens.h" /* Again, to try the include guard. */

#if NQUEENS_MIN_SIZE != 1 || NQUEENS_MAX_SIZE != 9 || NQUEENS_COUNT_8 != 92
#error "the constants must work in the preprocessor"
#endif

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

/* `volatile` hides n from the optimiser. */
static void check(volatile int32_t n, bool valid, uint32_t expected)
{
    uint32_t count = UNTOUCHED;
    if (nqueens_count(n, &count) != valid || count != expected) {
        finish("FAIL: nqueens_count\n", 1);
    }
}

/* The names that the linker script wants, unmangled in C++ too. */
void reset(void) __asm__("reset");
void fault(void) __asm__("fault");

void reset(void)
{
    for (int32_t n = 1; n <= 9; n++) {
        check(n, true, published[n - 1]);
    }
    for (uint32_t i = 0; i < sizeof invalid / sizeof *invalid; i++) {
        check(invalid[i], false, UNTOUCHED);
    }
    finish("PASS\n", 0);
}

void fault(void)
{
    finish("FAIL: fault\n", 1);
}
