/* The end of the generated parser: what needs Bison's own types. */
#ifndef PARSE_DRIVER_H
#define PARSE_DRIVER_H

static int yyreport_syntax_error(const yypcontext_t *context, parser *p) {
    yysymbol_kind_t symbols[YYNTOKENS];
    const char *names[YYNTOKENS];
    int count = 0;
    if (!diagnostics_are_full(&p->module->diagnostics))
        count = yypcontext_expected_tokens(context, symbols, YYNTOKENS);
    for (int i = 0; i < count; i++)
        names[i] = yysymbol_name(symbols[i]);
    ptxk_report_unexpected(p, names, (size_t)count);
    return 0;
}

bool ptxk_run_parser(parser *p) {
    return yyparse(p) == 0;
}

#endif
