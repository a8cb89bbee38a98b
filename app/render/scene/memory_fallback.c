#include "render/scene/memory_fallback.h"

// Frames. What has left the view gives up its room only after one. A view that is brought in needs
// less only once its coarser land is built, which a player on the move may put off for ever.
enum { LEAST_WAIT = 2, LONGEST_WAIT = 120 };

bool memory_fallback_allows_high(const MemoryFallback *fallback, double pixels) {
    return fallback->refused_pixels == 0 || pixels < fallback->refused_pixels;
}

void memory_fallback_refuse_high(MemoryFallback *fallback, Client *client, double pixels) {
    if (fallback->refused_pixels == 0)
        client_tell(
            client,
            notice_of(
                "short_graphics_low|graphics memory is short, so the graphics are set to low"));
    fallback->refused_pixels = pixels;
}

bool memory_fallback_follow_quads(MemoryFallback *fallback, Client *client, bool crowded) {
    fallback->crowded_frames = crowded ? min_int(fallback->crowded_frames + 1, LONGEST_WAIT) : 0;
    if (fallback->crowded_frames < LEAST_WAIT) return false;
    int view = client_view_distance(client);
    bool again = view == fallback->told_view;
    if (again && (view == VIEW_NEAREST || (fallback->crowded_frames < LONGEST_WAIT &&
                                           scenery_stream(client_scenery(client), 0) > 0)))
        return false;
    if (!again)
        client_tell(
            client,
            notice_of("short_less_land|graphics memory is short, so less land is drawn in detail"));
    fallback->told_view = max_int(view * 2 / 3, VIEW_NEAREST);
    fallback->crowded_frames = 0;
    client_set_view_distance(client, fallback->told_view);
    return true;
}

void memory_fallback_refuse_model(Client *client) {
    client_tell(
        client,
        notice_of(
            "short_built_in_model|graphics memory is short, so the built-in figure is shown"));
}
