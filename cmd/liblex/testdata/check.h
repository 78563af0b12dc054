// The C tests run in a folder that liblex_test.go has filled. Each program takes the name of one case.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lexd.h"

#define CHECK(condition) \
	do { \
		if (!(condition)) { \
			fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition); \
			exit(1); \
		} \
	} while (0)

#define CHECK_TEXT(got, want) \
	do { \
		const char *text_ = (got); \
		if (!text_ || strcmp(text_, want) != 0) { \
			fprintf(stderr, "%s:%d: got \"%s\", want \"%s\"\n", __FILE__, __LINE__, text_ ? text_ : "NULL", want); \
			exit(1); \
		} \
	} while (0)

// CHECK_FAILS takes a call whose last argument is &error.
#define CHECK_FAILS(call, want, mention) \
	do { \
		lexd_error error = {LEXD_OK, ""}; \
		lexd_status status_ = (call); \
		if (status_ != want || error.status != want || !strstr(error.message, mention)) { \
			fprintf(stderr, "%s:%d: got status %d: %s\n", __FILE__, __LINE__, status_, error.message); \
			exit(1); \
		} \
	} while (0)

#define COUNT(array) (sizeof array / sizeof *array)

static inline lexd_handle open_one(const char *name) {
	lexd_handle lexicon;
	lexd_error error;
	if (lexd_open(&name, 1, &lexicon, &error) != LEXD_OK) CHECK_TEXT(error.message, "no error");
	return lexicon;
}

// say returns the phones, or the error's message. They last until the thread's next call.
static inline const char *say(lexd_handle lexicon, const char *word, const lexd_options *options) {
	static _Thread_local char phones[1024];
	static _Thread_local lexd_error error;
	return lexd_pronounce(lexicon, word, options, phones, sizeof phones, NULL, &error) == LEXD_OK ? phones : error.message;
}

struct test_case {
	const char *name;
	void (*run)(void);
};

// Without an argument, run_case lists the cases.
static inline int run_case(const struct test_case *cases, size_t count, const char *name) {
	for (size_t i = 0; i < count; i++) {
		if (!name) {
			puts(cases[i].name);
		} else if (strcmp(name, cases[i].name) == 0) {
			cases[i].run();
			return 0;
		}
	}
	return name != NULL;
}
