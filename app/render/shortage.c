#include "render/shortage.h"

#include "platform/language.h"

// Frames. What has left the view gives up its room only after one. A view that is brought in needs
// less only once its coarser land is built, which a player on the move may put off for ever.
enum { LEAST_WAIT = 2, LONGEST_WAIT = 120 };

bool shortage_allows_high(const Shortage *shortage, double pixels) {
    return shortage->refused_pixels == 0 || pixels < shortage->refused_pixels;
}

void shortage_refuse_high(Shortage *shortage, World *world, double pixels) {
    if (shortage->refused_pixels == 0)
        world_tell(world, N_("graphics memory is short, so the graphics are set to low"));
    shortage->refused_pixels = pixels;
}

bool shortage_follow_quads(Shortage *shortage, World *world, bool crowded) {
    shortage->crowded_frames = crowded ? min_int(shortage->crowded_frames + 1, LONGEST_WAIT) : 0;
    if (shortage->crowded_frames < LEAST_WAIT) return false;
    int view = world_view_distance(world);
    bool again = view == shortage->told_view;
    if (again && (view == VIEW_NEAREST ||
                  (shortage->crowded_frames < LONGEST_WAIT && world_stream(world, 0) > 0)))
        return false;
    if (!again) world_tell(world, N_("graphics memory is short, so less land is drawn in detail"));
    shortage->told_view = max_int(view * 2 / 3, VIEW_NEAREST);
    shortage->crowded_frames = 0;
    world_set_view_distance(world, shortage->told_view);
    return true;
}

void shortage_refuse_figure(World *world) {
    world_tell(world, N_("graphics memory is short, so the built-in figure is shown"));
}
