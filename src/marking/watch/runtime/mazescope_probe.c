/* Logs the numbers that pass the probes of a C or C++ program. It compiles as either language.
 *
 * A value is read as raw words, so private fields need no help from the program. The log's format
 * is described in log.rs. */
#include "mazescope_probe.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef _WIN32
#include <windows.h>
#elif !defined(__wasm__)
#include <sys/ioctl.h>
#endif
#ifndef MAZESCOPE_SANITISED
#include <signal.h>
#endif
#ifdef MAZESCOPE_SANITISED
#include <sanitizer/asan_interface.h>
#endif

/* Reading past the end of a value is deliberate here, and is not the program's fault. */
#define UNCHECKED __attribute__((no_sanitize_address))

enum {
    FAN_OUT = 32,
    MOST_WORDS = 24,
    /* The words before a vector's end are its last element. They get the slots from here on. */
    FIRST_END_SLOT = 27,
    END_WORDS = 4,
    MOST_PROBES = 1 << 16,
    MOST_KEPT_SLOTS = 256,
    MOST_MUTED = 20000000,
    FLUSHED_RECORDS = 20000,
    PAGE_BITS = 12,
    CACHED_PAGES = 1024
};

static FILE *log_file;
static long most_each, most_records, records, muted;
/* Negative indexes have a count of their own, so that a late one is not missed. */
static long counts[MOST_PROBES], negative_counts[MOST_PROBES];
static char is_kept_probe[MOST_PROBES];
static int is_narrowed;
static char has_logged_grid[MOST_PROBES];
static long grid_rows;
/* A struct is read four bytes at a time, or two if the program has `short` numbers. */
static long word_size;
static long kept_slots[MOST_KEPT_SLOTS];
static int kept_slot_count;
static int unlogged_probe = -1;
static long unlogged_first, unlogged_second;

#ifdef _WIN32
static int can_read_byte(const char *address) { return !IsBadReadPtr(address, 1); }
#elif defined(__wasm__)
/* The site links a program so high up that no small number looks like an address. */
extern char __global_base;
static int can_read_byte(const char *address) {
    return address >= &__global_base && (uintptr_t)address >> 16 < __builtin_wasm_memory_size(0);
}
#else
/* The kernel reads a flag from the address, and fails if it cannot. The flag means nothing to a
 * file on disk. Catching the signal instead would make the sanitiser forget the stack's arrays. */
static int can_read_byte(const char *address) {
    int saved = errno;
    int can_read = ioctl(fileno(log_file), FIONBIO, address - (uintptr_t)address % sizeof(int)) == 0;
    errno = saved;
    return can_read;
}
#endif

static int is_readable(const char *address) {
    static uintptr_t pages[CACHED_PAGES];
    static char answers[CACHED_PAGES];
    uintptr_t page = (uintptr_t)address >> PAGE_BITS;
    size_t place = (page ^ (page >> 20)) % CACHED_PAGES;
    if (page < 16) {
        return 0;
    }
    if (pages[place] != page) {
        pages[place] = page;
        answers[place] = (char)can_read_byte(address);
    }
    return answers[place];
}

static int is_kept_slot(long slot) {
    for (int i = 0; i < kept_slot_count; i++) {
        if (kept_slots[i] == slot) {
            return 1;
        }
    }
    return !is_narrowed || slot == 0;
}

UNCHECKED static long number_at(const char *address, unsigned long width) {
    if (width == 1) {
        return *(const int8_t *)address;
    }
    return width == 2 ? *(const int16_t *)address : *(const int32_t *)address;
}

static void write_number(long slot, const char *address, unsigned long width) {
    if (!is_kept_slot(slot) || !is_readable(address)) {
        return;
    }
    long number = number_at(address, width);
    if (number >= -64 && number < 1L << 24) {
        fprintf(log_file, " %ld %ld", slot, number);
    }
}

/* Where the word at `address` points, or NULL if it is no pointer. */
UNCHECKED static const char *target_of(const char *address) {
    if ((uintptr_t)address % sizeof(char *) != 0 || !is_readable(address)) {
        return NULL;
    }
    const char *target = *(const char *const *)address;
    return (uintptr_t)target % 4 == 0 && is_readable(target) ? target : NULL;
}

/* Writes a struct's words, and those behind its pointers as far as `depth` allows. */
static void write_words(long slot, const char *start, long words, int depth) {
    const char *previous = NULL;
    for (long i = 0; i < words; i++) {
        long inner = slot * FAN_OUT + i + 1;
        const char *address = start + word_size * i;
        write_number(inner, address, (unsigned long)word_size);
        const char *target = depth > 0 ? target_of(address) : NULL;
        if (target == NULL) {
            continue;
        }
        if (is_kept_slot(inner)) {
            write_words(inner, target, 4L * depth + 2, depth - 1);
            if (previous != NULL && previous < target) {
                for (long j = 0; j < END_WORDS; j++) {
                    long end_slot = inner * FAN_OUT + FIRST_END_SLOT + j;
                    write_number(end_slot, target - word_size * (END_WORDS - j), (unsigned long)word_size);
                }
            }
        }
        previous = target;
    }
}

static void write_value(const char *value, unsigned long size, unsigned long align) {
    const char *target = size == sizeof(char *) && size == align ? target_of(value) : NULL;
    if (target != NULL) {
        write_words(0, target, word_size == 4 ? 16 : (long)MOST_WORDS, 1);
    } else if (size == align) {
        write_number(0, value, size);
    } else if (align < 4) {
        for (unsigned long i = 0; i < size / align && i < 8; i++) {
            write_number((long)i + 1, value + i * align, align);
        }
    } else {
        long words = (long)size / word_size;
        write_words(0, value, words < MOST_WORDS ? words : (long)MOST_WORDS, align >= sizeof(char *) ? 2 : 0);
    }
}

static void write_indexes(int probe, long first, long second) {
    fprintf(log_file, "%d 1 %ld", probe, first);
    if (second != MAZESCOPE_NO_INDEX) {
        fprintf(log_file, " 2 %ld", second);
    }
}

static void flush_log(void) {
    if (unlogged_probe >= 0) {
        write_indexes(unlogged_probe, unlogged_first, unlogged_second);
        fputc('\n', log_file);
        unlogged_probe = -1;
    }
    fflush(log_file);
}

static void stop(int probe) {
    fprintf(log_file, "limit %d\n", probe);
    fflush(NULL);
    _Exit(0);
}

static void end_record(int probe) {
    fputc('\n', log_file);
    muted = 0;
    records++;
    if (records < FLUSHED_RECORDS) {
        fflush(log_file);
    }
    if (records >= most_records) {
        stop(probe);
    }
}

static int admits(int probe, long *count) {
    if (*count < most_each) {
        ++*count;
        return 1;
    }
    muted++;
    if (muted > MOST_MUTED && !is_narrowed) {
        stop(probe);
    }
    return 0;
}

static int is_wanted(int probe) {
    return log_file != NULL && (is_narrowed ? is_kept_probe[probe] : admits(probe, &counts[probe]));
}

/* Notes the numbers in a string such as "3,4". */
void mazescope_note_text(int probe, const void *text, unsigned long width) {
    if (!is_wanted(probe)) {
        return;
    }
    fprintf(log_file, "%d", probe);
    const char *start = width == 1 ? (const char *)text : "";
    int slot = 1;
    for (const char *next = start; *next != '\0' && next - start < 16;) {
        char *end = NULL;
        long number = strtol(next, &end, 10);
        if (end != next && labs(number) < 1L << 24) {
            fprintf(log_file, " %d %ld", slot++, number);
        }
        next = end == next ? next + 1 : end;
    }
    end_record(probe);
}

void mazescope_note(int probe, const volatile void *value, unsigned long size, unsigned long align) {
    if (!is_wanted(probe)) {
        return;
    }
    fprintf(log_file, "%d", probe);
    if (size > 0) {
        write_value((const char *)value, size, align);
    }
    end_record(probe);
}

void mazescope_note_indexes(int probe, long first, long second) {
    if (log_file == NULL || first == MAZESCOPE_NO_INDEX) {
        return;
    }
    int is_negative = first < 0 || (second < 0 && second != MAZESCOPE_NO_INDEX);
    if (admits(probe, is_negative ? &negative_counts[probe] : &counts[probe])) {
        unlogged_probe = -1;
        write_indexes(probe, first, second);
        end_record(probe);
    } else {
        unlogged_probe = probe;
        unlogged_first = first;
        unlogged_second = second;
    }
}

int mazescope_begin_grid(int probe) {
    if (log_file == NULL || has_logged_grid[probe]) {
        return 0;
    }
    has_logged_grid[probe] = 1;
    grid_rows = 0;
    fputs("grid", log_file);
    return 1;
}

void mazescope_add_row(const volatile void *cells, long count, unsigned long size) {
    if (++grid_rows > MAZESCOPE_LONGEST_SIDE) {
        return;
    }
    for (long i = 0; i < count && i < MAZESCOPE_LONGEST_SIDE; i++) {
        fprintf(log_file, " %ld", number_at((const char *)cells + (unsigned long)i * size, size));
    }
    fputs(" ;", log_file);
}

void mazescope_end_grid(void) { fputc('\n', log_file); }

int mazescope_is_readable(const void *address) { return is_readable((const char *)address); }

long mazescope_extent(const volatile void *elements, unsigned long size) {
    long count = 0;
#ifdef MAZESCOPE_SANITISED
    char *next = (char *)elements;
    while (count < MAZESCOPE_LONGEST_SIDE && is_readable(next) && is_readable(next + size - 1) &&
           !__asan_region_is_poisoned(next, size)) {
        next += size;
        count++;
    }
#else
    (void)elements;
    (void)size;
#endif
    return count;
}

/* The sanitisers call these two, so the log shows when each of their reports was made. */
#ifdef __cplusplus
extern "C" {
#endif
void __asan_on_error(void) {
    if (log_file != NULL) {
        flush_log();
        fputs("report\n", log_file);
        fflush(log_file);
    }
}

void __ubsan_on_report(void) { __asan_on_error(); }
#ifdef __cplusplus
}
#endif

#ifndef MAZESCOPE_SANITISED
static void flush_and_die(int signal_number) {
    flush_log();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}
#endif

/* Reads the next number of a list, and returns whether there was one. */
static int read_number(const char **list, long *number) {
    char *end = NULL;
    *number = *list == NULL ? 0 : strtol(*list, &end, 10);
    int has_read = end != *list;
    *list = end;
    return has_read;
}

__attribute__((constructor)) static void open_log(void) {
    const char *path = getenv("MAZESCOPE_LOG");
    log_file = path == NULL ? NULL : fopen(path, "wb");
    if (log_file == NULL) {
        return;
    }
    const char *list = getenv("MAZESCOPE_MOST_EACH");
    read_number(&list, &most_each);
    list = getenv("MAZESCOPE_MOST_RECORDS");
    read_number(&list, &most_records);
    list = getenv("MAZESCOPE_WORD_SIZE");
    read_number(&list, &word_size);
    long number = 0;
    list = getenv("MAZESCOPE_PROBES");
    while (read_number(&list, &number)) {
        is_kept_probe[number % MOST_PROBES] = 1;
        is_narrowed = 1;
    }
    list = getenv("MAZESCOPE_SLOTS");
    while (kept_slot_count < MOST_KEPT_SLOTS && read_number(&list, &number)) {
        kept_slots[kept_slot_count++] = number;
    }
    /* What the program has printed must not be lost when it crashes. */
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    atexit(flush_log);
#ifndef MAZESCOPE_SANITISED
    signal(SIGSEGV, flush_and_die);
    signal(SIGABRT, flush_and_die);
#endif
}
