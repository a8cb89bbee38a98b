#include "render/weather/shown_weather.h"

#include "base/easing.h"
#include "render/view/affine.h"

// Seconds.
#define CHANGE_TIME 2.5
#define FLASH_TIME 0.45

// Blocks from a border, within which the sky has some of both faces' weather.
#define BORDER_BLEND 24.0

// What `visibility` blocks of fog leave of a colour is e to the minus this.
#define FOG_DEPTH 3.0

// Another kind comes only once this one has gone.
static void approach(Weather *shown, Weather wanted, double step) {
    if (shown->kind != wanted.kind) {
        double going = fmin(shown->strength, step);
        shown->strength -= going;
        step -= going;
        if (shown->strength > 0) return;
        shown->kind = wanted.kind;
    }
    shown->strength = clamp(wanted.strength, shown->strength - step, shown->strength + step);
}

static void set_skies(const ShownWeather *shown, Frame *frame) {
    FrameWeather *skies = &frame->weather;
    double weights[DIRECTION_COUNT];
    space_blend(&frame_body(frame)->space, frame->camera.eye, BORDER_BLEND, weights);
    EACH_DIRECTION (face) {
        Weather weather = shown->faces[face];
        const WeatherKind *kind = weather_kind(client_content(frame->client), weather);
        if (kind == NULL) continue;
        // The sky closes before much falls.
        double closing = weather.strength * (2 - weather.strength);
        Overcast sky = {closing * kind->overcast / 100, vec3_from_colour(kind->sky_colour)};
        skies->faces[face] = sky;
        double weight = weights[face] * shown->share;
        skies->at_eye.cover += weight * sky.cover;
        skies->at_eye.colour = vec3_step(skies->at_eye.colour, sky.colour, weight * sky.cover);
        if (kind->visibility > 0)
            skies->fog += pow(weight * weather.strength, 2) * FOG_DEPTH / kind->visibility;
    }
    if (skies->at_eye.cover > 0)
        skies->at_eye.colour = vec3_scale(skies->at_eye.colour, 1 / skies->at_eye.cover);
}

// One flash that dies away, with no flicker.
static void set_lightning(ShownWeather *shown, const Forecast *forecast, Frame *frame) {
    Vec3 eye = frame->camera.eye;
    Region face = space_region_at(&frame_body(frame)->space, eye);
    if (!weather_last_lightning(forecast, face, eye, &shown->bolt)) return;
    double age = (double)(forecast->tick - shown->bolt.tick) / TICKS_PER_SECOND / FLASH_TIME;
    double distance = vec3_length(vec3_sub(shown->bolt.ground, eye));
    shown->has_bolt = age < 0.6;
    if (age < 1) frame->weather.flash = (1 - age) * (1 - age) * shown->share / (1 + distance / 250);
}

void shown_weather_follow(ShownWeather *shown, Frame *frame, bool at_once, bool flashes) {
    Forecast forecast = client_forecast(frame->client);
    at_once |= !shown->started || shown->body != frame->body;
    double seconds = at_once ? INFINITY : fmax(frame->seconds - shown->seconds, 0);
    shown->started = true;
    shown->body = frame->body;
    shown->seconds = frame->seconds;
    shown->any = shown->has_bolt = false;
    EACH_DIRECTION (face) {
        approach(&shown->faces[face], weather_on_face(&forecast, face), seconds / CHANGE_TIME);
        shown->any |= shown->faces[face].strength > 0;
    }
    if (!shown->any) return;
    shown->share = weather_share_at(client_land(frame->client, frame->body), frame->camera.eye);
    set_skies(shown, frame);
    if (shown->share == 0) return;
    ease(&shown->cold, weather_is_cold_at(&forecast, frame->camera.eye), seconds, CHANGE_TIME);
    if (flashes) set_lightning(shown, &forecast, frame);
}
