/* The small parts of the server that need no socket. */
#include "base/rng.h"
#include "host/tables/senders.h"
#include "host/throttle.h"
#include "net/outbox.h"
#include "store/gathering.h"
#include "support/test.h"

#include <stdlib.h>

/* Each byte is the gate that it must wait for, so the stream shows both order and earliness. */
TEST(an_outbox_lets_everything_out_in_order_and_nothing_early)
{
    Outbox outbox = { 0 };
    Buffer queued = { 0 };
    Rng rng = rng_from_seed(1);
    size_t received = 0;
    for (int gate = 0; gate < 100; gate += rng_below(&rng, 20) == 0) {
        char until = (char)(gate < 90 ? gate + (int)rng_below(&rng, 8) : 0);
        for (uint32_t size = gate < 99 ? rng_below(&rng, 9) : 0; size > 0; size--) {
            buffer_add_char(&outbox.bytes, until);
            buffer_add_char(&queued, until);
        }
        outbox_hold(&outbox, until);

        Slice ready = outbox_ready(&outbox, gate);
        size_t taken = gate < 99 ? rng_below(&rng, (uint32_t)ready.size + 1) : ready.size;
        for (size_t i = 0; i < taken; i++)
            assert_true(ready.data[i] <= gate && ready.data[i] == queued.data[received++]);
        outbox_note_sent(&outbox, taken);
    }
    assert_int_equal(received, queued.size);
    buffer_free(&outbox.bytes);
    buffer_free(&queued);
}

TEST(a_throttle_allows_a_burst_then_its_rate_for_each_key)
{
    Throttle throttle;
    throttle_init(&throttle, rate_per_minute(3));
    for (int i = 0; i < 3; i++)
        assert_true(throttle_take(&throttle, slice_of("ann"), 1000));
    assert_false(throttle_take(&throttle, slice_of("ann"), 20000));
    assert_true(throttle_take(&throttle, slice_of("bob"), 20000));
    assert_true(throttle_take(&throttle, slice_of("ann"), 21100));
    throttle_sweep(&throttle, 50000);
    assert_int_equal(throttle.buckets.count, 1);
    throttle_free(&throttle);
}

TEST(one_persons_many_tabs_do_not_push_out_anothers_numbers)
{
    Senders senders = { 0 };
    senders_note(&senders, (Numbered){ .account = 1, .client = 5, .n = 9 });
    for (int64_t client = 1; client <= 5000; client++)
        senders_note(&senders, (Numbered){ .account = 2, .client = client, .n = 1 });

    Buffer text = { 0 };
    senders_write(&senders, &text);
    assert_true(senders_read(&senders, buffer_slice(&text)));
    assert_int_equal(senders.count, 17);
    assert_int_equal(senders_last(&senders, 1, 5), 9);
    assert_int_equal(senders_last(&senders, 2, 4985), 1);
    assert_int_equal(senders_last(&senders, 2, 5), 0);
    buffer_free(&text);
    free(senders.items);
}

/* Commits a move every 100 microseconds for 50 milliseconds, at each table in turn. Returns the
 * time at the end. */
static uint64_t take_turns(Gathering *gathering, int64_t tables, uint64_t now)
{
    for (int64_t move = 0; move < 500; move++) {
        now += 100000;
        gathering_note_commit(gathering, &(LogRow){ .table = 1 + move % tables }, 1, now);
    }
    return now;
}

TEST(commits_are_spaced_apart_only_while_a_crowd_of_tables_is_moving)
{
    Gathering gathering = { 0 };
    uint64_t now = take_turns(&gathering, GATHERING_CROWD - 1, 0);
    assert_int_equal(gathering_time_left(&gathering, now), 0);

    now = take_turns(&gathering, GATHERING_CROWD, now);
    assert_int_equal(gathering_time_left(&gathering, now), GATHERING_GAP);
    assert_int_equal(gathering_time_left(&gathering, now + GATHERING_GAP), 0);

    now = take_turns(&gathering, 1, now);
    assert_int_equal(gathering_time_left(&gathering, now), 0);
}
