#pragma once

#include <string>

namespace connectn::client {

/// Any number from `least` to `most`, each as likely as the others.
int random_between(int least, int most);

/// A seat token, from the system's secure generator.
std::string random_token();

}  // namespace connectn::client
