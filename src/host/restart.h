/* Beginning again in the same process, which needs no supervisor. */
#pragma once

/* Runs the program afresh with the same arguments, or failing that exits. Nothing is saved. */
_Noreturn void restart_process(void);

/* For the start of the program: ends and reaps the workers that it had before, if any. */
void restart_clear_away(void);
