#include "net/queue.h"

#include "base/memory.h"

Piece *piece_new(const void *bytes, size_t size, double time) {
    Piece *piece = memory_resize(NULL, 1, sizeof(Piece) + size);
    piece->next = NULL;
    piece->time = time;
    piece->size = size;
    if (bytes != NULL) memcpy(piece->bytes, bytes, size);
    return piece;
}

void queue_push(Queue *queue, Piece *piece) {
    queue_move(queue, &(Queue){piece, piece, piece->size});
}

Piece *queue_pop(Queue *queue) {
    Piece *piece = queue->first;
    if (piece == NULL) return NULL;
    queue->first = piece->next;
    if (queue->first == NULL) queue->last = NULL;
    queue->size -= piece->size;
    piece->next = NULL;
    return piece;
}

void queue_move(Queue *to, Queue *from) {
    if (from->first == NULL) return;
    *(to->last != NULL ? &to->last->next : &to->first) = from->first;
    to->last = from->last;
    to->size += from->size;
    *from = (Queue){0};
}

void queue_clear(Queue *queue) {
    while (queue->first != NULL) free(queue_pop(queue));
}
