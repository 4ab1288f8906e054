#pragma once

#include <initializer_list>
#include <vector>

#include "tests/bench/comparison.hpp"
#include "tests/support/line_client.hpp"

/// For the scenarios that measure one request, asked again and again.
namespace connectn::bench {

using Clients = std::vector<test::LineClient>;

Clients connect_many(const Subject& subject, int count);

/// Everybody sends the request, and must get lines of these types in return.
void ask_all(Clients& clients, const proto::Request& request,
             std::initializer_list<std::string_view> types);

Contender repeating(std::string name, const Subject& subject, std::function<void()> operation);

/// Prints the figures of the two, and the ratio of the second's CPU to the first's.
void compare_calls(std::string_view label, const Contender& few, const Contender& many,
                   Seconds duration);

}  // namespace connectn::bench
