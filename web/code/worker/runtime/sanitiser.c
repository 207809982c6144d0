/* A small AddressSanitizer for WebAssembly, in which any address below the end of memory works.
 *
 * Clang makes the program call this file before each use of memory, and at each branch. Every
 * program is stopped at an address that would hold nothing on a real machine. A program that is
 * watched also has redzones: bytes around its arrays that it may not use.
 *
 * Each 8 bytes have one byte of "shadow", at an eighth of their address. It is 0 if all 8 may be
 * used, 1 to 7 if only so many may, and negative in a redzone. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define FROM_WORKER(name) __attribute__((import_module("mazescope"), import_name(#name)))
FROM_WORKER(check_limits) void mazescope_check_limits(void);
FROM_WORKER(out_of_memory) void mazescope_out_of_memory(void);
FROM_WORKER(report) void mazescope_report(const char *kind, int is_fatal);

/* The linker defines these, and the probes define the function. */
extern char __global_base, __stack_low;
__attribute__((weak)) void __ubsan_on_report(void);

enum { GRAIN = 8, REDZONE = 32, FORBIDDEN = -6, FREED = -3, STACK_RESERVE = 1 << 16 };

/* Only the first fault is reported, since the others follow from it. */
static int has_reported;

static int8_t *shadow_of(uintptr_t address) { return (int8_t *)(address / GRAIN); }

static void fill_shadow(uintptr_t address, size_t size, int value) {
    if (HAS_REDZONES) {
        memset(shadow_of(address), value, size / GRAIN);
    }
}

/* Of the `room` bytes at an address, the first `size` may be used. */
static void allow_only(uintptr_t address, size_t size, size_t room) {
    size_t whole = size - size % GRAIN;
    fill_shadow(address, whole, 0);
    fill_shadow(address + whole, room - whole, FORBIDDEN);
    if (size > whole) {
        fill_shadow(address + whole, GRAIN, (int)(size - whole));
    }
}

static int is_in_memory(uintptr_t address, size_t size) {
    uintptr_t end = __builtin_wasm_memory_size(0) << 16;
    return address >= (uintptr_t)&__global_base && address <= end && size <= end - address;
}

/* The first byte that may not be used, or NULL. */
void *__asan_region_is_poisoned(void *start, size_t size) {
    uintptr_t end = (uintptr_t)start + size;
    for (uintptr_t address = (uintptr_t)start; address < end;) {
        uintptr_t next_grain = (address | (GRAIN - 1)) + 1;
        uintptr_t last = (next_grain < end ? next_grain : end) - 1;
        int8_t usable = *shadow_of(address);
        if (usable != 0 && (int)(last % GRAIN) >= usable) {
            return (void *)address;
        }
        address = next_grain;
    }
    return NULL;
}

static void check(uintptr_t address, size_t size) {
    if (size == 0) {
        return;
    }
    if (!is_in_memory(address, size)) {
        mazescope_report("SEGV", 1);
    }
    if (!HAS_REDZONES || has_reported) {
        return;
    }
    void *poisoned = __asan_region_is_poisoned((void *)address, size);
    if (poisoned != NULL) {
        has_reported = 1;
        int is_freed = *shadow_of((uintptr_t)poisoned) == FREED;
        mazescope_report(is_freed ? "heap-use-after-free" : "buffer-overflow", 0);
    }
}

#define ACCESSES(size)                                                                             \
    void __asan_load##size##_noabort(uintptr_t address) { check(address, size); }                  \
    void __asan_store##size##_noabort(uintptr_t address) { check(address, size); }
ACCESSES(1) ACCESSES(2) ACCESSES(4) ACCESSES(8) ACCESSES(16)

void __asan_loadN_noabort(uintptr_t address, size_t size) { check(address, size); }

void __asan_storeN_noabort(uintptr_t address, size_t size) { check(address, size); }

void *__asan_memmove(void *to, const void *from, size_t size) {
    check((uintptr_t)from, size);
    check((uintptr_t)to, size);
    return memmove(to, from, size);
}

void *__asan_memcpy(void *to, const void *from, size_t size) {
    return __asan_memmove(to, from, size);
}

void *__asan_memset(void *to, int value, size_t size) {
    check((uintptr_t)to, size);
    return memset(to, value, size);
}

/* Called at each branch, so that no loop can run on without the worker's looking at the clock. */
void __sanitizer_cov_trace_pc(void) {
    static unsigned branches;
    if ((char *)__builtin_frame_address(0) < &__stack_low + STACK_RESERVE) {
        mazescope_report("stack-overflow", 1);
    }
    if (++branches % 65536 == 0) {
        mazescope_check_limits();
    }
}

/* An index past the end of an array whose size the compiler knows. */
typedef struct {
    const char *file;
    unsigned line, column;
} Place;

void __ubsan_handle_out_of_bounds(const Place *place, uintptr_t index) {
    if (has_reported) {
        return;
    }
    has_reported = 1;
    if (__ubsan_on_report != NULL) {
        __ubsan_on_report();
    }
    fprintf(stderr, "%s:%u:%u: runtime error: index %d out of bounds for type of the array\n",
            place->file, place->line, place->column, (int)index);
}

/* The heap. Each block begins with this header, which is its left redzone. */
typedef struct Block {
    uint32_t mark;
    size_t size, room;
    struct Block *next_freed;
    char padding[REDZONE - 16];
} Block;

static const uint32_t IN_USE = 0xfa110c8d, IS_FREED = 0xfdf4eed1;

/* Freed blocks wait in a queue before they are used again, so that a late use is noticed. */
static Block *oldest_freed, *newest_freed;
static size_t freed_bytes;
static const size_t MOST_FREED_BYTES = HAS_REDZONES ? 32 << 20 : 0;

void *__real_malloc(size_t size);
void *__real_realloc(void *memory, size_t size);
void __real_free(void *memory);

void *__wrap_malloc(size_t size) {
    size_t room = (size + 2 * REDZONE - 1) / REDZONE * REDZONE;
    Block *block = size < 1 << 30 ? __real_malloc(sizeof(Block) + room) : NULL;
    if (block == NULL) {
        mazescope_out_of_memory();
    }
    *block = (Block){.mark = IN_USE, .size = size, .room = room};
    fill_shadow((uintptr_t)block, sizeof(Block), FORBIDDEN);
    allow_only((uintptr_t)(block + 1), size, room);
    return memset(block + 1, 0, room);
}

void *__wrap_calloc(size_t count, size_t size) {
    size_t total = 0;
    return __wrap_malloc(__builtin_mul_overflow(count, size, &total) ? SIZE_MAX : total);
}

static void release_oldest(void) {
    Block *block = oldest_freed;
    oldest_freed = block->next_freed;
    freed_bytes -= block->room;
    fill_shadow((uintptr_t)block, sizeof(Block) + block->room, 0);
    block->mark = 0;
    __real_free(block);
}

void __wrap_free(void *memory) {
    if (memory == NULL) {
        return;
    }
    Block *block = (Block *)memory - 1;
    if (!is_in_memory((uintptr_t)block, sizeof(Block)) || block->mark == IS_FREED) {
        mazescope_report("double-free", 1);
    }
    /* The C library makes a few blocks of its own. */
    if (block->mark != IN_USE) {
        __real_free(memory);
        return;
    }
    block->mark = IS_FREED;
    fill_shadow((uintptr_t)memory, block->room, FREED);
    if (!HAS_REDZONES) {
        /* A real `free` writes over the first bytes, which spoils a node that is read too late. */
        memset(memory, 0xdd, 16);
    }
    *(oldest_freed == NULL ? &oldest_freed : &newest_freed->next_freed) = block;
    newest_freed = block;
    freed_bytes += block->room;
    while (freed_bytes > MOST_FREED_BYTES) {
        release_oldest();
    }
}

void *__wrap_realloc(void *memory, size_t size) {
    if (memory == NULL) {
        return __wrap_malloc(size);
    }
    const Block *block = (Block *)memory - 1;
    if (block->mark != IN_USE) {
        return __real_realloc(memory, size);
    }
    void *moved = memcpy(__wrap_malloc(size), memory, size < block->size ? size : block->size);
    __wrap_free(memory);
    return moved;
}

/* Global variables, as Clang describes them. */
typedef struct {
    uintptr_t address, size, room, unused[5];
} Global;

void __asan_register_globals(const Global *globals, size_t count) {
    for (size_t i = 0; i < count; i++) {
        allow_only(globals[i].address, globals[i].size, globals[i].room);
    }
}

/* Local variables. A function writes its own shadow, and calls these for long stretches. */
#define SET_SHADOW(value)                                                                          \
    void __asan_set_shadow_##value(void *shadow, size_t size) { memset(shadow, 0x##value, size); }
SET_SHADOW(00) SET_SHADOW(f1) SET_SHADOW(f2) SET_SHADOW(f3) SET_SHADOW(f5) SET_SHADOW(f8)

/* An array whose size is a variable. */
void __asan_alloca_poison(uintptr_t address, size_t size) {
    fill_shadow(address - REDZONE, REDZONE, FORBIDDEN);
    allow_only(address, size, (size + 2 * REDZONE - 1) / REDZONE * REDZONE);
}

void __asan_allocas_unpoison(uintptr_t top, uintptr_t bottom) {
    if (top != 0 && top <= bottom) {
        fill_shadow(top, bottom - top, 0);
    }
}

size_t __asan_load_cxx_array_cookie(const size_t *cookie) { return *cookie; }

/* Clang calls these too, for checks that are not made here. */
#define IGNORED(name, ...) void name(__VA_ARGS__) {}
IGNORED(__asan_init, void)
IGNORED(__asan_version_mismatch_check_v8, void)
IGNORED(__asan_handle_no_return, void)
IGNORED(__asan_before_dynamic_init, const char *module)
IGNORED(__asan_after_dynamic_init, void)
IGNORED(__asan_unregister_globals, const Global *globals, size_t count)
IGNORED(__asan_poison_cxx_array_cookie, size_t *cookie)
IGNORED(__sanitizer_annotate_contiguous_container, void *a, void *b, void *c, void *d)
IGNORED(__sanitizer_annotate_double_ended_contiguous_container, void *a, void *b, void *c, void *d,
        void *e, void *f)
