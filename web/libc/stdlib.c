/* The C library of the checker's parser.
 *
 * tree-sitter is written in C, and Rust's WebAssembly target comes with no C library. tree-sitter's
 * build compiles three files of these names in its place. They hold only what a parser calls. */
#include <stdlib.h>
#include <string.h>

enum { PAGE = 1 << 16, HEADER = 16, SIZE_CLASSES = 31 };

/* A block's size is a power of two. This stands in the bytes before what `malloc` returns. */
typedef struct Block {
    struct Block *next_free;
    unsigned size_class;
} Block;

static Block *free_blocks[SIZE_CLASSES];
static char *unused;
static size_t unused_bytes;

void abort(void) { __builtin_trap(); }

static Block *block_of(void *memory) { return (Block *)((char *)memory - HEADER); }

/* Rust's allocator also grows the memory, and each keeps to the pages that it asked for. */
static Block *new_block(size_t size) {
    if (unused_bytes < size) {
        size_t pages = size / PAGE + 1;
        size_t first_page = __builtin_wasm_memory_grow(0, pages);
        if (first_page == (size_t)-1) {
            abort();
        }
        unused = (char *)(first_page * PAGE);
        unused_bytes = pages * PAGE;
    }
    Block *block = (Block *)unused;
    unused += size;
    unused_bytes -= size;
    return block;
}

void *malloc(size_t size) {
    unsigned size_class = 5;
    while (((size_t)1 << size_class) - HEADER < size) {
        if (++size_class == SIZE_CLASSES) {
            abort();
        }
    }
    Block *block = free_blocks[size_class];
    if (block != NULL) {
        free_blocks[size_class] = block->next_free;
    } else {
        block = new_block((size_t)1 << size_class);
        block->size_class = size_class;
    }
    return (char *)block + HEADER;
}

void free(void *memory) {
    if (memory != NULL) {
        Block *block = block_of(memory);
        block->next_free = free_blocks[block->size_class];
        free_blocks[block->size_class] = block;
    }
}

void *calloc(size_t count, size_t size) { return memset(malloc(count * size), 0, count * size); }

void *realloc(void *memory, size_t size) {
    if (memory == NULL) {
        return malloc(size);
    }
    size_t room = ((size_t)1 << block_of(memory)->size_class) - HEADER;
    if (size <= room) {
        return memory;
    }
    void *larger = memcpy(malloc(size), memory, room);
    free(memory);
    return larger;
}
