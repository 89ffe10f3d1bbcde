#include "net/proxies.h"
#include "support/test.h"

static bool holds(const char *range_text, const char *address)
{
    IpRange range;
    Ip ip;
    assert_true(ip_range_read(range_text, &range));
    assert_true(ip_read(slice_of(address), &ip));
    return ip_range_holds(&range, &ip);
}

static void expect_client(const char *peer_text, const char *forwarded_for, const char *expected)
{
    IpRange trusted[2];
    Ip peer;
    assert_true(ip_range_read("10.0.0.0/8", &trusted[0]) && ip_range_read("::1", &trusted[1]));
    assert_true(ip_read(slice_of(peer_text), &peer));
    Proxies proxies = { trusted, COUNT_OF(trusted) };
    Ip client = proxies_find_client(&proxies, peer, slice_of(forwarded_for));
    char text[IP_TEXT_SIZE];
    ip_write(&client, text);
    assert_string_equal(text, expected);
}

TEST(a_range_ends_at_its_bits)
{
    assert_true(holds("172.16.0.0/12", "172.31.255.255"));
    assert_false(holds("172.16.0.0/12", "172.32.0.0"));
    assert_true(holds("127.0.0.1", "::ffff:127.0.0.1"));
    assert_false(holds("127.0.0.1", "127.0.0.2"));
    assert_true(holds("0.0.0.0/0", "192.0.2.1"));
    assert_false(holds("0.0.0.0/0", "2001:db8::1"));
    assert_true(holds("fc00::/7", "fdff::1"));
    assert_false(holds("fc00::/7", "fe00::1"));
}

TEST(what_is_no_range_is_refused)
{
    const char *bad[] = {
        "", "localhost", "10.0.0", "10.0.0.0/33", "::/129", "::/-1", "::/", "/8"
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(ip_range_read(bad[i], &(IpRange){ 0 }));
}

TEST(the_client_is_the_rightmost_address_that_is_not_trusted)
{
    expect_client("10.0.0.1", "192.0.2.1", "192.0.2.1");
    expect_client("10.0.0.1", "192.0.2.9, 192.0.2.1,10.0.0.2", "192.0.2.1");
    expect_client("10.0.0.1", "10.0.0.3, 10.0.0.2", "10.0.0.3");
    expect_client("192.0.2.7", "192.0.2.1", "192.0.2.7");
    expect_client("::1", "192.0.2.1:4711 ", "192.0.2.1");
    expect_client("::1", "[2001:db8::1]:4711", "2001:db8::1");
    expect_client("::1", "2001:db8::1", "2001:db8::1");
}

TEST(nothing_is_believed_past_what_is_no_address)
{
    expect_client("10.0.0.1", "", "10.0.0.1");
    expect_client("10.0.0.1", ",,", "10.0.0.1");
    expect_client("10.0.0.1", "192.0.2.1, unknown", "10.0.0.1");
    expect_client("10.0.0.1", "192.0.2.1, [, 10.0.0.2", "10.0.0.2");
}
