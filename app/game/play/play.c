#include "game/play/play.h"

#include <string.h>

#include "base/system.h"
#include "base/text.h"
#include "game/play/replies.h"
#include "game/play/screenshot.h"
#include "game/shell/profile.h"

// Seconds.
#define DOUBLE_TAP 0.3

// Seconds after a form is dismissed, in which to reach the pause menu if a mod shows it again.
#define FORM_RESPITE 0.6

// After a longer stall than this many ticks, the rest of the time is skipped.
enum { MOST_TICKS_A_FRAME = 30 };

Play *play_create(Shell *shell, Session *session, Renderer *renderer, ConsoleHost host) {
    Play *play = NEW(Play);
    play->shell = shell;
    play->session = session;
    play->client = session_client(session);
    play->renderer = renderer;
    play->console = (Console){.session = session, .host = host};
    play->queue.console = &play->console;
    play->frame_seconds = TICK;
    play->tools = (Tools){.shell = shell, .client = play->client, .queue = &play->queue};
    play->backpack = (Backpack){.palette.colour = {15, 8, 1}};
    play_apply_settings(play, NULL);
    return play;
}

void play_destroy(Play *play) {
    if (play == NULL) return;
    ui_set_content(&play->shell->ui, NULL);
    console_screen_free(&play->console_screen);
    command_queue_free(&play->queue);
    tools_free(&play->tools);
    map_screen_close(&play->map);
    names_free(&play->models.files);
    free(play);
}

// The view distance that is chosen for each graphics preset.
enum { VIEW_LOW = 96, VIEW_HIGH = 256 };

static bool changed(const int *values, const Settings *before, Setting setting) {
    return before == NULL || values[setting] != before->values[setting];
}

// The console can set some of these for one stay, so each is touched only when its setting changes.
void play_apply_settings(Play *play, const Settings *before) {
    const int *values = play->shell->settings.values;
    Console *console = &play->console;
    if (changed(values, before, SETTING_FIELD_OF_VIEW))
        console->field_of_view = values[SETTING_FIELD_OF_VIEW];
    if (changed(values, before, SETTING_GRAPHICS))
        console->graphics = (Graphics)values[SETTING_GRAPHICS];
    if (changed(values, before, SETTING_HORIZON))
        client_set_horizon(play->client, values[SETTING_HORIZON]);
    if (changed(values, before, SETTING_VIEW_DISTANCE) ||
        changed(values, before, SETTING_GRAPHICS)) {
        int suited = graphics_resolve(console->graphics) == GRAPHICS_HIGH ? VIEW_HIGH : VIEW_LOW;
        int wanted = values[SETTING_VIEW_DISTANCE];
        client_set_view_distance(play->client, wanted != 0 ? wanted : suited);
    }
    if (changed(values, before, SETTING_HINTS)) play->hints = (Hints){0};
    const Settings *settings = &play->shell->settings;
    if (changed(values, before, SETTING_TRIM_COLOUR) ||
        changed(values, before, SETTING_SUIT_COLOUR) || strcmp(settings->name, before->name) != 0) {
        Profile profile = profile_of(settings);
        client_set_profile(play->client, &profile);
    }
    ui_set_content(&play->shell->ui, client_content(play->client));
}

// Keys count as let go once their release may have been missed.
static Controls *live_controls(Play *play) {
    if (play->interruptions != play->shell->interruptions)
        play->controls = (Controls){.jumped_at = -1};
    play->interruptions = play->shell->interruptions;
    return &play->controls;
}

// It takes the place of any screen over the world, and lies on top of the console and the menus.
static void show_death(Play *play) {
    Shell *shell = play->shell;
    client_act(play->client, (Act){.kind = ACT_LINGER, .on = true}, &(Error){0});
    if (shell_screen(shell) < SCREEN_CONSOLE) shell_reset_screens(shell, SCREEN_PLAY);
    if (!shell_has_screen(shell, SCREEN_DEATH)) shell_push_screen(shell, SCREEN_DEATH);
    play->controls = (Controls){.jumped_at = -1};
}

static void open_used_block(Play *play, Opened opened) {
    if (opened.death) show_death(play);
    if (shell_screen(play->shell) != SCREEN_PLAY) return;
    if (client_form(play->client) != NULL) {
        if (system_seconds() > play->form.dismissed_at + FORM_RESPITE)
            shell_push_screen(play->shell, SCREEN_FORM);
    } else if (opened.station) {
        play->backpack.tab = BACKPACK_TAB_RECIPES;
        shell_push_screen(play->shell, SCREEN_BACKPACK);
    } else if (opened.container) {
        shell_push_screen(play->shell, SCREEN_CONTAINER);
    }
}

static void say(Play *play, const char *text) {
    toast_show(&play->shell->toast, 3, "%s", tr(&play->shell->ui, text));
}

void play_name_held_item(Play *play) {
    char title[LABEL_SIZE];
    item_title(&play->shell->ui, play->client,
               inventory_hand(&client_player(play->client)->inventory)->item, title);
    toast_show(&play->shell->toast, 1.5, "%s", title);
}

static void choose_slot(Play *play, int slot) {
    request_sort(play->client,
                 (Sort){.kind = SORT_SELECT, .number = (slot + HOTBAR_SLOTS) % HOTBAR_SLOTS});
    play_name_held_item(play);
}

static void pick_target(Play *play) {
    const Volume *volume = client_volume(play->client);
    RayHit hit;
    if (player_target(client_player(play->client), volume, &hit) &&
        !volume_info(volume, hit.cell)->block->unbreakable &&
        request_sort(play->client,
                     (Sort){.kind = SORT_HOLD,
                            .item = item_of(volume->content, volume_get(volume, hit.cell))}))
        play_name_held_item(play);
}

static void toggle_flight(Play *play, bool quietly) {
    Act act = {.kind = ACT_FLY, .on = !client_player(play->client)->motion.flying};
    Error error;
    if (client_act(play->client, act, &error)) {
        say(play, act.on ? N_("Flying") : N_("Walking"));
    } else if (!quietly) {
        shell_refuse(play->shell, &error);
    }
}

static void jump(Play *play, double seconds) {
    Controls *controls = live_controls(play);
    bool twice = seconds - controls->jumped_at < DOUBLE_TAP;
    // With a jetpack, two jumps in the air would be a long fall by mistake.
    const Player *player = client_player(play->client);
    if (twice && !player->on_jetpack && player->motion.mount.id == 0) toggle_flight(play, true);
    controls->jumped_at = twice ? -1 : seconds;
}

static void open_map(Play *play) {
    hints_note_map(&play->hints);
    map_screen_open(&play->map, play->client);
    shell_push_screen(play->shell, SCREEN_MAP);
}

void play_handle(Play *play, const Input *input) {
    const Player *player = client_player(play->client);
    if (tools_handle(&play->tools, input)) return;
    controls_handle(live_controls(play), &play->shell->settings, player, input);
    if (input->kind != INPUT_PRESS) return;
    if (key_pauses(input->key)) shell_push_screen(play->shell, SCREEN_PAUSE);
    int control = settings_control(&play->shell->settings, input->key);
    if (control >= CONTROL_SLOT && control < CONTROL_SLOT + HOTBAR_SLOTS)
        choose_slot(play, control - CONTROL_SLOT);
    switch (control) {
    case ACTION_JUMP: jump(play, input->seconds); break;
    case CONTROL_FLY: toggle_flight(play, false); break;
    case CONTROL_PICK: pick_target(play); break;
    case CONTROL_BACKPACK:
        hints_note_backpack(&play->hints);
        shell_push_screen(play->shell, SCREEN_BACKPACK);
        break;
    case CONTROL_MAP: open_map(play); break;
    case CONTROL_CHAT: shell_push_screen(play->shell, SCREEN_CHAT); break;
    case CONTROL_PLAYERS: shell_push_screen(play->shell, SCREEN_PLAYERS); break;
    case CONTROL_CONSOLE: shell_push_screen(play->shell, SCREEN_CONSOLE); break;
    case CONTROL_PERSPECTIVE:
        play->perspective = (play->perspective + 1) % PERSPECTIVE_FRONT;
        break;
    case CONTROL_NEXT_SLOT: choose_slot(play, player->inventory.selected + 1); break;
    case CONTROL_PREVIOUS_SLOT: choose_slot(play, player->inventory.selected - 1); break;
    case CONTROL_HIDE: play->hides_interface = !play->hides_interface; break;
    case CONTROL_DETAILS: play->shows_details = !play->shows_details; break;
    case CONTROL_SCREENSHOT: screenshot_save(play->shell, play->renderer, play->picture); break;
    default: break;
    }
}

void play_advance(Play *play, double seconds) {
    bool playing = shell_screen(play->shell) == SCREEN_PLAY;
    int *values = play->shell->settings.values;
    play->frame_seconds = lerp(play->frame_seconds, seconds, 0.1);
    seconds = fmin(seconds, MOST_TICKS_A_FRAME * TICK);
    const Devices *devices = playing ? play->shell->devices : NULL;
    controls_look(live_controls(play), &play->shell->settings, devices, seconds);
    play->owed += seconds * TICKS_PER_SECOND;
    // A click does not wait for the next tick to be due, so that its edit shows in this frame.
    bool clicked = (live_controls(play)->pressed & (1U << ACTION_DIG | 1U << ACTION_PLACE)) != 0;
    for (int ticks = max_int((int)play->owed, clicked && play->owed >= 0); ticks > 0; ticks--) {
        play->owed--;
        Command command = controls_take_command(live_controls(play), &play->shell->settings,
                                                devices, &client_player(play->client)->motion.pose);
        session_tick(play->session, &command);
        open_used_block(play, notifications_follow(&play->notifications, play->shell, play->client,
                                                   &play->console_screen));
    }
    play->ridden = client_player(play->client)->motion.mount.id != 0 ? play->ridden + seconds : 0;
    if (!shell_has_screen(play->shell, SCREEN_MAP)) map_screen_close(&play->map);
    if (shell_screen(play->shell) == SCREEN_MAP && map_screen_shows_land(&play->map))
        map_view_advance(&play->map.land.view, play->client, play->shell->devices, seconds);
    if (chat_follow(&play->chat, play->client)) audio_cue(play->shell->audio, CUE_MOVE);
    if (playing && values[SETTING_HINTS])
        hints_advance(&play->hints, play->client, &values[SETTING_HINTS_SEEN], seconds);
}

static void show_reply(Play *play, const SentLine *sent) {
    enum { SHORT_REPLY = 90 };
    Shell *shell = play->shell;
    char words[REPLY_SIZE];
    bool ok = reply_in_words(&shell->ui, &play->console, sent->line, sent->reply, words);
    console_screen_print(&play->console_screen, ok ? COLOUR_TEXT : COLOUR_ALARM, words);
    if (!ok || !sent->typed) shell->ui.cue = ok ? CUE_PUT : CUE_REFUSE;
    if (ok && !sent->typed) tools_follow_reply(&play->tools, sent->line, sent->reply);
    if (sent->typed && shell_screen(shell) == SCREEN_CONSOLE) {
        // It stays up for what must be read, and for a player who is already typing again.
        if (!ok || strlen(words) > SHORT_REPLY || strchr(words, '\n') != NULL ||
            play->console_screen.line.text[0] != '\0')
            return;
        shell_pop_screen(shell);
    }
    toast_show(&shell->toast, 3 + (double)strlen(words) / 40, "%.400s", words);
    text_mend_utf8(shell->toast.text);
}

void play_take_replies(Play *play) {
    for (SentLine sent; command_queue_take(&play->queue, &sent);) {
        if (sent.reply != NULL) show_reply(play, &sent);
        json_decref(sent.reply);
        free(sent.line);
    }
}

void play_aim(Play *play, int width, int height) {
    Picture *picture = &play->picture;
    *picture = (Picture){.width = width, .height = height};
    const Motion *motion = &client_player(play->client)->motion;
    picture->early = 1 - play->owed;
    picture->camera =
        camera_of(motion, controls_aim(live_controls(play), &motion->pose), picture->early);
    picture->camera.eye = vec3_add(picture->camera.eye, client_correction(play->client));
    picture->graphics = play->console.graphics;
    picture->field_of_view = play->console.field_of_view;
    picture->perspective = PERSPECTIVE_FIRST + play->perspective;
    picture->hides_hand = play->hides_interface;
    picture->outlines_target =
        !play->hides_interface && client_target(play->client, &(Command){0}).kind <= TARGET_NONE;
    picture->bobs = play->shell->settings.values[SETTING_HEAD_BOB] != 0;
    picture->hides_lightning = play->shell->settings.values[SETTING_FLASHES] == 0;
    if (!play->hides_interface) tools_aim(&play->tools, &picture->camera, picture);
    renderer_follow_player(play->renderer, picture);
}
