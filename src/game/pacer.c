#include "game/pacer.h"

void pacer_start(Pacer *pacer, Nanos now)
{
    *pacer = (Pacer){now, now + FRAME_NANOS};
}

GameMs pacer_take(Pacer *pacer, Nanos now)
{
    const GameMs passed = (now - pacer->counted) / NANOS_PER_MS;
    pacer->counted += passed * NANOS_PER_MS;
    if (pacer->next_frame <= now)
        pacer->next_frame += ((now - pacer->next_frame) / FRAME_NANOS + 1) * FRAME_NANOS;
    return min_i64(passed, FRAME_GAME_MS_MAX);
}
