#include "server/digests.h"

typedef struct DigestTask {
    Task task;
    Server *server;
    Connection *connection; // NULL once disowned
    const Loader *loader;
    Cell place;
    Chunk *live; // NULL if the chunk is only in the world file
    Digest *digest;
} DigestTask;

static void run(Job *job, int worker) {
    (void)worker;
    DigestTask *task = (DigestTask *)job;
    const Loader *loader = task->loader;
    Error unread; // the player is told when they come near
    Chunk *stored = task->live == NULL ? loader->source.read(loader->source.context, loader->body,
                                                             task->place, &unread)
                                       : NULL;
    if (task->live == NULL && stored == NULL) return;
    Chunk *generated = generator_make_chunk(loader->generator, task->place);
    task->digest = digest_create(loader->volume->content, task->place,
                                 stored != NULL ? stored : task->live, generated);
    chunk_release(generated);
    chunk_release(stored);
}

static void finish(Task *base) {
    DigestTask *task = (DigestTask *)base;
    Server *server = task->server;
    for (size_t i = server->digest_tasks.count; i-- > 0;) {
        if (server->digest_tasks.items[i] == task) ARRAY_REMOVE(server->digest_tasks, i);
    }
    Message message = message_of(MESSAGE_DIGEST);
    message.body = task->loader->body;
    message.place = task->place;
    message.digest = task->digest;
    if (task->connection != NULL) {
        connection_send(task->connection, message);
    } else {
        message_free(&message);
    }
    if (server->digest_tasks.count == 0 && task->loader->volume->residents.count == 0)
        generator_forget(task->loader->generator);
    chunk_release(task->live);
    free(task);
}

void digests_request(Server *server, Connection *connection, Site chunk) {
    const Loader *loader = server->world->loaders[chunk.body];
    const Resident *resident = volume_find(loader->volume, chunk.cell);
    DigestTask *task = NEW(DigestTask);
    *task = (DigestTask){.task = {.job.run = run, .finish = finish},
                         .server = server,
                         .connection = connection,
                         .loader = loader,
                         .place = chunk.cell};
    if (resident != NULL && !resident->unreadable) task->live = chunk_retain(resident->chunk);
    ARRAY_PUSH(server->digest_tasks, task);
    workers_submit(loader->workers, &task->task);
}

void digests_disown(Server *server, const Connection *connection) {
    for (size_t i = 0; i < server->digest_tasks.count; i++) {
        if (server->digest_tasks.items[i]->connection == connection)
            server->digest_tasks.items[i]->connection = NULL;
    }
}
