/* Which addresses may be fetched from. Nothing here opens a socket. */
#include "support/test.h"
#include "worker/address.h"
#include "worker/git_url.h"

#include <arpa/inet.h>

static void expect_all(const char *const *addresses, bool is_public)
{
    for (; *addresses; addresses++) {
        struct sockaddr_in four = { .sin_family = AF_INET };
        struct sockaddr_in6 six = { .sin6_family = AF_INET6 };
        bool is_four = inet_pton(AF_INET, *addresses, &four.sin_addr) == 1;
        assert_true(is_four || inet_pton(AF_INET6, *addresses, &six.sin6_addr) == 1);
        if (address_is_public(is_four ? (void *)&four : (void *)&six) != is_public)
            test_fail("%s is judged wrongly", *addresses);
    }
}

TEST(private_and_reserved_addresses_are_refused_in_every_form)
{
    expect_all((const char *[]){ "0.0.0.0",
                                 "127.0.0.1",
                                 "127.255.255.254",
                                 "10.1.2.3",
                                 "172.16.0.0",
                                 "172.31.255.255",
                                 "192.168.0.1",
                                 "169.254.0.1",
                                 "100.64.0.0",
                                 "100.127.255.255",
                                 "198.19.0.1",
                                 "224.0.0.1",
                                 "255.255.255.255",
                                 "::",
                                 "::1",
                                 "fe80::1",
                                 "fc00::1",
                                 "fd12::1",
                                 "ff02::1",
                                 "::ffff:127.0.0.1",
                                 "::ffff:11.0.0.1",
                                 "::10.0.0.1",
                                 "64:ff9b::10.0.0.1",
                                 "64:ff9b:1::1",
                                 "2002:7f00:1::",
                                 "2001::1",
                                 NULL },
               false);
    assert_false(address_is_public(&(struct sockaddr){ .sa_family = AF_UNIX }));
}

TEST(their_neighbours_are_public)
{
    expect_all((const char *[]){ "9.255.255.255", "11.0.0.0", "172.15.255.255", "172.32.0.0",
                                 "100.63.255.255", "100.128.0.0", "169.253.0.1", "192.169.0.1",
                                 "223.255.255.255", "2001:200::1", "2600::1", "64:ff9b::11.0.0.1",
                                 NULL },
               true);
}

TEST(a_repository_address_has_one_plain_host_and_port)
{
    GitUrl url;
    Error err;
    assert_true(git_url_read("https://git.example.org/~ann/dice.git", false, &url, &err));
    assert_string_equal(url.host, "git.example.org");
    assert_string_equal(url.port, "443");
    assert_true(git_url_read("http://[2001:db8::1]:8080/dice", true, &url, &err));
    assert_string_equal(url.host, "2001:db8::1");
    assert_string_equal(url.port, "8080");

    static const char *const refused[] = {
        "http://example.org/a",
        "ssh://example.org/a",
        "example.org:a",
        "https://example.org",
        "https:///a",
        "https://example.org./a",
        "https://a@example.org/a",
        "https://example.org:0443/a",
        "https://example.org:/a",
        "https://example.org\\.b/a",
        "https://ex%61mple.org/a",
        "https://example.org#/a",
        "https://[192.0.2.1]/a",
        "https://[2001:db8::1%1]/a",
        "https://example.org/a\nb",
    };
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        if (git_url_read(refused[i], false, &url, &err))
            test_fail("%s was taken", refused[i]);
    }
}
