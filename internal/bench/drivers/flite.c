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

static int rules(const char *word) { return consume(lts_apply(word, "", lexicon->lts_rule_set)); }

int main(int argc, char **argv) {
	if (argc != 3) return 2;
	flite_init();
	lexicon = cmu_lex_init();
	return print_rate(argv[2], strcmp(argv[1], "rules") == 0 ? rules : lookup);
}
