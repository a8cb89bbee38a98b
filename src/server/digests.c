#include "server/digests.h"

#include "terrain/digest_maker.h"

// A task that has more to make goes to the back of the queue, so that it holds up no other for
// long.
enum { MADE_AT_ONCE = 4 };

typedef struct Wanted {
    Cell place;
    Chunk *unsaved; // retained; NULL if the world file has the chunk as it is
    Digest *digest; // NULL until it is done, and for an unreadable chunk
    bool is_missed; // by the world file
} Wanted;

typedef struct DigestTask {
    Task task;
    Server *server;
    Connection *connection; // NULL once disowned
    Storage *storage;
    const Loader *loader;
    Cell asked_for;
    Box places;
    ARRAY(Wanted) wanted; // in the order of cell_compare
    bool has_read;
    size_t done;
} DigestTask;

static void read_stored(DigestTask *task) {
    DigestList stored = {0};
    storage_read_digests(task->storage, task->loader->body, task->places, &stored);
    size_t at = 0;
    for (size_t i = 0; i < task->wanted.count; i++) {
        Wanted *wanted = &task->wanted.items[i];
        while (at < stored.count && cell_compare(stored.items[at].place, wanted->place) < 0) at++;
        if (wanted->unsaved == NULL && at < stored.count &&
            cell_equal(stored.items[at].place, wanted->place))
            wanted->digest = digest_retain(stored.items[at].digest);
    }
    digest_list_free(&stored);
    task->has_read = true;
}

static void run(Job *job, int worker) {
    (void)worker;
    DigestTask *task = (DigestTask *)job;
    const Loader *loader = task->loader;
    if (!task->has_read && task->wanted.count > 0) read_stored(task);
    DigestMaker *maker = NULL;
    Chunk *read[MADE_AT_ONCE] = {0};
    for (int made = 0; task->done < task->wanted.count && made < MADE_AT_ONCE; task->done++) {
        Wanted *wanted = &task->wanted.items[task->done];
        if (wanted->digest != NULL) continue;
        // The player is told of an unreadable chunk when they come near it.
        if (wanted->unsaved == NULL)
            read[made] = loader->source.read(loader->source.context, loader->body, wanted->place,
                                             &(Error){0});
        const Chunk *now = wanted->unsaved != NULL ? wanted->unsaved : read[made];
        made++;
        if (now == NULL) continue;
        if (maker == NULL) maker = digest_maker_create(loader->volume->content);
        wanted->digest = digest_maker_run(maker, loader->generator, wanted->place, now);
        wanted->is_missed = wanted->unsaved == NULL;
    }
    digest_maker_destroy(maker);
    for (int i = 0; i < MADE_AT_ONCE; i++) chunk_release(read[i]);
}

// Takes over the task's references.
static Message answer(DigestTask *task) {
    Message message = message_of(MESSAGE_DIGESTS);
    message.body = task->loader->body;
    message.place = task->asked_for;
    for (size_t i = 0; i < task->wanted.count; i++) {
        const Wanted *wanted = &task->wanted.items[i];
        PlacedDigest placed = {wanted->place, wanted->digest};
        if (wanted->is_missed) storage_keep_digest(task->storage, message.body, placed);
        if (wanted->digest != NULL) ARRAY_PUSH(message.digests, placed);
        chunk_release(wanted->unsaved);
    }
    ARRAY_FREE(task->wanted);
    return message;
}

static void finish(Task *base) {
    DigestTask *task = (DigestTask *)base;
    const Loader *loader = task->loader;
    if (task->connection != NULL && task->done < task->wanted.count) {
        workers_submit(loader->workers, base);
        return;
    }
    Server *server = task->server;
    for (size_t i = server->digest_tasks.count; i-- > 0;) {
        if (server->digest_tasks.items[i] == task) ARRAY_REMOVE(server->digest_tasks, i);
    }
    Message message = answer(task);
    if (task->connection != NULL) {
        task->connection->digests_under_way--;
        connection_send(task->connection, message);
    } else {
        message_free(&message);
    }
    if (server->digest_tasks.count == 0 && loader->generator != NULL &&
        loader->volume->residents.count == 0)
        generator_forget(loader->generator);
    free(task);
}

static void start(Server *server, Connection *connection, Site first, Cell last) {
    const Loader *loader = server->world->loaders[first.body];
    DigestTask *task = NEW(DigestTask);
    *task = (DigestTask){
        .task = {.job.run = run, .finish = finish},
        .server = server,
        .connection = connection,
        .storage = server->world->storage,
        .loader = loader,
        .asked_for = first.cell,
        .places = box_intersect((Box){first.cell, last}, sector_places(sector_of(first.cell)))};
    EACH_CELL (place, task->places) {
        if (!loader_is_edited(loader, place)) continue;
        const Resident *resident = volume_find(loader->volume, place);
        bool unsaved = resident != NULL && resident->revision != resident->saved_revision;
        ARRAY_PUSH(task->wanted,
                   (Wanted){place, .unsaved = unsaved ? chunk_retain(resident->chunk) : NULL});
    }
    ARRAY_PUSH(server->digest_tasks, task);
    workers_submit(loader->workers, &task->task);
}

void digests_grant(Server *server, Connection *connection) {
    enum { REMOTE_AT_ONCE = 4 };
    while (connection->digest_wishes.count > 0 &&
           connection_has_room(connection, MESSAGE_DIGESTS) &&
           (!connection_is_remote(connection) || connection->digests_under_way < REMOTE_AT_ONCE)) {
        DigestWish wish = connection->digest_wishes.items[0];
        ARRAY_REMOVE(connection->digest_wishes, 0);
        connection->digests_under_way++;
        start(server, connection, wish.first, wish.last);
    }
}

void digests_disown(Server *server, const Connection *connection) {
    for (size_t i = 0; i < server->digest_tasks.count; i++) {
        if (server->digest_tasks.items[i]->connection == connection)
            server->digest_tasks.items[i]->connection = NULL;
    }
}
