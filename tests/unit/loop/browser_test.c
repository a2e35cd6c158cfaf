/* What recordings cannot show: choices, the standard's model, reports and refusals. */
#include "tests/unit/loop/output.h"

#include <criterion/criterion.h>
#include <string.h>

enum { SEEDS = 200, MOST_ORDERS = 16 };

static const char *const MODELS[] = {"chrome", "firefox", "browser"};

static Program program;
static RunOptions options;

static void set_defaults(void)
{
    program = (Program){.html = text_of("")};
    options = (RunOptions){.jitter_ms = DEFAULT_JITTER_MS, .limits = DEFAULT_LIMITS};
}

TestSuite(browser, .init = set_defaults);

static const Outcome *run(const char *model, const char *source)
{
    options.model = model_find(text_of(model));
    program.source = text_of(source);
    return loop_run(&program, &options);
}

/* `expected` ends with NULL, and starts with the typical order. */
static void expect_orders(const char *model, const char *source, const char *const *expected)
{
    cr_assert_str_eq(output_of(run(model, source)), expected[0]);
    bool is_seen[MOST_ORDERS] = {false};
    options.seeded = true;
    for (options.seed = 0; options.seed < SEEDS; options.seed++) {
        const char *order = output_of(run(model, source));
        size_t index = 0;
        while (expected[index] && strcmp(expected[index], order) != 0)
            index++;
        cr_assert(expected[index], "%s invents: %s", model, order);
        is_seen[index] = true;
    }
    options.seeded = false;
    for (size_t i = 0; expected[i]; i++)
        cr_assert(is_seen[i], "%s misses: %s", model, expected[i]);
}

#define ORDERS(...) ((const char *const[]){__VA_ARGS__, NULL})

static void expect_report(const Outcome *outcome, Status status, const char *mention)
{
    cr_assert_eq(outcome->status, status);
    Text message = outcome_text(outcome, outcome->errors[outcome->error_count - 1].message);
    cr_assert(memmem(message.data, message.size, mention, strlen(mention)), "%.*s", (int)message.size,
              message.data);
}

Test(browser, a_question_that_cannot_matter_is_not_asked)
{
    for (size_t i = 0; i < sizeof MODELS / sizeof *MODELS; i++) {
        cr_assert_eq(run(MODELS[i], "setTimeout(() => {})")->choices, 0);
        cr_assert_eq(run(MODELS[i], "setTimeout(() => {}, 5)")->choices, 0);
        cr_assert_eq(run(MODELS[i], "for (const d of [5, 5, 5, 6]) setTimeout(() => {}, d)")->choices, 0);
        cr_assert_eq(
            run(MODELS[i], "let n = 0, t = setInterval(() => ++n < 20 || clearInterval(t), 1)")->choices, 0);
    }
}

Test(browser, near_deadlines_race_and_far_ones_do_not)
{
    const char *near = "setTimeout(console.log, 5, 'a'); setTimeout(console.log, 4, 'b')";
    const char *far = "setTimeout(console.log, 50, 'a'); setTimeout(console.log, 4, 'b')";
    expect_orders("chrome", near, ORDERS("b a", "a b"));
    expect_orders("firefox", near, ORDERS("b a", "a b"));
    expect_orders("chrome", far, ORDERS("b a"));
    expect_orders("firefox", far, ORDERS("b a"));
}

Test(browser, only_firefox_queues_a_timer_during_a_task)
{
    const char *source = "setTimeout(console.log, 1, 'one'); setTimeout(console.log, 0, 'zero')";
    expect_orders("chrome", source, ORDERS("zero one"));
    expect_orders("firefox", source, ORDERS("zero one", "one zero"));
}

Test(browser, the_standard_orders_a_timer_only_behind_earlier_ones_that_are_no_longer)
{
    expect_orders("browser", "for (const d of [100, 300, 200]) setTimeout(console.log, d, String(d))",
                  ORDERS("100 200 300", "100 300 200"));
}

Test(browser, the_standard_does_not_order_two_sources)
{
    const char *source = "onunhandledrejection = () => console.log('report');"
                         "Promise.reject(); setTimeout(console.log, 100, 'timer')";
    expect_orders("chrome", source, ORDERS("report timer"));
    expect_orders("browser", source, ORDERS("report timer", "timer report"));
}

Test(browser, the_standard_lets_microtasks_precede_the_error_event)
{
    const char *source = "onerror = () => console.log('error');"
                         "setTimeout(() => { queueMicrotask(() => console.log('microtask')); throw 1; })";
    expect_orders("browser", source, ORDERS("error microtask", "microtask error"));
}

Test(browser, a_timer_may_fit_between_press_and_release)
{
    const char *source =
        "onmousedown = () => setTimeout(console.log, 0, 'timer'); onclick = () => console.log('click')";
    program.events = &(UserEvent){100, text_of("click"), .target = text_of("body")};
    program.event_count = 1;
    expect_orders("chrome", source, ORDERS("click timer", "timer click"));
    expect_orders("firefox", source, ORDERS("timer click", "click timer"));
}

Test(browser, a_line_says_where_it_was_printed)
{
    const Outcome *outcome = run("chrome", "console.log(1); setTimeout(() => console.log(2), 3600000);"
                                           "onload = () => console.log(3)");
    cr_assert_str_eq(output_of(outcome), "1 3 2");
    cr_assert_str_eq(outcome->log[0].phase, "script");
    cr_assert_str_eq(outcome->log[1].queue, "domEvent");
    cr_assert_str_eq(outcome->log[2].phase, "task");
    cr_assert_str_eq(outcome->log[2].queue, "timer");
    cr_assert_eq(outcome->log[2].time_ns / 1000000, 3600000);
    cr_assert_not(outcome->has_exit_code);
}

Test(browser, errors_are_reported_unless_canceled)
{
    const Outcome *outcome =
        run("firefox", "Promise.reject(Error('b')); setTimeout(console.log, 50, 'on'); throw 1");
    cr_assert_eq(outcome->error_count, 2);
    cr_assert_str_eq(output_of(outcome), "on");
    expect_report(outcome, STATUS_UNCAUGHT, "b");
    outcome =
        run("firefox", "onerror = () => true; onunhandledrejection = () => false; Promise.reject(); throw 1");
    cr_assert_eq(outcome->status, STATUS_COMPLETED);
}

Test(browser, a_source_is_a_module_only_if_it_has_to_be)
{
    cr_assert_str_eq(output_of(run("chrome", "console.log(typeof this)")), "object");
    cr_assert_str_eq(output_of(run("chrome", "await 0; console.log(typeof this)")), "undefined");
    const Outcome *outcome = run("chrome", "await 0;\nlet = = 1");
    cr_assert_eq(outcome->status, STATUS_SYNTAX_ERROR);
    cr_assert_eq(outcome->errors[0].position.line, 2);
}

Test(browser, what_is_not_modelled_is_refused_by_name)
{
    expect_report(run("chrome", "document.body.offsetWidth"), STATUS_UNSUPPORTED, "offsetWidth");
    expect_report(run("chrome", "document.querySelector('p:hover')"), STATUS_UNSUPPORTED, ":hover");
    expect_report(run("chrome", "document.createElement('iframe')"), STATUS_UNSUPPORTED, "<iframe>");
    expect_report(
        run("chrome",
            "const c = new AbortController(), f = () => {};"
            "addEventListener('x', f, c); removeEventListener('x', f); addEventListener('x', f); c.abort()"),
        STATUS_UNSUPPORTED, "added again");
    program.html = text_of("<a id=link href=x></a><form><button id=send></button></form>");
    expect_report(run("chrome", "send.click()"), STATUS_UNSUPPORTED, "navigation");
    expect_report(run("chrome", "link.click()"), STATUS_UNSUPPORTED, "link");
    cr_assert_eq(run("chrome", "link.onclick = () => false; link.click()")->status, STATUS_COMPLETED);
}

#define THEN_WAIT_FOR_REPLY "; const x = new XMLHttpRequest(); x.open('GET', 'a', false); x.send()"

Test(browser, firefox_refuses_a_synchronous_request_that_tasks_could_interrupt)
{
    static const char *const SOURCES[] = {
        "scheduler.postTask(() => {})" THEN_WAIT_FOR_REPLY,
        "const to = new BroadcastChannel('a'); new BroadcastChannel('a').postMessage(0)" THEN_WAIT_FOR_REPLY,
        "const p = Promise.reject()" THEN_WAIT_FOR_REPLY "; p.catch(() => {})",
    };
    for (size_t i = 0; i < sizeof SOURCES / sizeof *SOURCES; i++) {
        expect_report(run("firefox", SOURCES[i]), STATUS_UNSUPPORTED, "synchronous");
        cr_assert_eq(run("chrome", SOURCES[i])->status, STATUS_COMPLETED);
    }
    cr_assert_eq(run("firefox", "setTimeout(() => {})" THEN_WAIT_FOR_REPLY)->status, STATUS_COMPLETED);
}

Test(browser, a_click_that_finds_no_target_is_reported)
{
    program.events = &(UserEvent){0, text_of("click"), .target = text_of("#absent")};
    program.event_count = 1;
    expect_report(run("chrome", ""), STATUS_UNCAUGHT, "No element matches");
}

Test(browser, many_timers_run_in_order)
{
    const char *source =
        "let last = -1, runs = 0;"
        "const note = (delay) => { if (delay >= last) runs++; last = delay; };"
        "for (let i = 0; i < 5000; i++) { const d = i * 7919 % 1000 * 50; setTimeout(note, d, d); }"
        "setTimeout(() => console.log(runs), 1e5)";
    for (size_t i = 0; i < sizeof MODELS / sizeof *MODELS; i++)
        cr_assert_str_eq(output_of(run(MODELS[i], source)), "5000");
}

Test(browser, a_signal_leaves_the_same_listener_of_another_type)
{
    const char *source = "const c = new AbortController(), f = (event) => console.log(event.type);"
                         "addEventListener('x', f, c); removeEventListener('x', f); addEventListener('y', f);"
                         "c.abort(); dispatchEvent(new Event('x')); dispatchEvent(new Event('y'))";
    cr_assert_str_eq(output_of(run("chrome", source)), "y");
}

Test(browser, a_live_list_keeps_its_order_when_the_item_read_last_leaves_it)
{
    program.html = text_of("<p id=a class=x></p><p id=b class=x></p><p id=c class=x></p><p id=d class=x></p>"
                           "<p id=e class=x></p><p id=f class=x></p>");
    const char *source = "const list = document.getElementsByClassName('x');"
                         "list[2].className = ''; const after = list[2].id;"
                         "list[2].className = ''; const before = list[1].id;"
                         "list[1].className = ''; b.remove(); console.log(after + before + list[1].id)";
    cr_assert_str_eq(output_of(run("chrome", source)), "dbe");
}

Test(browser, a_sibling_combinator_finds_each_later_sibling)
{
    program.html =
        text_of("<p id=a></p><b></b><p id=c></p><p id=d></p><div><p id=e></p><p id=f></p></div><p id=g>");
    const char *source = "console.log(Array.from(document.querySelectorAll('b ~ p'), (p) => p.id).join(''))";
    cr_assert_str_eq(output_of(run("chrome", source)), "cdg");
}

Test(browser, live_lists_agree_with_a_new_search_through_seeded_edits)
{
    const char *source =
        "let seed = 11, wrong = 0, found = 0;"
        "const below = (n) => (seed = seed * 48271 % 2147483647) % n, pick = (all) => all[below(all.length)];"
        "const root = document.createElement('div');"
        "const all = Array.from({ length: 60 }, () => document.createElement(pick(['p', 'b'])));"
        "const lists = [[root.getElementsByClassName('a'), '.a'], [root.getElementsByTagName('p'), 'p'],"
        "  [root.children, ':scope > *']];"
        "const edits = [(n) => root.append(n, 'text'), (n) => n.remove(), (n) => n.className = pick(['a', "
        "'']),"
        "  (n, m) => m.contains(n) || n.before(m), (n, m) => m.contains(n) || n.append(m)];"
        "for (let i = 0, last; i < 3000; i++) {"
        "  pick(edits)(pick([last, last?.nextElementSibling, undefined]) ?? pick(all), pick(all));"
        "  const [list, selector] = pick(lists), right = root.querySelectorAll(selector);"
        "  const index = below(right.length + 1);"
        "  last = right[index];"
        "  found += last !== undefined; wrong += list.length !== right.length || list[index] !== last;"
        "}"
        "console.log(wrong, found > 1000)";
    cr_assert_str_eq(output_of(run("chrome", source)), "0 true");
}
