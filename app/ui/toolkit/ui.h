// The heart of the menus: focus, and which widget an event is for. A screen is a function that
// declares its widgets. It is run once for each event, so that none is lost in a slow frame, and
// once more to be drawn. Widgets are known by their order.
#pragma once

#include "audio/audio.h"
#include "content/content.h"
#include "platform/language.h"
#include "platform/settings.h"
#include "ui/toolkit/text.h"

enum { NO_WIDGET = -1, NO_CUE = -1, LABEL_SIZE = 96 };

typedef struct Widget {
    Rect rect;
    char label[LABEL_SIZE];
} Widget;

typedef struct Ui {
    Canvas *canvas;
    const Settings *settings;
    Catalogue catalogue;
    const Content *content; // of the world in play, or NULL

    Input input;        // of this pass; INPUT_NONE once it is used, and when drawing
    double x, y;        // the pointer
    bool pointing;      // the mouse was used last
    InputDevice device; // what was used last
    int focus, former_focus, grabbed;
    Rect focus_rect;       // as of the last pass
    ARRAY(Widget) widgets; // of this pass
    int cue;               // a Cue for the game to play

    struct TextField *typing;   // the field that has the focus in this pass
    struct TextField *spelling; // the one that a gamepad has opened the keyboard for
    int layout;                 // of that keyboard
    Rect caret;                 // for an input method
    char composing[64];
    char tooltip[8 * LABEL_SIZE];
} Ui;

// What an event does to a widget.
typedef struct Interaction {
    bool focused;
    bool lit;       // under the pointer, or focused by keys
    bool held;      // by the mouse
    bool activated; // clicked, or chosen by a key
    bool dropped;   // the left button was let go over it
    Intent press;   // INTENT_ACCEPT, INTENT_OTHER or INTENT_QUICK, as the button goes down
} Interaction;

void ui_free(Ui *ui);

// Forgets the focus, for a new screen.
void ui_reset(Ui *ui);

// Follows the pointer and the kind of device. `points` is the size of a unit of the mouse.
void ui_notice(Ui *ui, const Input *input, double points);

// A pass, on a canvas that has been begun; `input` is NULL to draw.
void ui_begin(Ui *ui, const Input *input);
void ui_end(Ui *ui);

Interaction ui_interact(Ui *ui, Rect rect, const char *label);

// Gives the next widget the focus if a new screen has none yet.
void ui_prefer_next(Ui *ui);

// Uses up the event if it is a key with that meaning.
bool ui_take(Ui *ui, Intent intent);

// The same for going back, with its sound.
bool ui_backs(Ui *ui);

// Whether the event goes back, or is the key that opened the screen and means nothing in it.
bool ui_closes(Ui *ui, Control control);

// Shown beside the pointer or the focus at the end of the pass.
void ui_tooltip(Ui *ui, const char *text);

// The middle of what is being pointed at.
Rect ui_pointer(const Ui *ui);

static inline __attribute__((format_arg(2))) const char *tr(const Ui *ui, const char *text) {
    return catalogue_translate(ui->catalogue, text);
}

// The same for a text that has a count in it.
static inline __attribute__((format_arg(2), format_arg(3))) const char *
trn(const Ui *ui, const char *one, const char *many, uint64_t count) {
    return catalogue_plural(ui->catalogue, one, many, count);
}

// An Error or a Notice in the player's language.
void ui_explain(const Ui *ui, const Error *error, char *text, size_t size);

// Whose blocks and mods' translations are in use; NULL when no world is open.
void ui_set_content(Ui *ui, const Content *content);

// What a control is called on the device in use; empty if it is not bound there.
void ui_key_label(const Ui *ui, int control, char label[KEY_NAME_SIZE]);
