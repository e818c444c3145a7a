/* Checks the generated boards, which it reads with READ_BYTE(address). */

#include <stdbool.h>

static bool is_legal(const uint8_t *board, int size)
{
    for (int row = 0; row < size; row++) {
        if (READ_BYTE(board + row) >= size) {
            return false;
        }
        for (int above = 0; above < row; above++) {
            int apart = READ_BYTE(board + row) - READ_BYTE(board + above);
            if (apart == 0 || apart == row - above || apart == above - row) {
                return false;
            }
        }
    }
    return true;
}

/* The right number of legal boards, in strict order, can only be the right ones. */
static bool are_legal_and_in_order(const uint8_t *board, int boards, int size)
{
    uint32_t previous = 0;
    for (int index = 0; index < boards; index++, board += size) {
        uint32_t digits = 1;
        for (int row = 0; row < size; row++) {
            digits = 10 * digits + READ_BYTE(board + row);
        }
        if (!is_legal(board, size) || digits <= previous) {
            return false;
        }
        previous = digits;
    }
    return true;
}

#define ARE_RIGHT(size, boards)                                                                   \
    (NQUEENS_COUNT_##size == (boards) && sizeof nqueens_solutions_##size == (boards) * (size) &&  \
     are_legal_and_in_order((const uint8_t *)nqueens_solutions_##size, boards, size))

/* The counts are those of OEIS A000170. */
static bool all_boards_are_right(void)
{
    return ARE_RIGHT(1, 1) && NQUEENS_COUNT_2 == 0 && NQUEENS_COUNT_3 == 0 && ARE_RIGHT(4, 2) &&
           ARE_RIGHT(5, 10) && ARE_RIGHT(6, 4) && ARE_RIGHT(7, 40) && ARE_RIGHT(8, 92) &&
           ARE_RIGHT(9, 352);
}
