#pragma once

#include <string>

#include "server/core/model/notification.hpp"

namespace connectn::server::notify {

/// The JSON that posts a message through a webhook of Slack, Mattermost or Discord.
///
/// The three share no way to escape markup. Slack shows a backslash as it is, and Mattermost, which
/// reads the same field, cannot be told to leave Markdown and mentions alone. So in a user's text,
/// a character that could be markup is replaced by one that only looks like it, such as ＠ for @.
std::string webhook_body(const ChannelPost& post);

}  // namespace connectn::server::notify
