/* Speaks with flite, which takes its pronunciations from lexd, and prints each word that it asks for.
 *
 *   cc flite.c -I.. -L.. -llex -lflite_cmu_us_slt -lflite_usenglish -lflite_cmulex -lflite -lm -o speak
 *   ./speak "Siobhan met the snorfle" out.wav [LEXICON...]
 */
#include <stdio.h>
#include <string.h>

#include <flite/flite.h>

#include "lexd.h"

cst_voice *register_cmu_us_slt(const char *voice_folder);

static lexd_handle lexicon;
static cst_itemfunc flite_words;
static int failed;

/* flite drops a token's apostrophes, and so would ask for "were" in place of "we're". */
static cst_val *keep_apostrophes(cst_item *token) {
	const char *name = item_name(token);
	char phones[4096];
	lexd_answer answer;
	if (strchr(name, '\'') && lexd_pronounce(lexicon, name, NULL, phones, sizeof phones, &answer, NULL) == LEXD_OK &&
	    answer.source != LEXD_SOURCE_NONE) {
		return cons_val(string_val(name), NULL);
	}
	return flite_words(token);
}

static cst_val *ask_lexd(const cst_lexicon *unused, const char *word, const char *pos, const cst_features *features) {
	(void)unused, (void)features;
	/* flite fits this ending to the word before it. */
	if (strcmp(word, "'s") == 0) return cons_val(string_val("z"), NULL);

	lexd_options options = {.alphabet = "festival", .tag = pos};
	char phones[4096];
	lexd_answer answer;
	lexd_error error;
	if (lexd_pronounce(lexicon, word, &options, phones, sizeof phones, &answer, &error) != LEXD_OK) {
		fprintf(stderr, "%s\n", error.message);
	}
	failed |= answer.source == LEXD_SOURCE_NONE;
	printf("%s\t%s\t%s\n", word, phones, lexd_source_name(answer.source));

	cst_val *list = NULL;
	for (char *phone = strtok(phones, " "); phone; phone = strtok(NULL, " ")) {
		/* flite knows the stresses 0 and 1, and its own lexicon has 1 for a secondary one. */
		char *stress = strchr(phone, '2');
		if (stress) *stress = '1';
		list = cons_val(string_val(phone), list);
	}
	return val_reverse(list);
}

int main(int argc, char **argv) {
	if (argc < 3) {
		fprintf(stderr, "usage: %s TEXT FILE.wav [LEXICON...]\n", argv[0]);
		return 2;
	}
	lexd_error error;
	if (lexd_open((const char *const *)argv + 3, (size_t)argc - 3, &lexicon, &error) != LEXD_OK) {
		fprintf(stderr, "%s\n", error.message);
		return 1;
	}
	flite_init();
	cst_voice *voice = register_cmu_us_slt(NULL);

	/* Without entries, flite passes each word to the letter-to-sound function. The copy keeps its rules
	 * for syllables, and the few addenda that its front end depends on, such as the name of the letter a. */
	cst_lexicon plugged = *val_lexicon(feat_val(voice->features, "lexicon"));
	plugged.num_entries = plugged.num_bytes = 0;
	plugged.lts_rule_set = NULL;
	plugged.lts_function = ask_lexd;
	feat_set(voice->features, "lexicon", lexicon_val(&plugged));
	flite_words = val_itemfunc(feat_val(voice->features, "tokentowords_func"));
	feat_set(voice->features, "tokentowords_func", itemfunc_val(keep_apostrophes));

	cst_wave *wave = flite_text_to_wave(argv[1], voice);
	if (!wave || cst_wave_save_riff(wave, argv[2]) != CST_OK_FORMAT) {
		fprintf(stderr, "cannot write %s\n", argv[2]);
		failed = 1;
	}
	delete_wave(wave);
	lexd_close(lexicon, NULL);
	return failed;
}
