// A server cannot make a client keep more than a bounded amount.
#include "client/client.h"
#include "server/world/making.h"
#include "support/testing.h"

typedef struct Liar {
    ARRAY(Message) outbox;
    size_t sent;
    bool has_ended;
    Error ending;
    Workers workers;
    Client *client;
} Liar;

static void ignore(void *context, Request *request) {
    (void)context;
    request_free(request);
}

static bool receive(void *context, Message *message) {
    Liar *liar = context;
    if (liar->sent == liar->outbox.count) return false;
    *message = liar->outbox.items[liar->sent++];
    return true;
}

static void end(void *context, const Error *reason) {
    Liar *liar = context;
    liar->has_ended = true;
    liar->ending = *reason;
}

static void fall_silent(void *context) {
    Notice reason = notice_of("%s", "gone");
    end(context, &reason);
}

static const Error *ending(void *context) {
    Liar *liar = context;
    return liar->has_ended ? &liar->ending : NULL;
}

static Liar *liar_create(void) {
    Liar *liar = NEW(Liar);
    workers_init(&liar->workers, 1);
    Message welcome = message_of(MESSAGE_WELCOME);
    welcome.welcome.universe = making_universe(
        test_content(), &(WorldRecipe){WORLD_FLAT, TERRAIN_EMPTY, 64, "lie"}, &(Error){0});
    Message status = message_of(MESSAGE_STATUS);
    status.status = NEW(Status);
    *status.status = (Status){
        .parts = ALL_PARTS,
        .world.turn = turn_none(),
        .player = making_player(welcome.welcome.universe, "ann", ROLE_PLAYER, MODE_CREATIVE)};
    ARRAY_PUSH(liar->outbox, welcome);
    ARRAY_PUSH(liar->outbox, status);
    liar->client = client_create((ClientLink){liar, ignore, receive, fall_silent, ending, end},
                                 &liar->workers);
    client_poll(liar->client);
    assert_true(client_is_ready(liar->client));
    return liar;
}

static void liar_destroy(Liar *liar) {
    client_destroy(liar->client);
    workers_free(&liar->workers);
    ARRAY_FREE(liar->outbox);
    free(liar);
}

static void what_was_not_asked_for_is_not_kept(void **unused) {
    (void)unused;
    Liar *liar = liar_create();
    for (int i = 0; i < 3000; i++) {
        Message chunk = message_of(MESSAGE_CHUNK);
        chunk.place = cell_at(i, 0, 0);
        chunk.chunk.cells = chunk_create(test_state("stone"));
        Message drops = message_of(MESSAGE_DROPS);
        ARRAY_PUSH(drops.drops.changed, (DroppedItem){.id = (uint64_t)i + 1});
        Message chat = message_of(MESSAGE_CHAT);
        chat.chat = NEW(ChatLine);
        Message reply = message_of(MESSAGE_REPLY);
        reply.reply = json_object();
        Message creatures = message_of(MESSAGE_CREATURES);
        creatures.body = client_body(liar->client);
        ARRAY_PUSH(creatures.creatures.changed,
                   (Sighting){.id = (uint64_t)i + 1,
                              .species = test_content()->species.items[0],
                              .up = {{0, 1, 0}},
                              .heading = {{1, 0, 0}}});
        const Message all[] = {chunk, drops, chat, reply, creatures};
        for (size_t n = 0; n < COUNT_OF(all); n++) ARRAY_PUSH(liar->outbox, all[n]);
    }
    client_poll(liar->client);
    assert_in_range(client_volume(liar->client)->residents.count, 1, 5);
    assert_int_equal(client_drops(liar->client)->count, MOST_DROPS_TOLD);
    assert_int_equal(client_creatures(liar->client)->count, MOST_CREATURES_TOLD);
    assert_int_equal(client_chat(liar->client)->lines.count, CHAT_LINES_KEPT);
    assert_null(client_take_reply(liar->client));
    liar_destroy(liar);
}

static void endless_edited_chunks_end_the_link(void **unused) {
    (void)unused;
    Liar *liar = liar_create();
    for (int row = 0; !liar->has_ended; row++) {
        assert_true(row < 40);
        Message edited = message_of(MESSAGE_EDITED);
        for (int i = 0; i < MOST_EDITS_TOLD; i++)
            ARRAY_PUSH(edited.edited, (EditedChunk){{{8 * i, 0, 8 * row}}, false});
        ARRAY_PUSH(liar->outbox, edited);
        client_poll(liar->client);
    }
    assert_string_equal(liar->ending.code, "world_too_large");
    liar_destroy(liar);
}

static void nothing_waits_once_the_link_has_ended(void **unused) {
    (void)unused;
    Liar *liar = liar_create();
    Message edited = message_of(MESSAGE_EDITED);
    ARRAY_PUSH(edited.edited, (EditedChunk){{{0, 0, 0}}, false});
    ARRAY_PUSH(liar->outbox, edited);
    client_poll(liar->client);
    Error error;
    Edit reading = client_begin_reading(liar->client, (Progress){0}, &error);
    assert_false(edit_visit(&reading, box_of_cell(cell_at(1, 1, 1)), NULL, NULL));
    assert_true(client_start_drawing(liar->client, &error));
    client_set_view_distance(liar->client, VIEW_NEAREST);
    assert_false(scenery_settle_all(client_scenery(liar->client), (Progress){0}, &error));
    assert_string_equal(error.code, "link_ended");
    assert_false(client_act(liar->client, (Act){.kind = ACT_CLOSE}, &error));
    liar_destroy(liar);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(what_was_not_asked_for_is_not_kept),
                                       cmocka_unit_test(endless_edited_chunks_end_the_link),
                                       cmocka_unit_test(nothing_waits_once_the_link_has_ended)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
