/* ATmega328P firmware that reads every board from flash, and has no data in RAM. */

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/pgmspace.h>
#include <avr/sleep.h>

#define NQUEENS_STORAGE PROGMEM
#include "all.h"

#define READ_BYTE(address) pgm_read_byte(address)
#include "boards.h"

/* The linker puts all static data between these. */
extern char __data_start[], __bss_end[];

static const char pass[] PROGMEM = "PASS\n";
static const char fail[] PROGMEM = "FAIL: boards, or data in RAM\n";

int main(void)
{
    /* `volatile` keeps the compiler from assuming that two names differ in address. */
    char *volatile end_of_data = __bss_end;
    const char *message = all_boards_are_right() && end_of_data == __data_start ? pass : fail;

    UCSR0B = _BV(TXEN0);
    for (; pgm_read_byte(message); message++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = pgm_read_byte(message);
    }
    /* simavr stops when the chip sleeps with interrupts off. */
    cli();
    sleep_mode();
}
