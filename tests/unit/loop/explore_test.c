#include "loop/explore/explore.h"

#include "loop/explore/digest.h"
#include "loop/explore/token.h"
#include "random.h"

#include <criterion/criterion.h>
#include <string.h>

static RunOptions options;
static Program program;

static void set_defaults(void)
{
    options =
        (RunOptions){.model = model_default(), .jitter_ms = DEFAULT_JITTER_MS, .limits = DEFAULT_LIMITS};
    options.limits.cpu_ms = 60000;
}

TestSuite(explore, .init = set_defaults);

static Exploration explore(const char *source)
{
    program = (Program){.source = text_of(source), .html = text_of("")};
    Exploration found;
    loop_explore(&program, &options, NULL, &found);
    return found;
}

/* Adds `count` statements, nested at random. */
static void add_statements(Buffer *source, int count)
{
    static const char *const FORMS[][2] = {
        {"setTimeout(", ", 0)"},    {"setTimeout(", ", 0)"},
        {"setTimeout(", ", 2)"},    {"setTimeout(", ", 8)"},
        {"setTimeout(", ", 25)"},   {"setImmediate(", ")"},
        {"setImmediate(", ")"},     {"Promise.resolve().then(", ")"},
        {"process.nextTick(", ")"}, {"require('fs').readFile('none', ", ")"},
    };
    while (count > 0) {
        int inner = random_below(count);
        const char *const *form = FORMS[random_below(sizeof FORMS / sizeof *FORMS)];
        buffer_printf(source, "%s() => {\nconsole.log(%zu);\n", form[0], source->size);
        add_statements(source, inner);
        buffer_printf(source, "}%s;\n", form[1]);
        count -= inner + 1;
    }
}

static const char *random_program(void)
{
    static const char *const MODELS[] = {"node10", "node11", "node18", "node26"};
    static Buffer source;
    source.size = 0;
    add_statements(&source, 2 + random_below(3));
    options.model = model_find(text_of(MODELS[random_below(4)]));
    return buffer_text(&source).data;
}

static bool has(const Exploration *found, const Outcome *outcome)
{
    for (size_t i = 0; i < found->ordering_count; i++) {
        if (digest_of_outcome(&found->orderings[i]) == digest_of_outcome(outcome))
            return true;
    }
    return false;
}

Test(explore, skipping_idle_questions_loses_no_order_and_invents_none)
{
    for (int round = 0; round < 60; round++) {
        const char *source = random_program();
        options.asks_everything = false;
        Exploration reduced = explore(source);
        options.asks_everything = true;
        Exploration plain = explore(source);
        cr_assert(!reduced.bound && !plain.bound);
        cr_expect_eq(reduced.ordering_count, plain.ordering_count, "%s: %zu, not %zu\n%s",
                     options.model->name, reduced.ordering_count, plain.ordering_count, source);
        for (size_t i = 0; i < plain.ordering_count && reduced.ordering_count == plain.ordering_count; i++)
            cr_expect(has(&reduced, &plain.orderings[i]), "%s\n%s", options.model->name, source);
        exploration_free(&reduced);
        exploration_free(&plain);
    }
}

/* Replays the token of `outcome`, which need not have the right schedule. */
static void expect_replay(const Outcome *outcome)
{
    Buffer token = {0};
    Buffer departures = {0};
    token_write(&token, digest_of_program(&program, &options), outcome);
    const Outcome *replayed = NULL;
    cr_assert_eq(token_replay(buffer_text(&token), &program, &options, &departures, &replayed), TOKEN_OK);
    cr_assert_eq(digest_of_outcome(replayed), digest_of_outcome(outcome));
    Schedule schedule = schedule_of(&departures);
    RunOptions replay = options;
    replay.schedule = &schedule;
    cr_assert_eq(digest_of_outcome(loop_run(&program, &replay)), digest_of_outcome(outcome));
    buffer_free(&token);
    buffer_free(&departures);
}

Test(explore, each_schedule_and_each_token_replays_to_its_outcome)
{
    for (int round = 0; round < 30; round++) {
        Exploration found = explore(random_program());
        cr_assert_eq(digest_of_outcome(loop_run(&program, &options)), digest_of_outcome(&found.orderings[0]));
        for (size_t i = 0; i < found.ordering_count; i++) {
            RunOptions replay = options;
            replay.schedule = &found.orderings[i].schedule;
            cr_assert_eq(digest_of_outcome(loop_run(&program, &replay)),
                         digest_of_outcome(&found.orderings[i]));
            expect_replay(&found.orderings[i]);
        }
        exploration_free(&found);
    }
}

Test(explore, each_seed_gives_an_order_that_was_found)
{
    for (int round = 0; round < 20; round++) {
        Exploration found = explore(random_program());
        RunOptions seeded = options;
        seeded.seeded = true;
        for (seeded.seed = 0; seeded.seed < 5; seeded.seed++)
            cr_assert(has(&found, loop_run(&program, &seeded)), "%s", program.source.data);
        exploration_free(&found);
    }
}

#define RACE "setTimeout(() => console.log('timeout'));\nsetImmediate(() => console.log('immediate'));"

Test(explore, a_token_outlives_a_new_numbering_of_the_choices)
{
    Exploration found = explore(RACE);
    Outcome renumbered = found.orderings[1];
    renumbered.schedule = (Schedule){&(Departure){40, 3}, 1};
    expect_replay(&renumbered);
    exploration_free(&found);
}

static TokenResult resolve(const char *token)
{
    Buffer departures = {0};
    TokenResult result =
        token_replay(text_of(token), &program, &options, &departures, &(const Outcome *){NULL});
    buffer_free(&departures);
    return result;
}

Test(explore, a_token_is_refused_where_it_does_not_belong)
{
    Exploration found = explore(RACE);
    Buffer token = {0};
    token_write(&token, digest_of_program(&program, &options), &found.orderings[1]);
    cr_assert_eq(resolve(""), TOKEN_MALFORMED);
    cr_assert_eq(resolve("1.AAAA"), TOKEN_MALFORMED);
    cr_assert_eq(resolve("1.AAAAAAAAAAAA_____x8B"), TOKEN_MALFORMED, "a number of 33 bits");
    cr_assert_eq(resolve("1.AAAAAAAAAAAA_____w8BAAE"), TOKEN_MALFORMED, "a position past the last");
    cr_assert_eq(resolve("2.AAAAAAAAAAAA"), TOKEN_UNKNOWN_VERSION);
    options.model = model_find(text_of("node18"));
    cr_assert_eq(resolve(buffer_text(&token).data), TOKEN_OF_ANOTHER_RUN);
    buffer_free(&token);
    exploration_free(&found);
}

Test(explore, a_race_names_its_lines)
{
    Exploration found = explore(RACE);
    cr_assert_eq(found.ordering_count, 2);
    cr_assert_eq(found.race_count, 1);
    cr_assert_eq(found.races[0].sides[0].line->position.line, 1);
    cr_assert_eq(found.races[0].sides[1].line->position.line, 2);
    cr_assert(strstr(found.races[0].why, "immediate"));
    exploration_free(&found);
}

Test(explore, a_cut_search_names_its_bound_and_keeps_the_nearest_orders)
{
    options.limits.orderings = 20;
    Exploration found =
        explore("for (let i = 0; i < 9; i++) require('fs').readFile('none', () => console.log(i))");
    cr_assert_str_eq(found.bound, "orderings");
    cr_assert_eq(found.ordering_count, 20);
    cr_assert_eq(found.orderings[19].schedule.count, 1);
    exploration_free(&found);
}

Test(explore, a_hundred_timers_with_microtasks_are_one_run)
{
    Exploration found = explore("for (let i = 0; i < 100; i++) setTimeout(async () => console.log(await i))");
    cr_assert_null(found.bound);
    cr_assert_eq(found.runs, 1);
    exploration_free(&found);
}
