/* The ranks of an MPI job. Rank 0 reads, solves and prints, and the others walk for it. */
#ifndef CLI_DLOG_RANKS_H
#define CLI_DLOG_RANKS_H

#include <eccel/dlog.h>

#include "settings.h"

/* `link` has `send` and `receive` if there are other ranks. */
typedef outcome leader(const settings *set, eccel_dlog_options link);

/* Calls `lead` on rank 0, which a process is if no launcher started it. Others assist until then.
 */
outcome with_ranks(const settings *set, leader *lead);

#endif
