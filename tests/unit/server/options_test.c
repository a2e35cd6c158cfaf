#include "server/options.h"

#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <stdlib.h>

static ServeOptions options;

static OptionsResult parse(char **argv)
{
    int argc = 0;
    while (argv[argc])
        argc++;
    return options_parse(argc, argv, &options);
}

#define PARSE(...) parse((char *[]){"serve", __VA_ARGS__, NULL})

TestSuite(options, .init = cr_redirect_stderr);

Test(options, listens_on_loopback_by_default)
{
    cr_assert_eq(PARSE(NULL), OPTIONS_OK);
    cr_assert_str_eq(options.host, "127.0.0.1");
    cr_assert_eq(options.port, 8080);
    cr_assert_geq(options.workers, 2);
    cr_assert_eq(options.ceilings.cpu_ms, DEFAULT_LIMITS.cpu_ms);
}

Test(options, prefers_arguments_to_variables)
{
    setenv("TICKD_PORT", "tcp://10.0.0.1:80", 1);
    setenv("TICKD_LOG_LINES", "5", 1);
    setenv("TICKD_HOST", "", 1);
    cr_assert_eq(PARSE("--port", "0", "--cpu-ms=7"), OPTIONS_OK);
    cr_assert_eq(options.port, 0);
    cr_assert_eq(options.ceilings.cpu_ms, 7);
    cr_assert_eq(options.ceilings.log_lines, 5);
    cr_assert_str_eq(options.host, "127.0.0.1");
}

Test(options, refuses_what_is_no_number_in_range)
{
    char *values[] = {"", "x", "-1", "1x", "1.5", " 1", "65536", "18446744073709551617"};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++)
        cr_assert_eq(PARSE("--port", values[i]), OPTIONS_WRONG, "%s", values[i]);
    cr_assert_eq(PARSE("--workers", "0"), OPTIONS_WRONG);
}

Test(options, refuses_stray_arguments)
{
    cr_assert_eq(PARSE("--nope"), OPTIONS_WRONG);
    cr_assert_eq(PARSE("--port"), OPTIONS_WRONG);
    cr_assert_eq(PARSE("a.js"), OPTIONS_WRONG);
    cr_assert_eq(PARSE("--help"), OPTIONS_HELP);
}
