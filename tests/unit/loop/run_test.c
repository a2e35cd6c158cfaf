#include "tests/unit/loop/output.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

static RunOptions options;

static void set_defaults(void)
{
    options =
        (RunOptions){.model = model_default(), .jitter_ms = DEFAULT_JITTER_MS, .limits = DEFAULT_LIMITS};
}

TestSuite(run, .init = set_defaults);

static const Outcome *run(const char *source)
{
    return loop_run(&(Program){.source = text_of(source), .html = text_of("")}, &options);
}

static void expect_limit(const char *source, const char *limit, const char *mention)
{
    const Outcome *outcome = run(source);
    cr_assert_eq(outcome->status, STATUS_LIMIT);
    cr_assert_str_eq(outcome->limit.name, limit);
    cr_assert(text_equals(outcome_text(outcome, outcome->log[0].text), "before"));
    Text message = outcome_text(outcome, outcome->limit.message);
    cr_assert(memmem(message.data, message.size, mention, strlen(mention)), "%.*s", (int)message.size,
              message.data);
    cr_assert_str_eq(output_of(run("console.log('next')")), "next");
}

Test(run, a_line_says_where_and_when_it_was_printed)
{
    const Outcome *outcome = run("setTimeout(() => {\n  console.warn('a');\n}, 3600000)");
    const LogLine *line = &outcome->log[0];
    cr_assert_str_eq(line->level, "warn");
    cr_assert_str_eq(line->phase, "timers");
    cr_assert_str_eq(line->queue, "timer");
    cr_assert_eq(line->position.line, 2);
    cr_assert_eq(line->time_ns / 1000000, 3600000);
}

Test(run, a_long_script_knows_each_of_its_lines)
{
    Buffer source = {0};
    for (int line = 1; line <= 3000; line++)
        buffer_printf(&source, line % 7 ? "%*sconsole.log(1);\n" : "%*s\n", line % 200, "");
    const Outcome *outcome = run(buffer_text(&source).data);
    cr_assert_eq(outcome->log_count, 3000 - 3000 / 7);
    for (size_t i = 0; i < outcome->log_count; i++)
        cr_assert_eq(outcome->log[i].position.line, i + i / 6 + 1);
    buffer_free(&source);
}

Test(run, a_warm_image_holds_no_file_of_an_earlier_run)
{
    const char *source =
        "const fs = require('fs'); console.log(fs.readdirSync('.').join()); fs.writeFileSync('a', '')";
    cr_assert_str_eq(output_of(run(source)), "main.js");
    cr_assert_str_eq(output_of(run(source)), "main.js");
}

Test(run, every_warm_image_boots_on_every_model_and_changes_nothing)
{
    const char *plain = "setTimeout(() => console.log(Date.now(), Object.keys(this).length), 5)";
    char hinted[256];
    snprintf(hinted, sizeof hinted, "%s // log(e) import events' EventTarget fs' stream' net' http' fetch(",
             plain);
    for (int i = 0; i < MODEL_COUNT; i++) {
        options.model = model_at(i);
        char *expected = strdup(output_of(run(plain)));
        cr_assert_str_eq(output_of(run(hinted)), expected);
        free(expected);
    }
}

Test(run, nothing_leaks_into_the_next)
{
    const char *source =
        "console.log(typeof kept, [].x, Date.now(), Math.random()); kept = Array.prototype.x = 1";
    char *first = strdup(output_of(run(source)));
    cr_assert_str_eq(output_of(run(source)), first);
    free(first);
}

Test(run, a_program_with_one_order_has_no_choices)
{
    cr_assert_eq(run("setTimeout(() => {}); Promise.resolve().then(() => {})")->choices, 0);
    cr_assert_eq(run("setTimeout(() => {}); setTimeout(() => {}); setTimeout(() => {}, 50)")->choices, 0);
    cr_assert_gt(run("setTimeout(() => {}); setImmediate(() => {})")->choices, 0);
}

static int seeds_that_print(const char *source, const char *output)
{
    int count = 0;
    options.seeded = true;
    for (options.seed = 0; options.seed < 16; options.seed++)
        count += strcmp(output_of(run(source)), output) == 0;
    return count;
}

Test(run, seeds_find_a_race_only_within_the_jitter)
{
    const char *source = "setTimeout(() => console.log('a'), 8); setTimeout(() => console.log('b'), 1)";
    cr_assert_gt(seeds_that_print(source, "a b"), 0);
    cr_assert_gt(seeds_that_print(source, "b a"), 0);
    options.jitter_ms = 6;
    cr_assert_eq(seeds_that_print(source, "b a"), 16);
}

Test(run, a_busy_wait_ends_and_makes_timers_overdue)
{
    cr_assert_str_eq(output_of(run("setTimeout(() => console.log('timer'), 5000);"
                                   "setImmediate(() => console.log('immediate'));"
                                   "for (const end = Date.now() + 6000; Date.now() < end;);")),
                     "timer immediate");
}

Test(run, the_real_clock_waits)
{
    options.real_clock = true;
    cr_assert_geq(run("setTimeout(() => console.log('a'), 20)")->log[0].time_ns, 20000000);
    cr_assert_str_eq(run("setTimeout(() => {}, 1e8)")->limit.name, "wallMs");
}

Test(run, an_endless_loop_meets_the_limit_on_time)
{
    options.limits.cpu_ms = 200;
    expect_limit("console.log('before'); setTimeout(() => {}); for (;;) try { for (;;); } catch {}", "cpuMs",
                 "1 timer");
}

Test(run, so_does_a_loop_inside_the_engine)
{
    options.limits.cpu_ms = 200;
    expect_limit("console.log('before'); [].indexOf.call({ length: 2 ** 50 }, 1)", "cpuMs", "script");
}

Test(run, a_starving_queue_names_what_it_starved)
{
    options.limits.callbacks = 1000;
    expect_limit("console.log('before'); setImmediate(() => {}); (function f() { process.nextTick(f) })()",
                 "callbacks", "1 immediate");
    expect_limit("console.log('before'); setInterval(() => {}, 1000)", "callbacks", "timer queue");
}

Test(run, a_server_that_nothing_can_wake_ends_the_run)
{
    expect_limit("console.log('before'); require('net').createServer().listen(80)", "idle", "1 open handle");
}

Test(run, only_loopback_is_reachable)
{
    const char *source = "const net = require('net'), log = (error) => console.log(error.code);"
                         "net.connect(80, '192.0.2.1').on('error', log);"
                         "net.createServer().listen(80, '192.0.2.1').on('error', log);";
    cr_assert_str_eq(output_of(run(source)), "ENETUNREACH EADDRNOTAVAIL");
}

Test(run, a_memory_hog_cannot_catch_its_limit)
{
    options.limits.memory_mb = 8;
    expect_limit(
        "console.log('before'); const a = []; for (;;) try { a.push(new ArrayBuffer(9999)) } catch {}",
        "memoryMb", "memory");
}

Test(run, a_chain_of_100000_promises_fits_the_default_memory)
{
    options.limits.cpu_ms = 60000; /* for the sanitized build */
    cr_assert_str_eq(output_of(run("let p = Promise.resolve(0);"
                                   "for (let i = 0; i < 100000; i++) p = p.then((n) => n + 1);"
                                   "p.then(console.log)")),
                     "100000");
}

Test(run, so_does_a_chain_in_which_each_handler_returns_the_rest)
{
    options.limits.cpu_ms = 60000;
    const char *source = "const step = (n) => n < 100000 ? Promise.resolve(n + 1).then(step) : n;"
                         "step(0).then(console.log)";
    cr_assert_str_eq(output_of(run(source)), "100000");
}

Test(run, a_flood_of_lines_keeps_those_within_the_limit)
{
    options.limits.log_lines = 3;
    expect_limit("for (;;) console.log('before')", "logLines", "lines");
    cr_assert_eq(run("for (;;) console.log(1)")->log_count, 3);
    cr_assert_eq(run("console.log('1\\n2\\n3')")->status, STATUS_COMPLETED);
}

Test(run, the_log_is_valid_utf8)
{
    cr_assert_str_eq(output_of(run("console.log('\\ud800é😀')")), "\xEF\xBF\xBDé😀");
}

Test(run, a_syntax_error_has_its_place)
{
    const Outcome *outcome = run("console.log(1);\nlet x = ;");
    cr_assert_eq(outcome->status, STATUS_SYNTAX_ERROR);
    cr_assert_eq(outcome->errors[0].position.line, 2);
    cr_assert_eq(outcome->errors[0].position.column, 9);
    cr_assert_eq(outcome->log_count, 0);
}
