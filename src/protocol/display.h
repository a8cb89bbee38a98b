// What mods show and play to a player: a form, lines, a bar and a caption on the screen, an ambient
// sound, props, and passing sounds and particles. All text is valid UTF-8; sizes are in bytes, with
// the zero.
#pragma once

#include "sim/player/player.h"

enum { MOST_FORM_ELEMENTS = 64, FORM_TEXT_SIZE = 256, MOST_SCREEN_LINES = 8, MOST_PARTICLES = 256 };

// Of a sound: its pack's name, a colon and its own.
enum { SOUND_NAME_SIZE = 96 };

typedef enum ElementKind {
    ELEMENT_TEXT,
    ELEMENT_FIELD,
    ELEMENT_SWITCH,
    ELEMENT_BUTTON,
    ELEMENT_SLOTS, // of the container that the player has open
    ELEMENT_KINDS
} ElementKind;

extern const char *const ELEMENT_NAMES[ELEMENT_KINDS];

typedef struct FormElement {
    ElementKind kind;
    char name[NAME_SIZE]; // of a field, switch or button
    char label[FORM_TEXT_SIZE];
    char value[FORM_TEXT_SIZE]; // of a field
    bool on;                    // of a switch
    int first, count;           // of slots
    Amount price, goods;        // of a button that is an offer
} FormElement;

static inline bool element_is_offer(const FormElement *element) { return element->goods.count > 0; }

typedef struct Form {
    uint32_t id; // no other of that player's has had it
    char title[FORM_TEXT_SIZE];
    int count;
    FormElement elements[MOST_FORM_ELEMENTS];
} Form;

enum { FORM_DISMISSED = -1 };

// The values are by element.
typedef struct FormAnswer {
    uint32_t id;
    int button; // the element, or FORM_DISMISSED
    struct {
        char text[FORM_TEXT_SIZE];
        bool on;
    } values[MOST_FORM_ELEMENTS];
} FormAnswer;

// With the values that the form was shown with.
void form_answer_init(FormAnswer *answer, const Form *form);

bool form_has_slots(const Form *form);

enum { MOST_PROPS = 8 };

// A block that is only shown, at any place on a body.
typedef struct Prop {
    uint32_t id; // it keeps this as it moves
    State state;
    int body;
    Vec3 position; // of the centre of its cell
    int holder;    // the player from whose hand a line runs to it, or NO_PLAYER
} Prop;

// All zero is nothing.
typedef struct Display {
    int line_count;
    char lines[MOST_SCREEN_LINES][FORM_TEXT_SIZE];
    char bar[FORM_TEXT_SIZE]; // its label; empty for none
    double bar_share;
    char caption[FORM_TEXT_SIZE]; // empty for none
    bool replaces_ambience;
    char ambience[SOUND_NAME_SIZE]; // empty for silence
    double ambience_volume;
    int prop_count;
    Prop props[MOST_PROPS];
} Display;

#define LOWEST_PITCH 0.25
#define HIGHEST_PITCH 4.0

// Of each of the spread, speed, size and life of particles.
#define PARTICLE_LIMIT 16.0

// A sound if it has a name, and else particles.
typedef struct Effect {
    bool has_place; // else it is a sound in the player's head
    int body;
    Vec3 position;

    char sound[SOUND_NAME_SIZE];
    double volume, pitch;

    int count;
    uint32_t colour;                  // 0xRRGGBB
    double spread, speed, size, life; // in blocks and seconds
    bool glows, falls;
} Effect;

enum { EFFECTS_KEPT = 64 };

// The latest effects, which any number of readers follow as they do Events. All zero is empty.
typedef struct Effects {
    Effect ring[EFFECTS_KEPT];
    uint64_t count;
} Effects;

void effects_add(Effects *effects, const Effect *effect);
const Effect *effects_next(const Effects *effects, uint64_t *cursor);
