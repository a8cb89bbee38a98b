// First in, first out, of byte strings that stay where they are until they are removed.
#pragma once

#include <stdalign.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Piece Piece;

struct Piece {
    Piece *next;
    double time;
    size_t size;
    alignas(max_align_t) uint8_t bytes[];
};

// All zero is the empty one.
typedef struct Queue {
    Piece *first, *last;
    size_t size; // of all its pieces' bytes
} Queue;

// With `bytes` NULL they are left for the caller to fill. It is released with free().
Piece *piece_new(const void *bytes, size_t size, double time);

void queue_push(Queue *queue, Piece *piece);

// NULL if it is empty.
Piece *queue_pop(Queue *queue);

void queue_move(Queue *to, Queue *from);
void queue_clear(Queue *queue);
