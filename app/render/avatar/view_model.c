#include "render/avatar/view_model.h"

#include "base/easing.h"
#include "sim/player/bow.h"

// Seconds.
#define LOWERING_TIME 0.1
#define RAISING_TIME 0.16
#define TRAILING_TIME 0.09

// The share of a turn of the view that the hand is left behind by, and the most degrees.
#define TRAILING 0.12
#define MOST_TRAILING 4.0

// In the view's axes: X is to the left, Y up and Z ahead.
typedef struct Carriage {
    Vec3 fist, degrees;
    double wrist; // degrees by which the item tips forward from the arm
} Carriage;

static const Carriage BARE = {{{-0.38, -0.25, 0.74}}, {{-34, 12, -22}}, 0};
static const Carriage BEARING = {{{-0.54, -0.44, 0.84}}, {{-24, 8, 0}}, 12};
static const Carriage GRIPPING = {{{-0.46, -0.35, 0.8}}, {{-24, 8, 0}}, 18};

// Of a bow: at rest it shows its side, and drawn it points at the crosshair.
static const Vec3 BOW_FIST = {{-0.6, -0.32, 1.05}};
static const Vec3 AIMING_FIST = {{-0.36, -0.24, 1.1}};
static const Vec3 BOW_ARM_DEGREES = {{-22, 34, 0}};
static const Vec3 BOW_DEGREES = {{-8, 30, 30}};
static const Vec3 AIMING_DEGREES = {{-8, 14, 32}};

void view_model_update(ViewModel *hand, const Player *player, const Content *content,
                       const Camera *view, double seconds) {
    State item = held_item(player);
    bool changing = item != hand->held.item;
    hand->lowered =
        clamp(hand->lowered + seconds / (changing ? LOWERING_TIME : -RAISING_TIME), 0, 1);
    if (changing && (hand->lowered == 1 || !hand->started)) {
        item_model_build(&hand->held, content, item);
    } else if (!changing && bow_share(player, content) > 0) {
        item_model_build_drawn(&hand->held, content, item, bow_missile(player, content),
                               bow_share(player, content));
    } else if (hand->held.drawn) {
        item_model_build(&hand->held, content, hand->held.item);
    }
    hand->has_bow = item_is_bow(&content_block(content, hand->held.item)->item);

    double pull = hand->started ? TRAILING * 180 / M_PI : 0;
    hand->aside += pull * vec3_dot(hand->forward, vec3_cross(view->up, view->forward));
    hand->down -= pull * vec3_dot(hand->forward, view->up);
    double left = 1 - ease_share(seconds, TRAILING_TIME);
    hand->aside = clamp(hand->aside * left, -MOST_TRAILING, MOST_TRAILING);
    hand->down = clamp(hand->down * left, -MOST_TRAILING, MOST_TRAILING);
    double rising = vec3_dot(player->motion.velocity, view->up);
    ease(&hand->sunk, clamp(0.004 * rising, -0.03, 0.03), seconds, TRAILING_TIME);
    hand->forward = view->forward;
    hand->started = true;
}

ViewModelPlace view_model_place(const ViewModel *hand, const Animator *animator,
                                const Camera *camera, double aspect) {
    Carriage carriage = hand->held.count == 0 ? BARE : hand->held.gripped ? GRIPPING : BEARING;
    if (hand->has_bow)
        carriage =
            (Carriage){vec3_lerp(BOW_FIST, AIMING_FIST, animator->aiming), BOW_ARM_DEGREES, 0};
    carriage.fist.x *= clamp(aspect * 9 / 16, 0.3, 1.15);

    // The blow is quick, and the way back is slower and passes lower.
    double spent = animator->swing > 0 ? 1 - animator->swing : 0;
    double blow = sin(M_PI * pow(spent, 0.7));
    double arc = sin(2 * M_PI * spent);
    double walking = animator_walking(animator) + 0.7 * animator->weights[MOVE_RUN];
    double lowered = smoothstep(0, 1, hand->lowered);
    Vec3 shift = vec3_of(0.18 * blow, 0.04 * blow + 0.06 * arc, 0.13 * blow);
    shift.x += 0.018 * walking * sin(2 * M_PI * animator->stride);
    shift.y += 0.004 * sin(2 * animator->seconds) -
               0.011 * walking * cos(4 * M_PI * animator->stride) - hand->sunk - 0.55 * lowered;
    // The arm stays steep, which keeps its shoulder out of the picture.
    Vec3 arm = vec3_add(carriage.degrees, vec3_of(-4 * blow - 7 * arc, 10 * blow, -12 * blow));
    Vec3 item = vec3_add(arm, vec3_of(carriage.wrist + 30 * blow + 25 * lowered, -6, 0));
    if (hand->has_bow)
        item = vec3_add(vec3_lerp(BOW_DEGREES, AIMING_DEGREES, animator->aiming),
                        vec3_of(30 * blow, 0, 0));

    Vec3 origin = vec3_of(0, 0, 0);
    Affine trail =
        affine_scaled(origin, rotation_of_degrees(vec3_of(hand->down, hand->aside, 0)), 1);
    Affine axes = {{vec3_cross(camera->up, camera->forward), camera->up, camera->forward}, origin};
    Affine view = affine_then(trail, axes);
    Vec3 fist = vec3_add(carriage.fist, shift);
    return (ViewModelPlace){affine_then(affine_scaled(fist, rotation_of_degrees(arm), 1), view),
                            affine_then(affine_scaled(fist, rotation_of_degrees(item), 1), view)};
}
