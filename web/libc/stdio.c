/* A parser prints only to a log or a graph, and the checker asks for neither. See stdlib.c. */
#include <stdio.h>

FILE *fdopen(int descriptor, const char *mode) { __builtin_trap(); }

int fclose(FILE *stream) { __builtin_trap(); }

int fputc(int letter, FILE *stream) { __builtin_trap(); }

int fputs(const char *text, FILE *stream) { __builtin_trap(); }

size_t fwrite(const void *items, size_t size, size_t count, FILE *stream) { __builtin_trap(); }

int fprintf(FILE *stream, const char *format, ...) { __builtin_trap(); }

int snprintf(char *buffer, size_t size, const char *format, ...) { __builtin_trap(); }

int vsnprintf(char *buffer, size_t size, const char *format, va_list values) { __builtin_trap(); }
