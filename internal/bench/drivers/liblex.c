// liblex batch|single|thread LEXICON WORDS times known words through the C library: in batches, singly,
// or singly on a thread other than the main one.
#include <pthread.h>

#include "lexd.h"
#include "rate.h"

enum { batch_size = 1000 };

static lexd_handle lexicon;

static int single(const char *word) {
	char phones[1024];
	lexd_answer answer;
	return lexd_pronounce(lexicon, word, NULL, phones, sizeof phones, &answer, NULL) == LEXD_OK &&
	       answer.source == LEXD_SOURCE_DICTIONARY;
}

// The number of words must be a multiple of batch_size.
static int batched(const char *word) {
	static const char *words[batch_size];
	static size_t count;
	words[count++] = word;
	if (count == batch_size) {
		lexd_batch *batch;
		if (lexd_pronounce_batch(lexicon, words, count, NULL, &batch, NULL) != LEXD_OK) exit(1);
		for (size_t i = 0; i < count; i++) {
			if (batch->answers[i].source != LEXD_SOURCE_DICTIONARY) exit(1);
		}
		lexd_free(batch);
		count = 0;
	}
	return 1;
}

static void *on_thread(void *path) { exit(print_rate(path, single, NULL)); }

int main(int argc, char **argv) {
	if (argc != 4) return 2;
	lexd_error error;
	if (lexd_open((const char *const *)argv + 2, 1, &lexicon, &error) != LEXD_OK) {
		fprintf(stderr, "%s\n", error.message);
		return 1;
	}
	if (strcmp(argv[1], "thread") != 0) return print_rate(argv[3], strcmp(argv[1], "batch") == 0 ? batched : single, NULL);
	pthread_t thread;
	if (pthread_create(&thread, NULL, on_thread, argv[3]) == 0) pthread_join(thread, NULL);
	return 1;
}
