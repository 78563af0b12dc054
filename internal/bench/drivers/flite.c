// flite lookup|rules WORDS times flite's dictionary or its letter-to-sound rules.
#include <flite/flite.h>

#include "rate.h"

cst_lexicon *cmu_lex_init(void);

static cst_lexicon *lexicon;

static int consume(cst_val *phones) {
	int answered = phones != NULL;
	delete_val(phones);
	return answered;
}

static int lookup(const char *word) { return consume(lex_lookup(lexicon, word, NULL, NULL)); }

// For a word that it does not list, lex_lookup goes on to the rules, which is slower.
static int listed(const char *word) { return in_lex(lexicon, word, NULL, NULL); }

static int rules(const char *word) { return consume(lts_apply(word, "", lexicon->lts_rule_set)); }

int main(int argc, char **argv) {
	if (argc != 3) return 2;
	flite_init();
	lexicon = cmu_lex_init();
	if (strcmp(argv[1], "rules") == 0) return print_rate(argv[2], rules, NULL);
	return print_rate(argv[2], lookup, listed);
}
