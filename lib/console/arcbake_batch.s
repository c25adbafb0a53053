/* arcbake player: the batch loops, which the C in arcbake_batch.h specifies. MIT licence. */
#include "batch/movers.s"
#include "batch/riders.s"
#include "batch/table_riders.s"
#include "batch/darts.s"
#include "batch/rings.s"
#include "batch/swarm_loops.s"
