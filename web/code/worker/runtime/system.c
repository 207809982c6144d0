/* What students' programs use, and the C and C++ libraries for WebAssembly lack. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* It is mostly called to clear the screen or to pause, and there is no screen. */
int system(const char *command) { return 0; }

/* An exception cannot be caught here, so a throw ends the program as one that nothing catches. */
typedef struct TypeInfo {
    void **kind;
    const char *name;
    const struct TypeInfo *base;
} TypeInfo;

typedef struct Exception {
    struct {
        void *destructors[2];
        const char *(*what)(const struct Exception *);
    } *methods;
} Exception;

/* The `kind` of a class with one base class points two words into this table. */
__attribute__((weak)) extern void *_ZTVN10__cxxabiv120__si_class_type_infoE[];

static int is_standard_exception(const TypeInfo *type) {
    while (type->kind == _ZTVN10__cxxabiv120__si_class_type_infoE + 2) {
        type = type->base;
    }
    return strcmp(type->name, "St9exception") == 0;
}

/* Prints "St12out_of_range" as "std::out_of_range". */
static void print_type(const char *name) {
    if (strncmp(name, "St", 2) == 0) {
        fputs("std::", stderr);
        name += 2;
    }
    while (isdigit((unsigned char)*name)) {
        name++;
    }
    int is_text = strcmp(name, "PKc") == 0;
    fputs(is_text ? "char const*" : strcmp(name, "i") == 0 ? "int" : name, stderr);
}

void *__cxa_allocate_exception(size_t size) { return malloc(size); }

void __cxa_free_exception(void *exception) { free(exception); }

void __cxa_throw(const Exception *exception, const TypeInfo *type, void *destructor) {
    fputs("terminate called after throwing an instance of '", stderr);
    print_type(type->name);
    fputs("'\n", stderr);
    if (is_standard_exception(type)) {
        fprintf(stderr, "  what():  %s\n", exception->methods->what(exception));
    }
    abort();
}

/* Only a `catch` block calls these, and none is ever entered. */
void *__cxa_begin_catch(void *exception) { abort(); }

void __cxa_end_catch(void) { abort(); }

void __cxa_rethrow(void) { abort(); }
